"""The playing cards."""

from dataclasses import dataclass

from blackjack.errors import CardError

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S")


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

    def __repr__(self) -> str:
        return f"<Card {self}>"


ALL_CARDS = tuple(Card(rank, suit) for rank in range(1, 14) for suit in SUITS)
