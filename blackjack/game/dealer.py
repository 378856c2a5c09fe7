"""The dealer, who makes no choices and only follows the rules."""

from dataclasses import dataclass

from blackjack.game.cards import ALL_CARDS, Card
from blackjack.game.hand import Hand


@dataclass(frozen=True)
class Dealer:
    """The dealer with a hand: an up card, then the face-down hole card, then any draws.

    >>> dealer = Dealer(Hand((Card(9, "S"), Card(4, "H"))))
    >>> dealer.must_hit
    True
    >>> dealer.take(Card(5, "D")).must_hit
    False
    """

    hand: Hand

    def take(self, card: Card) -> "Dealer":
        return Dealer(self.hand.add(card))

    @property
    def must_hit(self) -> bool:
        rules = self.hand.rules
        if self.hand.is_blackjack and rules.dealer_can_have_blackjack:
            return False
        return rules.dealer_hits(self.hand.total, self.hand.is_soft)

    @property
    def peeks(self) -> bool:
        """Whether the dealer looks at the hole card because it could make Blackjack."""
        if not self.hand.rules.dealer_peeks:
            return False
        up_card = self.hand.first(1)
        return any(up_card.add(hole).is_blackjack for hole in ALL_CARDS)

    @property
    def shows_blackjack(self) -> bool:
        """Whether a peek finds Blackjack, which ends the round before the player moves."""
        return self.hand.rules.dealer_peeks and self.hand.is_blackjack
