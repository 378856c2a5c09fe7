"""Where a strategy loses to best play, and how much each of its mistakes costs."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from blackjack.analysis.chances import Chances, chances_of
from blackjack.analysis.strategies import Strategy, total_chances, whole_game, with_best_play
from blackjack.game.player import Move
from blackjack.game.rules import CLASSIC, Rules

_MISTAKES_PRINTED = 5


class Mistake(NamedTuple):
    """A wrong move on one total against one up card, and its cost in points per round."""

    total: int
    is_soft: bool
    up: int  # an ace is 1
    move: Move  # the one that the strategy made
    cost: float

    def described(self, rules: Rules) -> str:
        """Such as "stands on soft 17 against an ace"."""
        does = "hits" if self.move is Move.HIT else "stands on"
        up = "an ace" if self.up == 1 and not rules.numbered else self.up
        total = f"soft {self.total}" if self.is_soft else self.total
        return f"{does} {total} against {up}"


class Comparison(NamedTuple):
    """A strategy compared with best play. The costs of its mistakes add up to `gap`."""

    chances: Chances
    best: Chances
    mistakes: tuple[Mistake, ...]  # costliest first
    rules: Rules

    @property
    def gap(self) -> float:
        """The points per round that the strategy gives up. With no mistake, that is exactly 0."""
        return self.best.net - self.chances.net if self.mistakes else 0.0

    def __str__(self) -> str:
        shown = self.mistakes[:_MISTAKES_PRINTED]
        rest = self.mistakes[_MISTAKES_PRINTED:]
        lines = [
            f"This strategy: {self.chances.net:+.4f} points a round",
            f"Best play:     {self.best.net:+.4f}",
            f"Gap:            {self.gap:.4f}, {'from these' if shown else 'with no'} mistakes",
            *(f"  {each.cost:.5f}  {each.described(self.rules)}" for each in shown),
        ]
        if rest:
            lines.append(f"  {sum(each.cost for each in rest):.5f}  {len(rest)} more")
        return "\n".join(lines)

    def __repr__(self) -> str:
        net = self.chances.net
        count = len(self.mistakes)
        return f"<Comparison net {net:+.4f}, gap {self.gap:.4f}, mistakes {count}>"


def compare(strategy: Strategy, rules: Rules = CLASSIC) -> Comparison:
    """Where a strategy loses to best play. It accepts the same strategies as `evaluate`.

    A wrong move costs the chance of meeting the hand, times what the move gives up if the rest
    of the round is played well. A later mistake is counted where it is made, so none counts twice.
    """
    hands = list(whole_game(strategy, rules))
    best_win = best_push = 0.0
    mistakes = []
    for hand in hands:
        state = hand.state
        if state.size == 2:
            win, push = with_best_play(hand)
            best_win += hand.chance * win
            best_push += hand.chance * push
        _, _, should_hit = hand.solver.best(state, hand.unseen)
        if hand.move is (Move.STAND if should_hit else Move.HIT):
            cost = hand.chance * abs(hand.solver.gain_by_hitting(state, hand.unseen))
            mistakes.append(Mistake(state.total, state.is_soft, hand.view.up, hand.move, cost))
    best = chances_of(best_win, best_push)
    return Comparison(total_chances(hands), best, added_up(mistakes), rules)


def added_up(mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """Combine mistakes on single hands into one for each total, up card and move."""
    costs: dict[tuple[int, bool, int, Move], float] = defaultdict(float)
    for mistake in mistakes:
        costs[mistake.total, mistake.is_soft, mistake.up, mistake.move] += mistake.cost
    combined = (Mistake(*kind, cost) for kind, cost in costs.items() if cost)
    return tuple(sorted(combined, key=lambda mistake: -mistake.cost))
