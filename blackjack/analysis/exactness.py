"""Checks that a strategy has an exact score, which needs its move to depend on card values only.

Exact scoring asks a strategy about each set of values once. This module deals those hands again as
real rounds, with varied suits and order, and checks that the strategy plays them as before.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from blackjack.analysis.dealer_odds import key_of
from blackjack.errors import BlackjackError
from blackjack.game.cards import ALL_CARDS
from blackjack.game.hand import Hand
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.game.view import View

T = TypeVar("T")

ROUNDS = 15_000
# Roughly how many points depend on the move, by total. A wrong move on 20 matters more than one
# on 16, so it gets more of the rounds.
_STAKES = {9: 0.6, 10: 0.7, 11: 0.7, 17: 0.4, 18: 0.8, 19: 1.2, 20: 1.6, 21: 2.0}
_USUAL_STAKE = 0.25


class ChosenMove(NamedTuple):
    """A strategy's move on a set of values, and the chance that it meets them."""

    view: View
    up: int
    key: int  # `key_of` the player's values
    chance: float
    move: Move


class NotExactError(BlackjackError):
    """A strategy played two hands of the same values differently."""

    def __init__(self, first: ChosenMove, second: View) -> None:
        self.reason = (
            f"It {_played(first.view, first.move)}, but {_played(second, first.move.other)}. "
            "So its move depends on suits, order, which ten-card it is, memory or chance."
        )
        super().__init__(f"This strategy has no exact score. {self.reason} Use simulate.")


def _played(view: View, move: Move) -> str:
    does = "hits" if move is Move.HIT else "stands on"
    return f"{does} {' '.join(map(str, view.player.cards))} against {view.dealer.cards[0]}"


def check_exact(ask: Callable[[View], Move], rules: Rules, choices: Sequence[ChosenMove]) -> None:
    """Raise `NotExactError` if the strategy plays a real round differently from its choices.

    The rounds are the same on every run, whatever the order in which the choices are given.
    """
    choices = sorted(choices, key=lambda choice: (choice.up, choice.key))
    dealer = _TestDealer(rules, choices)
    showing = [Hand((card,), rules) for card in ALL_CARDS]
    for target, values in dealer.shuffled(_hands_to_test(choices)):
        order, expected = dealer.order_that_reaches(target, values)
        up, *indexes = dealer.deal([target.up, *order])
        cards = tuple([ALL_CARDS[index] for index in indexes])
        for size, choice in enumerate(expected, 2):
            view = View(Hand(cards[:size], rules), showing[up])
            if ask(view) is not choice.move:
                raise NotExactError(choice, view)


class _TestDealer:
    """Deals real cards for a set of values. For speed, a card is its index in `ALL_CARDS`."""

    def __init__(self, rules: Rules, choices: Sequence[ChosenMove]) -> None:
        self._rules = rules
        self._random = Random(0).random  # the only method that is the same on every Python
        self._piles = {value: self._pile(value) for value in rules.values}
        self._hits = {(it.up, it.key): it for it in choices if it.move is Move.HIT}

    def shuffled(self, items: Iterable[T]) -> list[T]:
        random = self._random
        return sorted(items, key=lambda _: random())

    def order_that_reaches(
        self, target: ChosenMove, values: Sequence[int]
    ) -> tuple[list[int], list[ChosenMove]]:
        """A random order in which the strategy hits up to this hand, and its moves on the way."""
        while True:
            order = self.shuffled(values)
            hits = []
            for size in range(2, len(order)):
                hit = self._hits.get((target.up, key_of(order[:size])))
                if hit is None:
                    break  # the strategy would stop short, so try another order
                hits.append(hit)
            else:
                return order, [*hits, target]

    def deal(self, values: list[int]) -> list[int]:
        cards: list[int] = []
        for value in values:
            card = next(self._piles[value])
            while card in cards and cards.count(card) == self._rules.decks:
                card = next(self._piles[value])
            cards.append(card)
        return cards

    def _pile(self, value: int) -> Iterator[int]:
        """An endless pile. Every card of the value is dealt before any comes again."""
        cards = [index for index, card in enumerate(ALL_CARDS) if self._rules.value(card) == value]
        while True:
            yield from self.shuffled(cards)


def _hands_to_test(choices: Sequence[ChosenMove]) -> list[tuple[ChosenMove, tuple[int, ...]]]:
    """A hand and its values for each round. Hands that weigh more in the score come more often."""
    weights = [it.chance * _STAKES.get(it.view.player.total, _USUAL_STAKE) for it in choices]
    weight_per_round = sum(weights) / ROUNDS
    hands = []
    left_over = 0.5  # the part of a round that is carried to the next hand
    for choice, weight in zip(choices, weights, strict=True):
        rounds, left_over = divmod(left_over + weight / weight_per_round, 1)
        if rounds:
            hands += [(choice, choice.view.player.values)] * int(rounds)
    return hands
