"""Cards, and the one reader for cards as people type them."""

import re
import unicodedata
from dataclasses import dataclass

from blackjack.errors import CardError, quoted

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S")
MAX_TEXT = 1000


@dataclass(frozen=True)
class Card:
    """One of the 52. What it is worth is up to the `Rules`."""

    rank: int  # 1 (ace) to 13 (king)
    suit: str  # C, D, H or S

    def __post_init__(self) -> None:
        if self.rank not in range(1, 14) or self.suit not in SUITS:
            raise CardError(f"There is no card of rank {self.rank!r} and suit {self.suit!r}.")

    @property
    def is_ace(self) -> bool:
        return self.rank == 1

    def __str__(self) -> str:
        """The card's code, such as `10H`. `read_cards` reads it back."""
        return RANKS[self.rank - 1] + self.suit


ALL_CARDS = tuple(Card(rank, suit) for rank in range(1, 14) for suit in SUITS)

_RANK_OF = {"T": 10} | {
    name: rank for rank, letter in enumerate(RANKS, 1) for name in (letter, str(rank))
}
# Phones add an invisible variation selector to a suit, and editors turn hyphens into dashes.
_PLAIN = str.maketrans(
    "♣♦♥♠♧♢♡♤\u2010\u2013\u2014\u2212", "CDHSCDHS----", "\ufe0e\ufe0f\ufeff\u200b"
)


def read_cards(text: str) -> tuple[Card, ...]:
    """Read text such as `"K♠ 10h, a-13"`. A card with no suit takes the first unused one."""
    if len(text) > MAX_TEXT:
        raise CardError(f"The cards are too long: {len(text):,} characters, over {MAX_TEXT:,}.")
    words = re.findall(r"[^\s,;-]+", unicodedata.normalize("NFKC", text).translate(_PLAIN))
    if not words:
        raise CardError("No cards were given: write them like K 10 or KS 10H.")
    wanted = [_read_word(word) for word in words]

    # Named suits are set aside first, so that in "K KC" the plain king is not a club.
    used: set[Card] = set()
    for card in (Card(rank, suit) for rank, suit in wanted if suit):
        if card in used:
            raise CardError(f"The card {card} is given twice: a deck has only one.")
        used.add(card)

    cards = []
    for word, (rank, suit) in zip(words, wanted, strict=True):
        card = Card(rank, suit) if suit else _first_unused(rank, used, word)
        used.add(card)
        cards.append(card)
    return tuple(cards)


def _read_word(word: str) -> tuple[int, str]:
    name = word.upper()
    rank, suit = (name[:-1], name[-1]) if name[-1] in SUITS else (name, "")
    if rank not in _RANK_OF:
        raise CardError(
            f"Unknown card {quoted(word)}: use A, 2-10, J, Q, K or 1-13, "
            "with or without a suit (C, D, H, S)."
        )
    return _RANK_OF[rank], suit


def _first_unused(rank: int, used: set[Card], word: str) -> Card:
    for suit in SUITS:
        if Card(rank, suit) not in used:
            return Card(rank, suit)
    raise CardError(f"There is a fifth {word.upper()}: a deck has only four of each rank.")
