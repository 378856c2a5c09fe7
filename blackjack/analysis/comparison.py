"""Where a strategy loses to best play, and how much each of its mistakes costs."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.analysis.chances import Chances, chances_of
from blackjack.analysis.strategies import Strategy, whole_game
from blackjack.game.player import Move
from blackjack.game.rules import CLASSIC, Rules

_IN_A_REPORT = 5


class Mistake(NamedTuple):
    """A wrong move on one total against one up card, and the points a round that it costs."""

    total: int
    is_soft: bool
    up: int  # an ace is 1
    move: Move  # the one that the strategy made
    cost: float

    def described(self, rules: Rules) -> str:
        """Such as "stands on soft 17 against an ace"."""
        does = "hits" if self.move is Move.HIT else "stands on"
        up = "an ace" if self.up == 1 and not rules.numbered else self.up
        return f"{does} {'soft ' * self.is_soft}{self.total} against {up}"


class Comparison(NamedTuple):
    """A strategy beside best play. The costs of its mistakes add up to `gap`."""

    chances: Chances
    best: Chances
    mistakes: tuple[Mistake, ...]  # costliest first
    rules: Rules

    @property
    def gap(self) -> float:
        """The points a round that the strategy gives up. With no mistake, that is exactly 0."""
        return self.best.net - self.chances.net if self.mistakes else 0.0

    def __str__(self) -> str:
        shown, rest = self.mistakes[:_IN_A_REPORT], self.mistakes[_IN_A_REPORT:]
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
        net, count = self.chances.net, len(self.mistakes)
        return f"<Comparison net {net:+.4f}, gap {self.gap:.4f}, mistakes {count}>"


def compare(strategy: Strategy, rules: Rules = CLASSIC) -> Comparison:
    """Where a strategy loses to best play. Like `evaluate`, it is for one that looks at values.

    A wrong move costs the chance of meeting the hand, times what the move gives up if the rest
    of the round is played well. A later mistake is counted when it comes, so none counts twice.
    """
    win = push = best_win = best_push = 0.0
    wrong = []
    for solver, (view, chance, unseen, move, state) in whole_game(strategy, rules):
        could_win, could_push, should_hit = solver.best(state, unseen)
        if len(view.player.cards) == 2:
            best_win += chance * could_win
            best_push += chance * could_push
        if move is not Move.HIT:
            chances = solver.stand(state, unseen)
            win += chance * chances.win
            push += chance * chances.push
        if move and should_hit != (move is Move.HIT):
            cost = chance * abs(solver.gain_by_hitting(state, unseen))
            wrong.append((state.total, state.total != state.hard_total, view.up, move, cost))
    best = chances_of(best_win, best_push)
    return Comparison(chances_of(win, push), best, added_up(wrong), rules)


def added_up(wrong: Iterable[tuple[int, bool, int, Move, float]]) -> tuple[Mistake, ...]:
    """Wrong moves on single hands, as one mistake for each total, up card and move."""
    costs: dict[tuple[int, bool, int, Move], float] = {}
    for each in wrong:
        costs[each[:4]] = costs.get(each[:4], 0.0) + each[4]
    mistakes = (Mistake(*kind, cost) for kind, cost in costs.items() if cost)
    return tuple(sorted(mistakes, key=lambda mistake: -mistake.cost))
