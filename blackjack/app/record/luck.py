"""A score split into skill and luck. A win scores +1 and a loss −1."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from blackjack.analysis.chances import Chances
from blackjack.app.record.rounds import POINT, RoundRecord
from blackjack.app.record.totals import Totals

_Z95 = 1.96  # 95% of a normal distribution is within this many standard deviations of the mean


class RoundedScore(NamedTuple):
    """The parts of a score, to one decimal place."""

    best_play: float
    mistakes: float
    expected: float
    luck: float


@dataclass(frozen=True)
class ScoreBreakdown:
    """A score in three parts that add up to it: `best_play + mistakes + luck`."""

    rounds: int
    score: int
    cost: int
    game: Chances  # of one round, with best play

    @classmethod
    def of(cls, totals: Totals, game: Chances) -> "ScoreBreakdown":
        return cls(totals.rounds, totals.score, totals.cost, game)

    @property
    def best_play(self) -> float:
        return self.rounds * self.game.net

    @property
    def mistakes(self) -> float:
        return -self.cost / POINT

    @property
    def expected(self) -> float:
        """The average score of someone who made the same choices."""
        return self.best_play + self.mistakes

    @property
    def luck(self) -> float:
        return self.score - self.expected

    @property
    def band(self) -> float:
        """Luck stays within this much, either way, for 95% of players after this many rounds."""
        variance_of_round = self.game.win + self.game.lose - self.game.net**2
        return _Z95 * sqrt(self.rounds * variance_of_round)

    def in_tenths(self) -> RoundedScore:
        """The parts, rounded together so that they add up wherever they are shown."""
        best_play = round(self.best_play, 1)
        mistakes = round(self.mistakes, 1)
        expected = round(best_play + mistakes, 1)
        return RoundedScore(best_play, mistakes, expected, round(self.score - expected, 1))


def history(now: ScoreBreakdown, latest: Sequence[RoundRecord]) -> list[ScoreBreakdown]:
    """The score before and after each of the latest rounds, worked out back from the totals."""
    breakdowns = [now]
    newest_first = latest[::-1]
    for each in newest_first[: now.rounds]:
        after = breakdowns[-1]
        score = after.score - each.result.points
        cost = after.cost - sum(each.costs or ())
        breakdowns.append(ScoreBreakdown(after.rounds - 1, score, cost, now.game))
    return breakdowns[::-1]


def spread(history: Sequence[ScoreBreakdown], steps: int) -> list[ScoreBreakdown]:
    """Evenly spaced points of a history, including the first and the last."""
    steps = min(steps, len(history) - 1)
    return [history[n * (len(history) - 1) // steps] for n in range(steps + 1)]
