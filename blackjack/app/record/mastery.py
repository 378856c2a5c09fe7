"""How well a player knows each hand, and when it is due to be asked again.

A skill keeps the answers that decide it, each with its time, so two skills join as a union.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

MASTERED = 2  # right answers in a row
GAPS = (1, 3, 7, 14, 30, 60)  # days until a mastered hand comes back, growing with each success
TOP_LEVEL = MASTERED + len(GAPS)
MISSES_KEPT = 20


class Right(NamedTuple):
    at: int  # milliseconds
    day: str


class Miss(NamedTuple):
    at: int
    id: str  # the same in every copy of the record, so that it counts once
    cost: int  # billionths of a point

    @property
    def is_dated(self) -> bool:
        """False for a miss converted from format 1 or 2, whose `at` is only a guess."""
        return self.id != ""


def gap_at(level: int) -> timedelta:
    """How long a hand waits at this level before a right answer counts again."""
    return timedelta(GAPS[min(level - MASTERED, len(GAPS) - 1)] if level >= MASTERED else 0)


def _due_on(level: int, day: str) -> str:
    gap = gap_at(level)
    return (min(date.fromisoformat(day), date.max - gap) + gap).isoformat()


def _counted(rights: Iterable[Right]) -> list[Right]:
    """Those that raise the level: once a hand is mastered, only those given when it was due."""
    counted: list[Right] = []
    due_on = ""
    for right in rights:
        if not (counted and counted[-1].day <= right.day < due_on):
            counted.append(right)
            due_on = _due_on(len(counted), right.day)
    return counted


@dataclass(frozen=True)
class Skill:
    """What a player's answers to one hand come to."""

    misses: int = 0
    cost: int = 0  # of all the misses
    last_misses: tuple[Miss, ...] = ()  # oldest first
    rights: tuple[Right, ...] = ()  # since the last miss, oldest first

    @classmethod
    def of_separate_answers(cls, rights: Iterable[Right]) -> "Skill":
        """A skill in which each of these answers counts, even if some have the same time."""
        separate: list[Right] = []
        for right in rights:
            if separate and right.at <= separate[-1].at:
                right = right._replace(at=separate[-1].at + 1)
            separate.append(right)
        return cls(rights=tuple(separate))

    @cached_property
    def _steps(self) -> list[Right]:
        return _counted(self.rights)

    @property
    def level(self) -> int:
        return len(self._steps)

    @property
    def day(self) -> str:
        """The day on which the level last rose."""
        return self._steps[-1].day if self.rights else ""

    @property
    def is_mastered(self) -> bool:
        return self.level >= MASTERED

    @cached_property
    def due_on(self) -> str:
        """The day on which a mastered hand comes back."""
        return _due_on(self.level, self.day)

    def is_due(self, today: str) -> bool:
        # A day in the future came from a wrong clock.
        return not (self.is_mastered and self.day <= today < self.due_on)

    def after(self, answer: Right | Miss) -> "Skill":
        if isinstance(answer, Miss):
            return self.join(Skill(1, answer.cost, (answer,)))
        return self.join(Skill(rights=(answer,)))

    def join(self, other: "Skill") -> "Skill":
        """The answers of both. A miss undoes only the right answers that came before it."""
        if self == other:
            return self
        by_id = {miss.id: miss for miss in sorted(self.last_misses + other.last_misses)}
        misses = sorted(by_id.values())[-MISSES_KEPT:]
        missed_at = max((miss.at for miss in misses if miss.is_dated), default=0)
        rights = sorted({each for each in self.rights + other.rights if each.at > missed_at})
        # The latest two stay even if they did not count, as a miss elsewhere may precede them.
        counted = _counted(rights)
        kept = sorted({*counted[:TOP_LEVEL], *counted[-1:], *rights[-MASTERED:]})
        count, cost = max(self._misses_with(other), other._misses_with(self))
        return Skill(count, cost, tuple(misses), tuple(kept))

    def _misses_with(self, other: "Skill") -> tuple[int, int]:
        """The number and cost of these misses, plus the other's that are surely not among them."""
        known = {miss.id for miss in self.last_misses}
        since = self.last_misses[0].at if len(known) >= MISSES_KEPT else -1
        new = [miss for miss in other.last_misses if miss.id not in known and miss.at > since]
        return self.misses + len(new), self.cost + sum(miss.cost for miss in new)


# For one rule set. A key is that of a `Topic` or of a `RuleMove`.
Mastery = Mapping[str, Skill]


class SkillAnswer(NamedTuple):
    """One answer, and the skills that it counts towards."""

    rules: str
    keys: tuple[str, ...]
    outcome: Right | Miss


class DrillScore(NamedTuple):
    """The right answers in a finished drill of the course."""

    at: int
    rules: str
    right: int
