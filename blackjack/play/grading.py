"""Grading finished rounds after the fact, so that no press waits for the solver."""

from collections.abc import Callable

from blackjack.analysis.solver import think
from blackjack.saving.saved_game import Ledger


def grade_rounds(ledger: Ledger, out_of_time: Callable[[], bool] = lambda: False) -> bool:
    """Grade what is ungraded. False if time ran out: call again to carry on."""
    while entry := ledger.ungraded():
        view = entry.replay().round.view
        costs = []
        for decision, move in enumerate(view.moves):
            odds = think(view.before(decision), out_of_time)
            if odds is None:
                return False
            costs.append(odds.cost(move))
        ledger.set_grades(entry.graded(costs))
        if out_of_time():
            return False
    ledger.tidy()
    return True
