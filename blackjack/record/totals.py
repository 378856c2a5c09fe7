"""Lifetime totals for one rule set. They are whole numbers, so they stay exact for ever."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from blackjack.game.rules import RULE_SETS
from blackjack.game.view import Result
from blackjack.record.rounds import POINT, Entry
from blackjack.saving.checked_json import Fields

# Costs are saved, so the line between a near tie and a mistake belongs to the format as well as
# to the coach: a choice that costs under 1 point in 100 rounds is no mistake.
MISTAKE = POINT // 100


class Totals(NamedTuple):
    wins: int = 0
    pushes: int = 0
    losses: int = 0
    blackjacks: int = 0
    streak: int = 0  # wins in a row, or minus the losses in a row; a push leaves it as it is
    best_streak: int = 0
    worst_streak: int = 0
    unaided: int = 0  # decisions made without a hint
    unaided_best: int = 0
    hinted: int = 0
    hinted_best: int = 0
    cost: int = 0

    @property
    def rounds(self) -> int:
        return self.wins + self.pushes + self.losses

    @property
    def score(self) -> int:
        return self.wins - self.losses

    def add(self, entry: Entry) -> "Totals":
        points = entry.result.points
        streak = self.streak + points if self.streak * points >= 0 else points
        return self._replace(
            wins=self.wins + (entry.result is Result.WIN),
            pushes=self.pushes + (entry.result is Result.PUSH),
            losses=self.losses + (entry.result is Result.LOSE),
            blackjacks=self.blackjacks + entry.is_blackjack,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            worst_streak=max(self.worst_streak, -streak),
        ).add_grades(entry)

    def add_grades(self, entry: Entry) -> "Totals":
        costs = entry.costs or ()
        hinted = [cost < MISTAKE for n, cost in enumerate(costs) if n in entry.hinted]
        unaided = [cost < MISTAKE for n, cost in enumerate(costs) if n not in entry.hinted]
        return self._replace(
            unaided=self.unaided + len(unaided),
            unaided_best=self.unaided_best + sum(unaided),
            hinted=self.hinted + len(hinted),
            hinted_best=self.hinted_best + sum(hinted),
            cost=self.cost + sum(costs),
        )

    @classmethod
    def from_json(cls, fields: Fields) -> "Totals":
        least = {"streak": -fields.number("worst_streak")}
        totals = cls(*(fields.number(name, least.get(name, 0)) for name in cls._fields))
        for part, whole in _PARTS:
            if getattr(totals, part) > getattr(totals, whole):
                raise fields.error(part, f"is more than {whole}")
        return totals


_PARTS = (
    ("blackjacks", "wins"),
    ("best_streak", "wins"),
    ("worst_streak", "losses"),
    ("streak", "best_streak"),
    ("unaided_best", "unaided"),
    ("hinted_best", "hinted"),
)

ByRules = Mapping[str, Totals]
NO_TOTALS: ByRules = dict.fromkeys(RULE_SETS, Totals())


def add_all(totals: ByRules, entries: Iterable[Entry]) -> dict[str, Totals]:
    sums = dict(totals)
    for entry in entries:
        sums[entry.rules] = sums[entry.rules].add(entry)
    return sums


def rounds_in(totals: ByRules) -> int:
    return sum(each.rounds for each in totals.values())


def write_totals(totals: ByRules) -> dict[str, object]:
    return {name: each._asdict() for name, each in totals.items()}


def read_totals(fields: Fields) -> dict[str, Totals]:
    return {name: Totals.from_json(fields.inside(name)) for name in RULE_SETS}
