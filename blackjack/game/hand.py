"""A hand of cards and its total."""

from dataclasses import dataclass
from functools import cached_property

from blackjack.game.cards import Card, card_tuple
from blackjack.game.rules import CLASSIC, TARGET, Rules, check_rules


@dataclass(frozen=True)
class Hand:
    """Some cards, and the rules by which they are counted.

    >>> hand = Hand((Card(1, "S"), Card(7, "H")))
    >>> hand
    <Hand A 7 = soft 18>
    >>> hand.add(Card(9, "C"))
    <Hand A 7 9 = 17>
    """

    cards: tuple[Card, ...]
    rules: Rules = CLASSIC

    def add(self, card: Card) -> "Hand":
        """A new hand with one more card."""
        return Hand((*self.cards, card), self.rules)

    def first(self, count: int) -> "Hand":
        """This hand as it was when it held `count` cards."""
        return Hand(self.cards[:count], self.rules)

    @property
    def values(self) -> tuple[int, ...]:
        """What the cards are worth, lowest first and with an ace as 1."""
        return tuple(sorted(map(self.rules.value, self.cards)))

    @property
    def has_ace(self) -> bool:
        return any(card.is_ace for card in self.cards)

    @property
    def hard_total(self) -> int:
        """The total with every ace as 1."""
        return sum(map(self.rules.value, self.cards))

    @cached_property
    def total(self) -> int:
        """The best total: an ace counts 11 if the rules allow it and the hand does not bust."""
        return self.rules.total(self.hard_total, self.has_ace)

    @property
    def is_soft(self) -> bool:
        """Whether an ace is counting 11, and so can still drop to 1."""
        return self.total != self.hard_total

    @property
    def is_bust(self) -> bool:
        return self.total > TARGET

    @property
    def is_blackjack(self) -> bool:
        return len(self.cards) == 2 and self.total == TARGET

    @property
    def summary(self) -> str:
        """The cards and their total, such as `A 7 = soft 18`."""
        if not self.cards:
            return "of no cards"
        if self.is_soft and not self.is_blackjack:
            return f"{self} = soft {self.total}"
        return f"{self} = {self.total}"

    def __len__(self) -> int:
        return len(self.cards)

    def __str__(self) -> str:
        return " ".join(self.rules.label(card) for card in self.cards)

    def __repr__(self) -> str:
        return f"<Hand {self.summary}>"

    def __post_init__(self) -> None:
        check_rules(self.rules)
        # A frozen dataclass can set its own fields only through `object.__setattr__`.
        object.__setattr__(self, "cards", card_tuple(self.cards))
