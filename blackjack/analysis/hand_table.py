"""Every hand of a rule set, solved once, so that one strategy after another is scored quickly.

`compare` builds the hands that it meets and then discards them. The lab and `blackjack score` keep
them all in a `HandTable`, so that scoring takes little longer than asking the strategy.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from blackjack.analysis.chances import ROUNDING
from blackjack.analysis.chart import Cell
from blackjack.analysis.comparison import Mistake, added_up
from blackjack.analysis.exactness import ChosenMove, check_exact
from blackjack.analysis.strategies import Strategy, hands_reached, with_best_play
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.game.view import View


class SolvedHand(NamedTuple):
    view: View
    key: int  # `Unseen.key`
    cell: Cell
    gain: float  # of Hit over Stand, in points
    dealt: float  # the chance that a round begins with it
    draws: list[tuple[int, float]]  # the index and the chance of each hand that a hit can lead to


class Decision(NamedTuple):
    """A strategy's move on one hand, and the chance that it meets that hand."""

    hand: SolvedHand
    chance: float
    move: Move
    cost: float  # in points per round


class ExactScore(NamedTuple):
    """A strategy's points per round, and every decision that it makes."""

    net: float
    decisions: list[Decision]

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        return added_up(
            Mistake(it.hand.cell.total, it.hand.cell.soft, it.hand.cell.up, it.move, it.cost)
            for it in self.decisions
            if it.cost
        )


class HandTable:
    """The hands that leave a choice. Each is listed after all the hands that lead to it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.best_net = -1.0  # best play's points per round; unsolved rounds count as lost
        self._hands: list[SolvedHand] = []
        self._unsolved = [*rules.values]

    def solve(self) -> Iterator[float]:
        """Solve one up card at a time, yielding the share done. A later call resumes the work."""
        while self._unsolved:
            self._add(self._unsolved.pop())
            yield 1 - len(self._unsolved) / len(self.rules.values)

    def score(self, strategy: Strategy) -> ExactScore:
        """Score a strategy as `compare` does. The caller must check that it returns a `Move`."""
        score = self._play(strategy)
        choices = [
            ChosenMove(hand.view, hand.cell.up, hand.key, chance, move)
            for hand, chance, move, _ in score.decisions
        ]
        check_exact(strategy, self.rules, choices)
        return score

    @cached_property
    def dealer_net(self) -> float:
        """The points per round of a player who copies the dealer."""
        hits = self.rules.dealer_hits
        return self._play(
            lambda view: Move.HIT if hits(view.player.total, view.player.is_soft) else Move.STAND
        ).net

    def mark(self, net: float) -> int:
        """From 0 for copying the dealer, or worse, to 100 for best play."""
        gap = self.best_net - net
        dealer_gap = self.best_net - self.dealer_net
        if gap < ROUNDING:
            return 100
        if gap >= dealer_gap:
            return 0
        return round(100 * (1 - gap / dealer_gap))

    def _play(self, strategy: Strategy) -> ExactScore:
        for _ in self.solve():
            pass
        chances = [hand.dealt for hand in self._hands]
        decisions = []
        lost = 0.0
        # A hit adds to the chances of later hands, which the loop has yet to read.
        for hand, chance in zip(self._hands, chances, strict=True):
            if not chance:
                continue
            move = strategy(hand.view)
            if move is Move.HIT:
                for index, draw_chance in hand.draws:
                    chances[index] += chance * draw_chance
            loss = -hand.gain if move is Move.HIT else hand.gain
            cost = chance * loss if loss > 0 else 0.0
            lost += cost
            decisions.append(Decision(hand, chance, move, cost))
        return ExactScore(self.best_net - lost, decisions)

    def _add(self, up: int) -> None:
        """Solve and list every hand against one up card."""
        reached = list(hands_reached(lambda _: Move.HIT, self.rules, up))
        for hand in reached:
            if hand.state.size == 2:
                win, push = with_best_play(hand)
                self.best_net += hand.chance * (2 * win + push)

        with_a_choice = [hand for hand in reached if hand.move]
        indexes = {hand.unseen.key: n for n, hand in enumerate(with_a_choice, len(self._hands))}
        solved = []
        for hand in with_a_choice:
            state, unseen = hand.state, hand.unseen
            draws = [
                (indexes[key], chance)
                for value, chance in unseen.draws(state.safe_values)
                if (key := unseen.key_without(value)) in indexes
            ]
            solved.append(
                SolvedHand(
                    view=hand.view,
                    key=unseen.key,
                    cell=Cell(state.is_soft, state.total, up),
                    gain=hand.solver.gain_by_hitting(state, unseen),
                    dealt=hand.chance if state.size == 2 else 0.0,
                    draws=draws,
                )
            )
        self._hands += solved
