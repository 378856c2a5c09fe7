"""Whether a strategy has an exact score: its move must follow from the cards' values alone.

Exact scoring asks about each set of values once. This deals those hands again, as real rounds
with real suits and order, and the strategy must play them as it did before.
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
# Roughly the points that the other move would change, by total. A slip on 20 matters most.
_STAKES = {9: 0.6, 10: 0.7, 11: 0.7, 17: 0.4, 18: 0.8, 19: 1.2, 20: 1.6, 21: 2.0}
_USUAL_STAKE = 0.25


class ChosenMove(NamedTuple):
    """A strategy's move on a set of values, which it meets with this chance."""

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
            "So its move turns on suits, order, which ten-card it is, memory or chance."
        )
        super().__init__(f"This strategy has no exact score. {self.reason} Use simulate.")


def _played(view: View, move: Move) -> str:
    does = "hits" if move is Move.HIT else "stands on"
    return f"{does} {' '.join(map(str, view.player.cards))} against {view.dealer.cards[0]}"


def check_exact(ask: Callable[[View], Move], rules: Rules, answers: Sequence[ChosenMove]) -> None:
    """Raise `NotExactError` if a round is played otherwise. The rounds are always the same."""
    answers = sorted(answers, key=lambda it: (it.up, it.key))  # whoever asks, in whatever order
    rounds = _Rounds(rules, answers)
    showing = [Hand((card,), rules) for card in ALL_CARDS]
    for last in rounds.shuffled(_shared_out(answers)):
        values, expected = rounds.way_to(last)
        up, *places = rounds.deal(values)
        cards = tuple([ALL_CARDS[place] for place in places])
        for size, answer in enumerate(expected, 2):
            view = View(Hand(cards[:size], rules), showing[up])
            if ask(view) is not answer.move:
                raise NotExactError(answer, view)


class _Rounds:
    """Deals real cards for a set of values. A card is its place in `ALL_CARDS`, for speed."""

    def __init__(self, rules: Rules, answers: Sequence[ChosenMove]) -> None:
        self._rules = rules
        self._chance = Random(0).random  # the one method that is the same on every Python
        self._piles = {value: self._pile(value) for value in rules.values}
        self._hits = {(it.up, it.key): it for it in answers if it.move is Move.HIT}

    def shuffled(self, things: Iterable[T]) -> list[T]:
        chance = self._chance
        return sorted(things, key=lambda _: chance())

    def way_to(self, last: ChosenMove) -> tuple[list[int], list[ChosenMove]]:
        """The up card and an order in which the strategy comes to a hand, and its answers."""
        values = sorted(map(self._rules.value, last.view.player.cards))
        while True:
            order, way = self.shuffled(values), []
            for size in range(2, len(order)):
                if not (hit := self._hits.get((last.up, key_of(order[:size])))):
                    break
                way.append(hit)
            else:
                return [last.up, *order], [*way, last]

    def deal(self, values: list[int]) -> list[int]:
        cards: list[int] = []
        for value in values:
            card = next(self._piles[value])
            while card in cards and cards.count(card) == self._rules.decks:
                card = next(self._piles[value])
            cards.append(card)
        return cards

    def _pile(self, value: int) -> Iterator[int]:
        """All the cards of a value are dealt before each shuffle, so that luck leaves none out."""
        cards = [place for place, card in enumerate(ALL_CARDS) if self._rules.value(card) == value]
        while True:
            yield from self.shuffled(cards)


def _shared_out(answers: Sequence[ChosenMove]) -> Iterator[ChosenMove]:
    """A hand for each round. It gets more, the further its other move would shift the score."""
    weights = [it.chance * _STAKES.get(it.view.player.total, _USUAL_STAKE) for it in answers]
    each, owed = sum(weights) / ROUNDS, 0.5
    for answer, weight in zip(answers, weights, strict=True):
        times, owed = divmod(owed + weight / each, 1)
        yield from [answer] * int(times)
