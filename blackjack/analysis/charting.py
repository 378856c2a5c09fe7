"""Runs the solver over the whole game to make a chart and a few rules of thumb."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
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
from blackjack.analysis.grades import NEAR_TIE
from blackjack.analysis.solver import best_play
from blackjack.analysis.strategies import ReachedHand, Strategy, hands_reached, total_chances
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.game.view import View


class _Decision(NamedTuple):
    view: View
    frequency: float
    hit: Chances
    stand: Chances


def chart_for(rules: Rules) -> Chart:
    """The strategy chart for these rules. It takes a second or two to work out."""
    reached = list(_hands_reached(best_play, rules))
    short_hands = _decisions(_hands_reached(_hit_while_short, rules))
    # Best play may never reach a cell that another player can. The short hands fill those in.
    squares = {
        cell: square._replace(frequency=0.0) for cell, square in _squares(short_hands).items()
    }
    squares.update(_squares(_decisions(reached)))
    exceptions = [hand for decision in short_hands if (hand := _exception(decision, squares))]
    return Chart(
        rules,
        squares,
        exceptions=tuple(hand for hand in exceptions if len(hand.values) == 2),
        longer_exceptions=frozenset(
            (hand.values, hand.up) for hand in exceptions if len(hand.values) > 2
        ),
        near_ties=frozenset(
            (decision.view.player.values, decision.view.up)
            for decision in short_hands
            if abs(decision.hit.net - decision.stand.net) < NEAR_TIE
        ),
        rules_of_thumb=rules_of_thumb(rules, squares, MOST_RULES),
        whole_game=total_chances(reached),
    )


def chart_move(view: View) -> Move:
    """What the chart says for one hand. It is much quicker than making the whole chart."""
    cell = Cell.of(view)
    column = _column(best_play, view.rules, cell.up)
    if cell not in column:
        column = _column(_hit_while_short, view.rules, cell.up)
    return column[cell].move


@cache
def _column(strategy: Strategy, rules: Rules, up: int) -> dict[Cell, Square]:
    return _squares(_decisions(hands_reached(strategy, rules, up)))


def _hit_while_short(view: View) -> Move:
    return Move.HIT if len(view.player) < MOST_CARDS else Move.STAND


def _hands_reached(strategy: Strategy, rules: Rules) -> Iterator[ReachedHand]:
    for up in up_cards(rules):
        yield from hands_reached(strategy, rules, up)


def _decisions(hands: Iterable[ReachedHand]) -> list[_Decision]:
    """The hands that leave a choice, with the odds that the player would be told."""
    decisions = []
    for hand in hands:
        if hand.move:
            hit, stand = hand.solver.hit_and_stand(hand.state, hand.unseen)
            frequency = hand.chance * hand.unseen.passes_the_peek()
            decisions.append(_Decision(hand.view, frequency, hit, stand))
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
    view = decision.view
    charted = squares[Cell.of(view)].move
    cost = cost_of(charted, decision.hit, decision.stand)
    return ExceptionHand(view.player.values, view.up, charted.other, cost) if cost else None


def rules_of_thumb(
    rules: Rules, squares: Mapping[Cell, Square], most: int
) -> tuple[RuleOfThumb, ...]:
    """One rule for each row of the chart, reduced to at most `most` rules.

    While there are too many, it joins the two neighbours that cost the fewest points to join.
    """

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

    found = []
    for row in merged_rows(rules, squares):
        moves = zip(up_cards(rules), row.moves, strict=True)
        hit_against = tuple(up for up, move in moves if move is Move.HIT)
        found.append(RuleOfThumb(row.soft, row.low, row.high, hit_against))
    while len(found) > most:
        joins = []
        for index, (first, second) in enumerate(pairwise(found)):
            if first.soft == second.soft:
                joined = best_rule(first.soft, first.low, second.high)
                joins.append((loss(joined) - loss(first) - loss(second), index, joined))
        _, index, joined = min(joins)
        found[index : index + 2] = [joined]
    return tuple(found)
