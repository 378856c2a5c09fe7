"""The daily ten: ten classic rounds whose decks are the same for everyone on a date."""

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
_NO_COUNTS = Counts()
_SEED = re.compile("daily-(.{10})/(?:[1-9]|10)")


def is_day(text: str) -> bool:
    """Whether the text is a date in the form `2027-01-31`."""
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def daily_seeds(day: str) -> list[str]:
    return [f"daily-{day}/{number}" for number in range(1, ROUNDS + 1)]


def day_of(seed: str) -> str | None:
    """The date of the daily ten that this seed belongs to, if any."""
    match = _SEED.fullmatch(seed)
    return match[1] if match and is_day(match[1]) else None


class Daily(NamedTuple):
    """One try at a day's ten, as far as it has been played.

    Its rounds are counted here and not in a subtotal, so that a merge can drop a second try whole.
    """

    day: str
    moves: tuple[str, ...] = ()  # of each finished round
    late: bool = False  # its first round was dealt on a later date
    begun_at: int = 0  # milliseconds; 0 in format 1, which did not record it
    counts: Counts = _NO_COUNTS

    @property
    def is_finished(self) -> bool:
        return len(self.moves) == ROUNDS

    @property
    def score(self) -> int:
        return sum(each.view.result.points for each in self.rounds() if each.view.result)

    @property
    def precedence(self) -> tuple[object, ...]:
        """A key for `max`, which picks the try that counts when two devices played one ten.

        It prefers the try that got further, then one begun on its own day, then the earlier one.
        """
        return len(self.moves), not self.late, -self.begun_at, self.counts.progress, self.moves

    def is_same_try(self, other: "Daily") -> bool:
        """Whether the two are equal, or one is a continuation of the other."""
        if self.begun_at and other.begun_at and self.begun_at != other.begun_at:
            return False
        in_both = min(len(self.moves), len(other.moves))
        return self.moves[:in_both] == other.moves[:in_both]

    def is_next(self, seed: str) -> bool:
        return daily_seeds(self.day).index(seed) == len(self.moves)

    def moves_by_seed(self) -> dict[str, str]:
        return dict(zip(daily_seeds(self.day), self.moves, strict=False))

    def next_round(self) -> Round:
        return replay(DAILY_RULES, daily_seeds(self.day)[len(self.moves)], "")

    def rounds(self) -> list[Round]:
        """Replay the finished rounds. Raises SaveError if the moves do not fit the cards."""
        rounds = [replay(DAILY_RULES, seed, moves) for seed, moves in self.moves_by_seed().items()]
        if not all(each.view.is_over for each in rounds):
            raise not_as_dealt()
        return rounds


class Dailies(dict[str, Daily]):
    """Daily tens by date. The sums are cached, so make a new `Dailies` to change it."""

    @cached_property
    def counts(self) -> Counts:
        return Counts().plus(*(daily.counts for daily in self.values()))

    @cached_property
    def streaks(self) -> dict[int, int]:
        """The length of the streak that ends on each day, by `date.toordinal`.

        A day adds to a streak if its ten was begun on that day and has been finished.
        """
        ending_on: dict[int, int] = {}
        for day, daily in sorted(self.items()):
            if daily.is_finished and not daily.late:
                number = date.fromisoformat(day).toordinal()
                ending_on[number] = ending_on.get(number - 1, 0) + 1
        return ending_on

    def streak(self, today: str) -> int:
        """The current streak. It is not broken until today's ten has been missed."""
        now = date.fromisoformat(today).toordinal()
        return self.streaks.get(now) or self.streaks.get(now - 1, 0)

    def longest_streak(self, today: str) -> int:
        """Tomorrow's ten can be played early, but it counts only from its own day."""
        now = date.fromisoformat(today).toordinal()
        return max((length for day, length in self.streaks.items() if day <= now), default=0)
