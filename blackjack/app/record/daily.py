"""The daily ten: the same ten classic decks for everyone on a date. It reads no clock."""

import re
from datetime import date
from functools import cached_property
from typing import NamedTuple

from blackjack.app.record.replay import not_as_dealt, replay
from blackjack.app.record.totals import Counts
from blackjack.game.round import Round
from blackjack.game.rules import CLASSIC

ROUNDS = 10
DAILY_RULES = CLASSIC.name
_NOTHING = Counts()
_SEED = re.compile("daily-(.{10})/(?:[1-9]|10)")


def is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def daily_seeds(day: str) -> list[str]:
    return [f"daily-{day}/{number}" for number in range(1, ROUNDS + 1)]


def day_of(seed: str) -> str | None:
    """The date of the daily ten that this seed belongs to, if any."""
    match = seed.startswith("daily-") and _SEED.fullmatch(seed)
    return match[1] if match and is_day(match[1]) else None


class Daily(NamedTuple):
    """One day's ten, as far as it has been played. It counts its own rounds."""

    day: str
    moves: tuple[str, ...] = ()  # of each finished round
    late: bool = False  # its first round was dealt on a later date
    begun_at: int = 0
    counts: Counts = _NOTHING

    @property
    def is_finished(self) -> bool:
        return len(self.moves) == ROUNDS

    @property
    def score(self) -> int:
        return sum(each.view.result.points for each in self.rounds() if each.view.result)

    @property
    def precedence(self) -> tuple[object, ...]:
        """A key for `max`: of two tries, the one that got further counts, or else the first."""
        return len(self.moves), not self.late, -self.begun_at, self.counts.progress, self.moves

    def is_same_try(self, other: "Daily") -> bool:
        """Whether one of the two is the other, carried further."""
        ours, theirs = self.moves[: len(other.moves)], other.moves[: len(self.moves)]
        starts = {self.begun_at, other.begun_at} - {0}  # 0 is a start that is not known
        return len(starts) < 2 and ours == theirs

    def is_next(self, seed: str) -> bool:
        return daily_seeds(self.day).index(seed) == len(self.moves)

    def moves_by_seed(self) -> dict[str, str]:
        return dict(zip(daily_seeds(self.day), self.moves, strict=False))

    def next_round(self) -> Round:
        return replay(DAILY_RULES, daily_seeds(self.day)[len(self.moves)], "")

    def rounds(self) -> list[Round]:
        rounds = [replay(DAILY_RULES, *played) for played in self.moves_by_seed().items()]
        if not all(each.view.is_over for each in rounds):
            raise not_as_dealt()
        return rounds


class Dailies(dict[str, Daily]):
    """Daily tens by date. Their sums are worked out once, so do not change one that is in use."""

    @cached_property
    def counts(self) -> Counts:
        return Counts().plus(*(daily.counts for daily in self.values()))

    @cached_property
    def streaks(self) -> dict[int, int]:
        """By the ordinal of its last day, each run of tens begun on their day and finished."""
        ending_on: dict[int, int] = {}
        for day in sorted(day for day, it in self.items() if it.is_finished and not it.late):
            number = date.fromisoformat(day).toordinal()
            ending_on[number] = ending_on.get(number - 1, 0) + 1
        return ending_on

    def streak(self, today: str) -> int:
        """The streak as of today. It may end yesterday or, after a flight west, tomorrow."""
        now = date.fromisoformat(today).toordinal()
        return max(self.streaks.get(now + days, 0) for days in (-1, 0, 1))
