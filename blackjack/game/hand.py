"""A hand of cards and its total."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from blackjack.errors import CardError, described
from blackjack.game import outcome
from blackjack.game.cards import Card
from blackjack.game.rules import CLASSIC, Rules, check_rules


def checked_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Any run of cards as a tuple, or an error if it is something else."""
    if type(cards) is not tuple:
        if isinstance(cards, str) or not isinstance(cards, Iterable):
            raise CardError(f"Give cards, as from read_cards('K Q'), not {described(cards)}.")
        cards = tuple(cards)
    for card in cards:
        if not isinstance(card, Card):
            raise CardError(f"Give a Card, as from read_cards('K Q'), not {described(card)}.")
    return cards


@dataclass(frozen=True, init=False, repr=False)
class Hand:
    """Some cards, and the rules by which they are counted."""

    cards: tuple[Card, ...]
    rules: Rules
    hard_total: int = field(init=False, compare=False)  # with every ace as 1
    total: int = field(init=False, compare=False)

    def __init__(self, cards: Iterable[Card], rules: Rules = CLASSIC) -> None:
        check_rules(rules)
        cards = checked_cards(cards)
        hard_total, has_ace = 0, False
        for card in cards:
            value = rules.value(card)
            hard_total += value
            has_ace = has_ace or value == 1
        fields = self.__dict__  # a frozen dataclass refuses plain assignment, even here
        fields["cards"], fields["rules"] = cards, rules
        fields["hard_total"], fields["total"] = hard_total, rules.total(hard_total, has_ace)

    def add(self, card: Card) -> "Hand":
        """This hand with one more card."""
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
    def is_soft(self) -> bool:
        """Whether an ace is counting 11, and so can still drop to 1."""
        return self.total != self.hard_total

    @property
    def is_bust(self) -> bool:
        return outcome.is_bust(self.total)

    @property
    def is_blackjack(self) -> bool:
        return outcome.is_blackjack(self.total, len(self.cards))

    def __len__(self) -> int:
        return len(self.cards)

    def __str__(self) -> str:
        return " ".join(map(self.rules.label, self.cards))

    def __repr__(self) -> str:
        return f"<Hand {self.summary}>"

    @property
    def summary(self) -> str:
        """The cards and their total, such as `A 7 = soft 18`."""
        soft = "soft " if self.is_soft and not self.is_blackjack else ""
        return f"{self} = {soft}{self.total}" if self.cards else "of no cards"
