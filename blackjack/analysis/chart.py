"""The solver run over the whole game: a strategy chart, and what best play wins overall."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TypedDict

from blackjack.analysis.solver import ROUNDING, WON, Chances, Odds, odds
from blackjack.game.cards import ALL_CARDS, Card
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.view import Move, View

_LOST = Chances(0.0, 0.0, 1.0)


class Cell(TypedDict):
    move: str
    unless: str  # the likeliest hand for which the other move is better, if there is one


class Row(TypedDict):
    hand: str
    cells: list[Cell]


class Chart(TypedDict):
    """Plain data, as the build writes it out for the page."""

    up_cards: list[str]
    rows: list[Row]
    whole_game: list[float]  # win, push, lose


def chart(rules: Rules) -> Chart:
    """Each cell averages the hands of its total by how often best play meets them."""
    up_cards = _by_value(rules, ())
    rows: dict[tuple[bool, int], list[Cell]] = defaultdict(list)
    whole_game = [0.0, 0.0, 0.0]
    for up, up_chance in up_cards:
        met: dict[tuple[bool, int], list[tuple[float, Hand, Odds]]] = defaultdict(list)
        for hand, chance, answer in _hands_met(rules, up):
            if answer is None:
                chances = _LOST if hand.is_bust else WON
            else:
                met[hand.is_soft, hand.total].append((chance, hand, answer))
                chances = answer.hit if answer.best is Move.HIT else answer.stand
            if len(hand) == 2:
                for i, p in enumerate(chances):
                    whole_game[i] += up_chance * chance * p
        for row, hands in met.items():
            rows[row].append(_cell(hands))
    return {
        "up_cards": [rules.label(up) for up, _ in up_cards],
        "rows": [{"hand": _row_name(rules, *row), "cells": rows[row]} for row in sorted(rows)],
        "whole_game": whole_game,
    }


def _hands_met(rules: Rules, up: Card) -> Iterator[tuple[Hand, float, Odds | None]]:
    """Every hand that best play can hold, the chance that it does, and its odds if it plays on."""
    dealer = Hand((up,), rules)
    growing = [(Hand((), rules), 1.0)]
    while growing:
        grown: dict[tuple[int, ...], tuple[Hand, float]] = {}
        for hand, chance in growing:
            for card, p in _by_value(rules, (up, *hand.cards)):
                longer = hand.add(card)
                values = tuple(sorted(map(rules.value, longer.cards)))
                first, so_far = grown.get(values, (longer, 0.0))
                grown[values] = (first, so_far + chance * p)
        growing = []
        for hand, chance in grown.values():
            if len(hand) < 2:
                growing.append((hand, chance))
                continue
            view = View(hand, dealer)
            answer = None if view.is_over else odds(view)
            yield hand, chance, answer
            if answer and answer.best is Move.HIT:
                growing.append((hand, chance))


def _by_value(rules: Rules, seen: tuple[Card, ...]) -> list[tuple[Card, float]]:
    """One unseen card of each value, with the chance that the next card has that value."""
    gone = set(seen)
    alike: dict[int, list[Card]] = defaultdict(list)
    for card in ALL_CARDS:
        if card not in gone:
            alike[rules.value(card)].append(card)
    return [(cards[0], len(cards) / (52 - len(seen))) for cards in alike.values()]


def _cell(hands: list[tuple[float, Hand, Odds]]) -> Cell:
    gain = sum(chance * (answer.hit.net - answer.stand.net) for chance, _, answer in hands)
    move = Move.HIT if gain > ROUNDING else Move.STAND
    others = [(chance, hand) for chance, hand, answer in hands if answer.cost(move) > ROUNDING]
    if not others:
        return {"move": move.value, "unless": ""}
    _, likeliest = max(others, key=lambda other: other[0])
    return {"move": move.value, "unless": str(likeliest)}


def _row_name(rules: Rules, soft: bool, total: int) -> str:
    if not rules.soft_aces:
        return str(total)
    return f"{'Soft' if soft else 'Hard'} {total}"
