"""What a run found, and what it is measured against: a step's goal, and the run before."""

from typing import NamedTuple

from blackjack.analysis.hand_table import ExactScore, HandTable
from blackjack.analysis.simulation import Simulation
from blackjack.game.rules import CLASSIC
from blackjack.text.figures import signed


def points(net: float) -> str:
    return signed(net, 4)


class Result(NamedTuple):
    table: HandTable
    score: ExactScore | None  # None if the strategy has no exact one
    doubt: str | None  # why not
    simulations: list[Simulation]  # the count so far, as the rounds grow
    is_an_object: bool

    @property
    def net(self) -> float:
        return self.score.net if self.score else self.simulations[-1].net

    @property
    def mark(self) -> int | None:
        """A simulation has none: its luck is worth about 30 marks either way."""
        return self.table.mark(self.score.net) if self.score else None


class LastRun(NamedTuple):
    """The run before. The page keeps it, as it must outlive a worker that is stopped."""

    rules: str
    net: float
    mark: int | None
    wrong: list[str] | None  # the keys of the wrong squares, or None if it was simulated


class Step(NamedTuple):
    """One of the steps in index.html."""

    number: int
    goal: int  # a mark
    plots: bool = False
    needs_class: bool = False

    def check(self, result: Result) -> tuple[bool, str]:
        """Whether the step is done, and a sentence that says so or why not."""
        name = f"Step {self.number}"
        if result.table.rules != CLASSIC:
            return False, f"{name} is checked only under the Classic rules, with no house rule."
        if result.mark is None:
            return False, f"{name} needs an exact score."
        if result.mark < self.goal:
            return (
                False,
                f"{name} needs a mark of {self.goal}. This is {self.goal - result.mark} short.",
            )
        if self.needs_class and not result.is_an_object:
            return False, f"{name}: the mark is there. Now make strategy an object of your class."
        return True, f"{name} is done."
