"""The verdict on a choice. It comes from the same odds as the hint, so the two always agree."""

from collections.abc import Callable
from dataclasses import dataclass

from blackjack.analysis.grades import Grade
from blackjack.game.view import Move, View
from blackjack.text.coach import Advice
from blackjack.text.figures import count
from blackjack.text.table import situation

# A line is short enough for the narrowest phone.
_LINES = {
    (Grade.NEAR, Move.HIT): "Fine: hit is only a little better.",
    (Grade.NEAR, Move.STAND): "Fine: stand is only a little better.",
    (Grade.EXCEPTION, Move.HIT): "An exception to the chart: hit here.",
    (Grade.EXCEPTION, Move.STAND): "An exception to the chart: stand here.",
    (Grade.MISTAKE, Move.HIT): "Better: hit {situation}.",
    (Grade.MISTAKE, Move.STAND): "Better: stand on {situation}.",
}
_LABELS = {
    Grade.BEST: "Best choice",
    Grade.NEAR: "Close enough",
    Grade.EXCEPTION: "An exception",
    Grade.MISTAKE: "Mistake",
}
_DID = {Move.HIT: "You hit {situation}", Move.STAND: "You stood on {situation}"}
_COSTS = {
    Move.HIT: "Over 100 hands like this, hitting costs about {points}. A win is 1 point.",
    Move.STAND: "Over 100 hands like this, standing costs about {points}. A win is 1 point.",
}


@dataclass(frozen=True)
class Verdict:
    """One choice, judged by what the player could see and not by what came next."""

    advice: Advice
    move: Move
    grade: Grade

    @classmethod
    def on(cls, view: View, move: Move, chart: Callable[[View], Move] | None = None) -> "Verdict":
        return cls.given(Advice.on(view), move, chart)

    @classmethod
    def given(cls, advice: Advice, move: Move, chart: Callable[[View], Move] | None) -> "Verdict":
        """`chart` is asked only about a move that was not the best."""
        cost = advice.odds.cost(move)
        by_the_chart = bool(cost and chart and chart(advice.view) is move)
        return cls(advice, move, Grade.of(cost, by_the_chart))

    @property
    def view(self) -> View:
        return self.advice.view

    @property
    def cost(self) -> float:
        return self.advice.odds.cost(self.move)

    @property
    def line(self) -> str:
        if self.grade is Grade.BEST:
            return "Best choice."
        return _LINES[self.grade, self.move.other].format(situation=situation(self.view))

    @property
    def label(self) -> str:
        return _LABELS[self.grade]

    @property
    def title(self) -> str:
        return _DID[self.move].format(situation=situation(self.view))

    @property
    def price(self) -> str:
        return _COSTS[self.move].format(points=count(round(100 * self.cost), "point"))
