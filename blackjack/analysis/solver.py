"""Exact odds for the cards on the table. It takes a View, so it cannot peek."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from blackjack.analysis.dealer import Counts, Unseen
from blackjack.errors import IllegalMoveError
from blackjack.game.rules import TARGET, Rules
from blackjack.game.view import Move, View

ROUNDING = 1e-12  # two sums closer than this are an exact tie


class Chances(NamedTuple):
    win: float
    push: float
    lose: float

    @property
    def net(self) -> float:
        """Win minus lose: what best play makes as high as it can."""
        return self.win - self.lose


WON = Chances(1.0, 0.0, 0.0)


@dataclass(frozen=True)
class Odds:
    stand: Chances
    hit: Chances  # with best play afterwards
    bust: float  # that the next card busts the player
    dealer_totals: dict[int, float]  # after Stand
    dealer_bust: float

    @property
    def best(self) -> Move:
        return Move.HIT if _beats(self.hit, self.stand) else Move.STAND

    def cost(self, move: Move) -> float:
        """How much win minus lose a move gives up against the best one."""
        return 0.0 if move is self.best else abs(self.hit.net - self.stand.net)


def odds(view: View) -> Odds:
    """The odds of the decision in front of the player."""
    return _solver_for(view).odds(view, out_of_time=lambda: False)


def think(view: View, out_of_time: Callable[[], bool]) -> Odds | None:
    """Like `odds`, but stops with None when asked to. The next call carries on from there."""
    try:
        return _solver_for(view).odds(view, out_of_time)
    except _OutOfTimeError:
        return None


def require_a_decision(view: View) -> None:
    if view.is_over:
        raise IllegalMoveError("There is no decision left.")


class _OutOfTimeError(Exception):
    pass


class Solver:
    """Best play against one up card. It remembers at most the 3,000 or so hands under 22."""

    def __init__(self, rules: Rules, up: int) -> None:
        self._rules = rules
        self._unseen = Unseen.behind(rules, up)
        self._known: dict[Counts, Chances] = {}

    def odds(self, view: View, out_of_time: Callable[[], bool]) -> Odds:
        hand, unseen = view.player, self._unseen
        for card in hand.cards:
            unseen = unseen.without(self._rules.value(card))
        totals = {total: p for total, p in unseen.dealer_totals().items() if p}
        return Odds(
            stand=_stand(hand.total, totals),
            hit=self._hit(hand.hard_total, hand.has_ace, unseen, out_of_time),
            bust=_bust_chance(hand.hard_total, unseen),
            dealer_totals=totals,
            dealer_bust=_rest(sum(totals.values())),
        )

    def _hit(
        self, hard: int, ace: bool, unseen: Unseen, out_of_time: Callable[[], bool]
    ) -> Chances:
        win = push = lose = 0.0
        for value, p in unseen.draws():
            if hard + value > TARGET:
                lose += p
                continue
            after = self._best(hard + value, ace or value == 1, unseen.without(value), out_of_time)
            win += p * after.win
            push += p * after.push
            lose += p * after.lose
        return Chances(win, push, min(lose, 1.0))

    def _best(
        self, hard: int, ace: bool, unseen: Unseen, out_of_time: Callable[[], bool]
    ) -> Chances:
        """The chances of a hand that has just taken a card and not bust."""
        if known := self._known.get(unseen.counts):
            return known
        total = self._rules.total(hard, ace)
        if total == TARGET and self._rules.any_21_wins:
            return WON
        best = _stand(total, unseen.dealer_totals(at_least=total))
        # Hit is worth trying only if it would beat Stand were every safe card a win.
        if 1 - 2 * _bust_chance(hard, unseen) > best.net:
            hit = self._hit(hard, ace, unseen, out_of_time)
            best = hit if _beats(hit, best) else best
        self._known[unseen.counts] = best
        if out_of_time():
            raise _OutOfTimeError
        return best


@lru_cache(maxsize=2)  # the round on the table, and the one before it while it is graded
def solver_against(rules: Rules, up: int) -> Solver:
    return Solver(rules, up)


def _solver_for(view: View) -> Solver:
    require_a_decision(view)
    return solver_against(view.rules, view.rules.value(view.dealer.cards[0]))


def _stand(total: int, dealer_totals: dict[int, float]) -> Chances:
    push = dealer_totals.get(total, 0.0)
    lose = sum((p for theirs, p in dealer_totals.items() if theirs > total), 0.0)
    return Chances(_rest(push + lose), push, min(lose, 1.0))


def _bust_chance(hard: int, unseen: Unseen) -> float:
    return sum(unseen.counts[TARGET - hard :]) / unseen.size


def _beats(hit: Chances, stand: Chances) -> bool:
    return hit.net > stand.net + ROUNDING


def _rest(chance: float) -> float:
    """One minus a chance, without the dust that rounding leaves where nothing is left."""
    return 1 - chance if 1 - chance > ROUNDING else 0.0
