"""Counts, streaks and totals of rounds. All are whole numbers, so they stay exact."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.analysis.grades import Grade
from blackjack.game.outcome import Result


class Counts(NamedTuple):
    """The figures that can be added and taken away, in any order."""

    wins: int = 0
    pushes: int = 0
    losses: int = 0
    blackjacks: int = 0
    unaided: int = 0  # choices made without a hint
    unaided_best: int = 0  # those of them that were not mistakes
    hinted: int = 0
    hinted_best: int = 0
    cost: int = 0

    @property
    def rounds(self) -> int:
        return self.wins + self.pushes + self.losses

    @property
    def progress(self) -> tuple[int, int, "Counts"]:
        """A key for `max`, to find the later of two copies. Adding or grading raises it."""
        return self.rounds, self.unaided + self.hinted, self

    def plus(self, *others: "Counts") -> "Counts":
        return Counts(*map(sum, zip(self, *others, strict=True)))

    def minus(self, other: "Counts") -> "Counts":
        return Counts(*(max(0, ours - theirs) for ours, theirs in zip(self, other, strict=True)))


def runs(run: int, grades: Iterable[Grade]) -> list[int]:
    """The runs between mistakes. The first carries on from `run`, and the last has not ended."""
    lengths = [run]
    for grade in grades:
        if grade.is_mistake:
            lengths.append(0)
        else:
            lengths[-1] += 1
    return lengths


class Streaks(NamedTuple):
    """The figures that depend on the order of the rounds."""

    at: int = 0  # of the last round that they include
    streak: int = 0  # wins in a row, or minus the losses in a row; a push leaves it as it is
    run: int = 0  # choices in a row that were not mistakes
    best_streak: int = 0
    worst_streak: int = 0
    best_run: int = 0  # of the runs that have ended

    def after(self, at: int, result: Result, grades: Iterable[Grade]) -> "Streaks":
        if at <= self.at:
            return self  # they have moved on past this round
        points = result.points
        *ended, run = runs(self.run, grades)
        streak = self.streak + points if self.streak * points >= 0 else points
        best, worst = max(self.best_streak, streak), max(self.worst_streak, -streak)
        return Streaks(at, streak, run, best, worst, max([self.best_run, *ended]))

    def join(self, other: "Streaks") -> "Streaks":
        """The current streaks of whichever was played last, and the longest of either."""
        earlier, later = sorted((self, other))
        cut_short = earlier.run if earlier.run > later.run else 0
        return later._replace(
            best_streak=max(self.best_streak, other.best_streak),
            worst_streak=max(self.worst_streak, other.worst_streak),
            best_run=max(self.best_run, other.best_run, cut_short),
        )


class Totals(NamedTuple):
    """A player's lifetime figures for one rule set: the `Counts` and the `Streaks` together."""

    wins: int = 0
    pushes: int = 0
    losses: int = 0
    blackjacks: int = 0
    streak: int = 0
    best_streak: int = 0
    worst_streak: int = 0
    unaided: int = 0
    unaided_best: int = 0
    hinted: int = 0
    hinted_best: int = 0
    cost: int = 0
    run: int = 0
    best_run: int = 0

    @classmethod
    def of(cls, counts: Counts, streaks: Streaks) -> "Totals":
        figures = counts._asdict() | streaks._asdict()
        return cls(*(figures[name] for name in cls._fields))

    @property
    def rounds(self) -> int:
        return self.wins + self.pushes + self.losses

    @property
    def score(self) -> int:
        return self.wins - self.losses
