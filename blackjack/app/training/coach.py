"""The solver at the table. It works in short steps between presses, so no press waits for it."""

from collections.abc import Callable, Iterable
from functools import cache

from blackjack.analysis.advice import Advice, Verdict
from blackjack.analysis.chart import Chart
from blackjack.analysis.solver import odds
from blackjack.analysis.syllabus import Syllabus
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.game.view import View

_HANDS_KEPT = 64  # more than the longest round has


class Coach:
    """Remembers the odds of the latest hands, and judges choices by them."""

    def __init__(self, chart: Callable[[Rules], Chart]) -> None:
        self.chart = chart
        self.syllabus = cache(lambda rules: Syllabus(chart(rules)))
        self._known: dict[View, Advice] = {}

    def study(self, views: Iterable[View]) -> None:
        """Work out these hands."""
        for view in views:
            advice = self._known.pop(view, None)
            if advice is None:
                advice = Advice(view, odds(view), self.chart(view.rules)(view))
            self._known[view] = advice
            if len(self._known) > _HANDS_KEPT:
                del self._known[next(iter(self._known))]

    def advice(self, view: View) -> Advice | None:
        """The hint for a hand, or None until it has been studied."""
        return self._known.get(view)

    def verdict(self, view: View, move: Move) -> Verdict | None:
        """The verdict on a move, or None until the hand has been studied."""
        advice = self.advice(view)
        return Verdict(advice, move) if advice else None

    def judge(self, view: View, move: Move) -> Verdict:
        """The verdict now, however long it takes."""
        self.study([view])
        return Verdict(self._known[view], move)

    def verdicts(self, choices: Iterable[tuple[View, Move]]) -> list[Verdict]:
        return [self.judge(view, move) for view, move in choices]
