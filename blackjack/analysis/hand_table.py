"""Every hand of a rule set, solved once, so that one strategy after another is scored quickly.

`compare` builds the hands that it meets and then drops them. The lab and `blackjack score` keep
them all: scoring is then little more than the strategy's own answers.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from blackjack.analysis.chances import ROUNDING
from blackjack.analysis.chart import Cell
from blackjack.analysis.comparison import Mistake, added_up
from blackjack.analysis.exactness import ChosenMove, check_exact
from blackjack.analysis.solver import solver_against
from blackjack.analysis.strategies import Strategy, hands_reached
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.game.view import View


class SolvedHand(NamedTuple):
    view: View
    key: int  # `Unseen.key`
    cell: Cell
    gain: float  # of Hit over Stand, in points
    dealt: float  # the chance that a round begins with it
    draws: list[tuple[int, float]]  # the place of each hand that a hit can lead to, and its chance


class Decision(NamedTuple):
    """A strategy's move on a hand, which it meets with this chance."""

    hand: SolvedHand
    chance: float
    move: Move
    cost: float  # in points a round


class ExactScore(NamedTuple):
    net: float
    decisions: list[Decision]

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        return added_up(
            (hand.cell.total, hand.cell.soft, hand.cell.up, move, cost)
            for hand, _, move, cost in self.decisions
            if cost
        )


class HandTable:
    """The hands that leave a choice, each after all those that lead to it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.best_net = -1.0  # of best play: every round counts as lost until it is solved
        self._hands: list[SolvedHand] = []
        self._unsolved = [*rules.values]

    def solve(self) -> Iterator[float]:
        """Solve one up card at a time, and give the share that is done. It can be left off."""
        while self._unsolved:
            self._add(self._unsolved.pop())
            yield 1 - len(self._unsolved) / len(self.rules.values)

    def score(self, strategy: Strategy) -> ExactScore:
        """On `compare`'s terms, but that the strategy returns a `Move` is not checked here."""
        score = self._play(strategy)
        answers = [
            ChosenMove(hand.view, hand.cell.up, hand.key, chance, move)
            for hand, chance, move, _ in score.decisions
        ]
        check_exact(strategy, self.rules, answers)
        return score

    @cached_property
    def dealer_net(self) -> float:
        """The points a round of a player who copies the dealer."""
        hits = self.rules.dealer_hits
        return self._play(
            lambda view: Move.HIT if hits(view.player.total, view.player.is_soft) else Move.STAND
        ).net

    def mark(self, net: float) -> int:
        """From 0 for copying the dealer, or worse, to 100 for best play."""
        dealer = self.dealer_net
        gap, whole = self.best_net - net, self.best_net - dealer
        return 100 if gap < ROUNDING else 0 if gap >= whole else round(100 * (1 - gap / whole))

    def _play(self, strategy: Strategy) -> ExactScore:
        for _ in self.solve():
            pass
        chances = [hand.dealt for hand in self._hands]
        decisions, lost = [], 0.0
        for hand, chance in zip(self._hands, chances, strict=True):  # later chances still grow
            if not chance:
                continue
            move, loss = strategy(hand.view), hand.gain
            if move is Move.HIT:
                loss = -loss
                for place, draw_chance in hand.draws:
                    chances[place] += chance * draw_chance
            cost = chance * loss if loss > 0 else 0.0
            lost += cost
            decisions.append(Decision(hand, chance, move, cost))
        return ExactScore(self.best_net - lost, decisions)

    def _add(self, up: int) -> None:
        solver = solver_against(self.rules, up)
        places: dict[int, int] = {}  # by `Unseen.key`
        found: list[tuple[SolvedHand, list[tuple[int, float]]]] = []
        for view, chance, unseen, move, state in hands_reached(lambda _: Move.HIT, self.rules, up):
            dealt = chance if len(view.player) == 2 else 0.0
            if dealt:
                win, push, _ = solver.best(state, unseen)
                self.best_net += dealt * (2 * win + push)
            if move:
                places[unseen.key] = len(self._hands) + len(found)
                cell = Cell(state.total != state.hard_total, state.total, up)
                gain = solver.gain_by_hitting(state, unseen)
                hand = SolvedHand(view, unseen.key, cell, gain, dealt, [])
                draws = unseen.safe_draws(state.hard_total)
                found.append((hand, [(unseen.key_without(value), p) for value, p in draws]))
        for hand, draws in found:
            hand.draws.extend((places[key], chance) for key, chance in draws if key in places)
            self._hands.append(hand)
