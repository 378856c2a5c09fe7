"""What a run found, and what it is measured against: a step's goal, and the run before."""

from typing import NamedTuple

from blackjack.analysis.hand_table import ExactScore, HandTable
from blackjack.analysis.simulation import Simulation
from blackjack.game.rules import CLASSIC
from blackjack.text.figures import signed


def points(net: float) -> str:
    return signed(net, 4)


class StrategyRun(NamedTuple):
    """What one press of Run found out about a strategy."""

    table: HandTable
    score: ExactScore | None  # None if the strategy has no exact score
    why_not_exact: str | None
    simulations: list[Simulation]  # the count so far, as the rounds grow
    is_an_object: bool

    @property
    def net(self) -> float:
        return self.score.net if self.score else self.simulations[-1].net

    @property
    def mark(self) -> int | None:
        """A simulation gets no mark, because chance could move it by about 30 either way."""
        return self.table.mark(self.score.net) if self.score else None


class LastRun(NamedTuple):
    """The previous run. The page keeps it, because every run has a new Python."""

    rules: str
    net: float
    mark: int | None
    wrong: list[str] | None  # the keys of the wrong squares, or None if it was simulated


class StrategyStep(NamedTuple):
    """One of the steps in index.html."""

    number: int
    goal: int  # a mark
    plots: bool = False
    needs_class: bool = False

    def check(self, run: StrategyRun) -> tuple[bool, str]:
        """Whether the step is done, and a sentence that says so or why not."""
        name = f"Step {self.number}"
        if run.table.rules != CLASSIC:
            return False, f"{name} is checked only under the Classic rules, with no house rule."
        if run.mark is None:
            return False, f"{name} needs an exact score."
        if run.mark < self.goal:
            short = self.goal - run.mark
            return False, f"{name} needs a mark of {self.goal}. This is {short} short."
        if self.needs_class and not run.is_an_object:
            return (
                False,
                f"{name}: the mark is high enough. Now make strategy an object of your class.",
            )
        return True, f"{name} is done."
