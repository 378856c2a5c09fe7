"""Counts, streaks and totals of rounds. All are whole numbers, so they stay exact."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.analysis.grades import Grade
from blackjack.game.outcome import Result


class Counts(NamedTuple):
    """The figures that do not depend on the order of the rounds, and so can be added up."""

    wins: int = 0
    pushes: int = 0
    losses: int = 0
    blackjacks: int = 0
    unaided: int = 0  # choices made without a hint
    unaided_best: int = 0  # those of them that were not mistakes
    hinted: int = 0
    hinted_best: int = 0
    cost: int = 0  # of all the choices, in billionths of a point

    @property
    def rounds(self) -> int:
        return self.wins + self.pushes + self.losses

    @property
    def progress(self) -> tuple[int, int, "Counts"]:
        """A key for `max`, which picks the later copy: it grows with every round and grade."""
        return self.rounds, self.unaided + self.hinted, self

    def plus(self, *others: "Counts") -> "Counts":
        return Counts._make(sum(column) for column in zip(self, *others, strict=True))

    def minus(self, other: "Counts") -> "Counts":
        """The difference in each figure, but never below zero."""
        return Counts._make(max(0, ours - theirs) for ours, theirs in zip(self, other, strict=True))


def runs(run: int, grades: Iterable[Grade]) -> list[int]:
    """The lengths of the runs of choices between mistakes.

    The first continues `run`, and the last has not ended. After a run of 3, the grades best,
    mistake, best, best give [4, 2].
    """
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
            return self  # a later round is already included
        streak = self._streak_after(result)
        *ended_runs, run = runs(self.run, grades)
        return Streaks(
            at=at,
            streak=streak,
            run=run,
            best_streak=max(self.best_streak, streak),
            worst_streak=max(self.worst_streak, -streak),
            best_run=max([self.best_run, *ended_runs]),
        )

    def _streak_after(self, result: Result) -> int:
        if result is Result.WIN:
            return max(self.streak, 0) + 1
        if result is Result.LOSE:
            return min(self.streak, 0) - 1
        return self.streak

    def join(self, other: "Streaks") -> "Streaks":
        """The current streaks of the one that was played last, and the longest of either."""
        earlier, later = sorted((self, other))
        # The earlier run ends here. If it is no longer than the later one, it may be part of it.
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
