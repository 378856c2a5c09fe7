"""A hand of cards and its total."""

from dataclasses import dataclass, field
from functools import cached_property

from blackjack.game.cards import Card
from blackjack.game.rules import CLASSIC, TARGET, Rules


@dataclass(frozen=True)
class Hand:
    """Some cards, and the rules by which they are counted."""

    cards: tuple[Card, ...]
    rules: Rules = field(default=CLASSIC, repr=False)

    def add(self, card: Card) -> "Hand":
        """This hand with one more card."""
        return Hand((*self.cards, card), self.rules)

    def first(self, count: int) -> "Hand":
        """This hand as it was when it held `count` cards."""
        return Hand(self.cards[:count], self.rules)

    @cached_property
    def hard_total(self) -> int:
        """The total with every ace as 1."""
        return sum(map(self.rules.value, self.cards))

    @property
    def has_ace(self) -> bool:
        return any(card.is_ace for card in self.cards)

    @cached_property
    def total(self) -> int:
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
        return len(self) == 2 and self.total == TARGET

    def __len__(self) -> int:
        return len(self.cards)

    def __str__(self) -> str:
        return " ".join(map(self.rules.label, self.cards))
