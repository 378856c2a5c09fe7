"""The coach: hints and verdicts from the solver and the strategy chart."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from blackjack.analysis.advice import Advice, Verdict
from blackjack.analysis.chart import Chart
from blackjack.analysis.syllabus import Syllabus
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.game.view import View


class Coach:
    """Judges choices. `chart` gives the strategy chart of a rule set."""

    def __init__(self, chart: Callable[[Rules], Chart]) -> None:
        self.chart = chart
        self.syllabus = cache(self._syllabus)
        # Every screen of a round needs the odds of the same few hands, so they are cached.
        self.advice = lru_cache(maxsize=64)(self._advice)

    def judge(self, view: View, move: Move) -> Verdict:
        return Verdict(self.advice(view), move)

    def verdicts(self, choices: Iterable[tuple[View, Move]]) -> list[Verdict]:
        return [self.judge(view, move) for view, move in choices]

    def _advice(self, view: View) -> Advice:
        return Advice.on(view, self.chart(view.rules))

    def _syllabus(self, rules: Rules) -> Syllabus:
        return Syllabus(self.chart(rules))
