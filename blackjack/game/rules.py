"""The rules as a value. The round and the solver both ask it, so they cannot disagree."""

from dataclasses import dataclass

from blackjack.game.cards import RANKS, Card

TARGET = 21


@dataclass(frozen=True)
class Rules:
    """A variant is a copy with a change: `replace(CLASSIC, dealer_stands_on=18)`."""

    name: str
    numbered: bool  # cards read 1 to 13 and are worth their number
    soft_aces: bool  # an ace counts 11 where that fits
    any_21_wins: bool  # 21 after a hit ends the round, as Blackjack does
    dealer_stands_on: int  # 0 for a dealer who never draws
    always_shows_hole: bool  # otherwise only after Stand

    def value(self, card: Card) -> int:
        """What a card is worth, with an ace as 1."""
        return card.rank if self.numbered else min(card.rank, 10)

    def label(self, card: Card) -> str:
        """How a card's rank is written."""
        return str(card.rank) if self.numbered else RANKS[card.rank - 1]

    def total(self, hard_total: int, has_ace: bool) -> int:
        """The best total of cards that add up to `hard_total` with every ace as 1."""
        # Two high aces would be 22, so at most one ever counts 11.
        high_ace_fits = self.soft_aces and has_ace and hard_total + 10 <= TARGET
        return hard_total + 10 if high_ace_fits else hard_total

    def wins_at_once(self, total: int, after_hit: bool) -> bool:
        return total == TARGET and (self.any_21_wins or not after_hit)

    def dealer_hits(self, total: int) -> bool:
        return total < self.dealer_stands_on and total <= TARGET


CLASSIC = Rules(
    name="classic",
    numbered=False,
    soft_aces=True,
    any_21_wins=True,
    dealer_stands_on=17,
    always_shows_hole=True,
)
THIRTEEN = Rules(
    name="thirteen",
    numbered=True,
    soft_aces=False,
    any_21_wins=False,
    dealer_stands_on=0,
    always_shows_hole=False,
)
RULE_SETS = {rules.name: rules for rules in (CLASSIC, THIRTEEN)}
