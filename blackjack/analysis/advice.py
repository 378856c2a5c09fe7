"""What to do with a hand, and how good a choice was. Both come from the same odds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blackjack.analysis.chances import Odds
from blackjack.analysis.grades import Grade
from blackjack.analysis.solver import odds
from blackjack.game.player import Move
from blackjack.game.view import View


class Advice(NamedTuple):
    """The odds of the hand in a view."""

    view: View
    odds: Odds
    chart_move: Move | None = None  # the chart's move for this total, if a chart was given

    @classmethod
    def on(cls, view: View, chart: Callable[[View], Move] | None = None) -> "Advice":
        return cls(view, odds(view), chart(view) if chart else None)

    @property
    def is_exception(self) -> bool:
        """Whether these exact cards call for the move that the chart does not give."""
        return self.chart_move is not None and self.odds.cost(self.chart_move) > 0


class Verdict(NamedTuple):
    """One choice, judged by what the player could see and not by what came next."""

    advice: Advice
    move: Move

    @property
    def view(self) -> View:
        return self.advice.view

    @property
    def cost(self) -> float:
        return self.advice.odds.cost(self.move)

    @property
    def grade(self) -> Grade:
        return Grade.of(self.cost, by_the_chart=self.advice.chart_move is self.move)


def for_the_round(verdicts: Sequence[Verdict]) -> Verdict:
    """The verdict to show for a finished round: its costliest mistake, or else its last choice."""
    mistakes = [each for each in verdicts if each.grade.is_mistake]
    return max(mistakes, key=lambda each: each.cost, default=verdicts[-1])
