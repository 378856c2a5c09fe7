"""The playing cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from blackjack.errors import CardError, described
from blackjack.language import tr, tr_later

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S")


@dataclass(frozen=True)
class Card:
    """One of the 52 cards. What it is worth is up to the `Rules`.

    >>> Card(12, "H")
    <Card QH>
    """

    rank: int  # 1 (ace) to 13 (king)
    suit: str  # clubs, diamonds, hearts or spades, by first letter

    @property
    def is_ace(self) -> bool:
        return self.rank == 1

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"

    def __post_init__(self) -> None:
        is_whole_number = hasattr(self.rank, "__index__")  # NumPy's integers are accepted too
        if not (is_whole_number and self.rank in range(1, 14) and self.suit in SUITS):
            given = f"rank {described(self.rank)} and suit {described(self.suit)}"
            raise CardError(f"There is no card of {given}.")


ALL_CARDS = tuple(Card(rank, suit) for rank in range(1, 14) for suit in SUITS)


def card_tuple(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards as a tuple, which cannot change. Anything but cards is an error."""
    if not isinstance(cards, tuple):
        if isinstance(cards, str) or not isinstance(cards, Iterable):
            raise CardError(f"Give cards, as from read_cards('K Q'), not {described(cards)}.")
        cards = tuple(cards)
    for card in cards:
        if not isinstance(card, Card):
            raise CardError(f"Give a Card, as from read_cards('K Q'), not {described(card)}.")
    return cards


def check_copies(cards: Iterable[Card], decks: int) -> None:
    """Raise an error if a card comes more often than these decks hold it."""
    for card, copies in Counter(cards).items():
        if decks == 1 and copies > 1:
            raise CardError(tr("The card {card} is given twice: a deck has only one.", card=card))
        if copies > decks:
            text = tr_later("The card {card} is given {n} times: {decks} decks have only {decks}.")
            raise CardError(tr(text, card=card, n=copies, decks=decks))
