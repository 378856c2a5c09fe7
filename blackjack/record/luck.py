"""Luck told apart from skill. A win scores +1 and a loss −1."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt

from blackjack.analysis.solver import Chances
from blackjack.game.round import Round, rewind
from blackjack.game.view import Move
from blackjack.record.rounds import POINT, Entry
from blackjack.record.totals import MISTAKE, Totals
from blackjack.text import table as wording

_Z95 = 1.96
FEW_ROUNDS = 10  # below this the normal curve behind the band says little


@dataclass(frozen=True)
class Standing:
    """A score in three parts that add up to it: `best_play + mistakes + luck`."""

    rounds: int
    score: int
    cost: int
    game: Chances  # of one round, with best play

    @classmethod
    def of(cls, totals: Totals, game: Chances) -> "Standing":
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
        """Luck stays within this much, either way, in 95% of runs of this length."""
        return _Z95 * sqrt(self.rounds * (self.game.win + self.game.lose - self.game.net**2))

    def rounded_parts(self) -> tuple[float, float, float]:
        """To one decimal place, and still adding up."""
        best_play, mistakes = round(self.best_play, 1), round(self.mistakes, 1)
        return best_play, mistakes, round(self.score - best_play - mistakes, 1)

    @property
    def verdict(self) -> str:
        if self.rounds < FEW_ROUNDS:
            return f"It takes {FEW_ROUNDS} rounds or more to say whether your luck is ordinary."
        kind = "good" if self.luck > 0 else "bad"
        kind = "ordinary" if abs(self.luck) <= self.band else f"unusually {kind}"
        return (
            f"Your luck is {kind}. Over {self.rounds:,} rounds, luck moves a score by less than "
            f"{self.band:,.1f} either way for 95 players in 100."
        )

    def __str__(self) -> str:
        expected = sum(self.rounded_parts()[:2])
        low, high = (wording.signed(expected + way * self.band, 1) for way in (-1, 1))
        return (
            f"After {count(self.rounds, 'round')}: score {wording.signed(self.score)}, "
            f"expected {wording.signed(expected, 1)}, 95% band {low} to {high}."
        )


def history(now: Standing, latest: Sequence[Entry]) -> list[Standing]:
    """The standing before and after each of the latest rounds, worked back from the totals."""
    standings = [now]
    for entry in reversed(latest):
        after = standings[-1]
        score, cost = after.score - entry.result.points, after.cost - sum(entry.costs or ())
        standings.append(Standing(after.rounds - 1, score, cost, now.game))
    return standings[::-1]


@dataclass
class Habit:
    """One kind of mistake: the same wrong move with the same total against the same up card."""

    name: str
    example: Round  # just before the latest one
    times: int = 0
    cost: float = 0.0


def costliest_habits(entries: Sequence[Entry], limit: int = 3) -> list[Habit]:
    habits: dict[tuple[Move, int, bool, int], Habit] = {}
    for round, move, cost in _mistakes(entries):
        view = round.view
        up = view.rules.value(view.dealer.cards[0])
        kind = (move, view.player.total, view.player.is_soft, up)
        doing = "Hitting" if move is Move.HIT else "Standing on"
        habit = habits.setdefault(kind, Habit(f"{doing} {wording.situation(view)}", round))
        habit.times += 1
        habit.cost += cost
    return sorted(habits.values(), key=lambda habit: -habit.cost)[:limit]


def _mistakes(entries: Sequence[Entry]) -> Iterator[tuple[Round, Move, float]]:
    for entry in reversed(entries):
        for decision, cost in enumerate(entry.costs or ()):
            if cost >= MISTAKE:
                round = entry.replay().round
                yield rewind(round, decision), round.view.moves[decision], cost / POINT
