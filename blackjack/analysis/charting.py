"""The solver run over the whole game, to make a chart and a few rules of thumb."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from blackjack.analysis.chances import Chances, better_move, cost_of
from blackjack.analysis.chart import (
    MOST_CARDS,
    MOST_RULES,
    Cell,
    Chart,
    ExceptionHand,
    RuleOfThumb,
    Square,
    merged_rows,
    up_cards,
)
from blackjack.analysis.solver import best_play, solver_against
from blackjack.analysis.strategies import Strategy, evaluate_unchecked, hands_reached
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.game.view import View


class _Decision(NamedTuple):
    view: View
    frequency: float
    hit: Chances
    stand: Chances


def chart_for(rules: Rules) -> Chart:
    """The strategy chart for these rules. It takes a few seconds to work out."""
    whole_game = evaluate_unchecked(best_play, rules)
    short_hands = _decisions(_hit_while_short, rules)
    # Best play may never reach a cell that another player can.
    squares = {
        cell: square._replace(frequency=0.0) for cell, square in _squares(short_hands).items()
    } | best_squares(rules)
    exceptions = [hand for decision in short_hands if (hand := _exception(decision, squares))]
    thumbs = rules_of_thumb(rules, squares, MOST_RULES)
    return Chart(
        rules,
        squares,
        exceptions=tuple(hand for hand in exceptions if len(hand.values) == 2),
        longer_exceptions=frozenset(hand[:2] for hand in exceptions if len(hand.values) > 2),
        rules_of_thumb=thumbs,
        whole_game=whole_game,
    )


def best_squares(rules: Rules) -> dict[Cell, Square]:
    """The squares that best play reaches."""
    return _squares(_decisions(best_play, rules))


def chart_move(view: View) -> Move:
    """What the chart says for one hand. It is much quicker than making the whole chart."""
    cell = Cell.of(view)
    square = _column(best_play, view.rules, cell.up).get(cell)
    return (square or _column(_hit_while_short, view.rules, cell.up)[cell]).move


@cache
def _column(strategy: Strategy, rules: Rules, up: int) -> dict[Cell, Square]:
    return _squares(_decisions(strategy, rules, up))


def _hit_while_short(view: View) -> Move:
    return Move.HIT if len(view.player) < MOST_CARDS else Move.STAND


def _decisions(strategy: Strategy, rules: Rules, *only_against: int) -> list[_Decision]:
    """Every decision that a strategy meets, with the odds that the player would be told."""
    decisions = []
    for up in only_against or up_cards(rules):
        solver = solver_against(rules, up)
        for view, chance, unseen, move, _ in hands_reached(strategy, rules, up):
            if move:
                hit, stand = solver.hit_and_stand(view.player, unseen)
                frequency = chance * solver.passes_the_peek(unseen)
                decisions.append(_Decision(view, frequency, hit, stand))
    return decisions


def _squares(decisions: Iterable[_Decision]) -> dict[Cell, Square]:
    """A square for each cell: the average of its hands, weighted by how often they are met."""
    by_cell = defaultdict(list)
    for decision in decisions:
        by_cell[Cell.of(decision.view)].append(decision)
    squares = {}
    for cell, alike in sorted(by_cell.items()):
        weights = [decision.frequency for decision in alike]
        hit = _average([decision.hit for decision in alike], weights)
        stand = _average([decision.stand for decision in alike], weights)
        squares[cell] = Square(better_move(hit, stand), hit, stand, sum(weights))
    return squares


def _average(chances: list[Chances], weights: list[float]) -> Chances:
    return Chances(*(fmean(column, weights) for column in zip(*chances, strict=True)))


def _exception(decision: _Decision, squares: Mapping[Cell, Square]) -> ExceptionHand | None:
    view, _, hit, stand = decision
    charted = squares[Cell.of(view)].move
    cost = cost_of(charted, hit, stand)
    return ExceptionHand(view.player.values, view.up, charted.other, cost) if cost else None


def rules_of_thumb(
    rules: Rules, squares: Mapping[Cell, Square], most: int
) -> tuple[RuleOfThumb, ...]:
    """A rule for each row of the chart. While they are too many, the cheapest two to join are."""

    def best_rule(soft: bool, low: int, high: int) -> RuleOfThumb:
        gains = dict.fromkeys(up_cards(rules), 0.0)
        for cell, square in squares.items():
            if cell.soft == soft and low <= cell.total <= high:
                gains[cell.up] += square.frequency * (square.hit.net - square.stand.net)
        return RuleOfThumb(soft, low, high, tuple(up for up, gain in gains.items() if gain > 0))

    def loss(rule: RuleOfThumb) -> float:
        return sum(
            square.frequency * square.cost
            for cell, square in squares.items()
            if rule.covers(cell) and rule.move(cell) is not square.move
        )

    thumbs = []
    for soft, low, high, moves in merged_rows(rules, squares):
        hits = (up for up, move in zip(up_cards(rules), moves, strict=True) if move is Move.HIT)
        thumbs.append(RuleOfThumb(soft, low, high, tuple(hits)))
    while len(thumbs) > most:
        joins = []
        for place, (first, second) in enumerate(pairwise(thumbs)):
            if first.soft == second.soft:
                joined = best_rule(first.soft, first.low, second.high)
                joins.append((loss(joined) - loss(first) - loss(second), place, joined))
        _, place, joined = min(joins)
        thumbs[place : place + 2] = [joined]
    return tuple(thumbs)
