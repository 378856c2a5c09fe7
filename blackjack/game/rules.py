"""The rules that differ from one table to another, and the three sets that come with the game."""

import json
from dataclasses import dataclass, replace

from blackjack.errors import RulesError, described
from blackjack.game.cards import RANKS, Card

TARGET = 21
# The fields of `Rules` that hold a number. Except for the name, the others are booleans.
NUMBER_FIELDS = {"dealer_stands_on": range(23), "decks": range(1, 9)}


@dataclass(frozen=True)
class Rules:
    """A set of rules. A variant is a copy with a change, not a subclass.

    >>> CLASSIC.dealer_hits(17)
    False
    >>> replace(CLASSIC, dealer_stands_on=18).dealer_hits(17)
    True
    """

    name: str
    numbered: bool  # cards read 1 to 13 and are worth their number
    soft_aces: bool  # an ace counts 11 unless that would bust the hand
    any_21_wins: bool  # 21 after a hit ends the round, as Blackjack does
    dealer_stands_on: int  # 0 for a dealer who never draws
    always_shows_hole: bool  # if not, the hole card is shown only when the result depends on it
    decks: int = 1
    dealer_blackjack_counts: bool = False  # it ties Blackjack, and beats every other hand
    dealer_peeks: bool = False  # the dealer's Blackjack ends the round at the deal
    dealer_hits_soft_17: bool = False
    stands_on_21: bool = False  # 21 after a hit is no decision: the dealer plays

    def value(self, card: Card) -> int:
        """What a card is worth, with an ace as 1."""
        if self.numbered or card.rank < 10:
            return card.rank
        return 10

    @property
    def values(self) -> range:
        """Every value that a card can have."""
        return range(1, 14 if self.numbered else 11)

    def label(self, card: Card) -> str:
        """How a card's rank is written."""
        return str(card.rank) if self.numbered else RANKS[card.rank - 1]

    def total(self, hard_total: int, has_ace: bool) -> int:
        """The best total of cards that add up to `hard_total` with every ace as 1."""
        # Two aces at 11 would make 22, so at most one of them counts 11.
        high_ace_fits = has_ace and self.soft_aces and hard_total + 10 <= TARGET
        return hard_total + 10 if high_ace_fits else hard_total

    def dealer_hits(self, total: int, is_soft: bool = False) -> bool:
        if is_soft and total == 17 and self.dealer_hits_soft_17:
            return True
        return total < self.dealer_stands_on

    @property
    def dealer_can_have_blackjack(self) -> bool:
        """Whether the dealer's 21 on two cards is Blackjack, and not an ordinary 21."""
        return self.dealer_blackjack_counts or self.dealer_peeks

    def __str__(self) -> str:
        """A preset and the changes to it, such as `casino,decks=2`. `read_rules` reads it back."""
        preset = RULE_SETS.get(self.name, CLASSIC)
        parts = [preset.name]
        for field, value in vars(self).items():
            if value != getattr(preset, field):
                if field == "name" or field in NUMBER_FIELDS:
                    parts.append(f"{field}={json.dumps(value, ensure_ascii=False)}")
                else:
                    parts.append(f"{field}={'yes' if value else 'no'}")
        return ",".join(parts)

    def __repr__(self) -> str:
        return f"<Rules {self}>"

    def __post_init__(self) -> None:
        for field, value in vars(self).items():
            check_rule(field, value)


def check_rule(field: str, value: object) -> None:
    """Raise an error unless the value is one that this field of `Rules` can hold."""
    if field == "name":
        fits = isinstance(value, str)
        wanted = "text"
    elif field in NUMBER_FIELDS:
        allowed = NUMBER_FIELDS[field]
        fits = type(value) is int and value in allowed
        wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
    else:
        fits = value in (True, False)
        wanted = "yes or no (True or False in Python)"
    if not fits:
        raise RulesError(f"The rule {field} must be {wanted}, not {described(value)}.")


def check_rules(rules: Rules) -> None:
    if not isinstance(rules, Rules):
        given = described(rules)
        raise RulesError(f"Give rules such as CLASSIC or read_rules('casino'), not {given}.")


CLASSIC = Rules(
    name="classic",
    numbered=False,
    soft_aces=True,
    any_21_wins=True,
    dealer_stands_on=17,
    always_shows_hole=True,
)
CASINO = replace(
    CLASSIC,
    name="casino",
    any_21_wins=False,
    decks=6,
    dealer_blackjack_counts=True,
    dealer_peeks=True,
    stands_on_21=True,
)
THIRTEEN = Rules(
    name="thirteen",
    numbered=True,
    soft_aces=False,
    any_21_wins=False,
    dealer_stands_on=0,
    always_shows_hole=False,
)
RULE_SETS = {rules.name: rules for rules in (CLASSIC, CASINO, THIRTEEN)}
