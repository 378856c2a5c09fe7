"""The rules as a value. The round and the solver both ask it, so they cannot disagree."""

import json
from dataclasses import dataclass, fields, replace

from blackjack.errors import RulesError, described
from blackjack.game.cards import RANKS, Card

TARGET = 21
# The fields that hold a number, and what each allows. The others, but for the name, are yes or no.
NUMBER_FIELDS = {"dealer_stands_on": range(TARGET + 2), "decks": range(1, 9)}


@dataclass(frozen=True, repr=False)
class Rules:
    """A variant is a copy with a change: `replace(CLASSIC, dealer_stands_on=18)`."""

    name: str
    numbered: bool  # cards read 1 to 13 and are worth their number
    soft_aces: bool  # an ace counts 11 where that fits
    any_21_wins: bool  # 21 after a hit ends the round, as Blackjack does
    dealer_stands_on: int  # 0 for a dealer who never draws
    always_shows_hole: bool  # otherwise only when the result depends on it
    decks: int = 1
    dealer_blackjack_counts: bool = False  # it ties Blackjack, and beats every other hand
    dealer_peeks: bool = False  # the dealer's Blackjack ends the round at the deal
    dealer_hits_soft_17: bool = False
    stands_on_21: bool = False  # 21 after a hit is no decision: the dealer plays

    def __post_init__(self) -> None:
        for field in FIELDS:
            check_field(field, getattr(self, field))

    def value(self, card: Card) -> int:
        """What a card is worth, with an ace as 1."""
        return card.rank if card.rank < 10 or self.numbered else 10

    @property
    def values(self) -> range:
        """Every value that a card can have."""
        return range(1, 14 if self.numbered else 11)

    def label(self, card: Card) -> str:
        """How a card's rank is written."""
        return str(card.rank) if self.numbered else RANKS[card.rank - 1]

    def total(self, hard_total: int, has_ace: bool) -> int:
        """The best total of cards that add up to `hard_total` with every ace as 1."""
        # Two high aces would be 22, so at most one ever counts 11.
        high_ace_fits = has_ace and self.soft_aces and hard_total + 10 <= TARGET
        return hard_total + 10 if high_ace_fits else hard_total

    def dealer_hits(self, total: int, is_soft: bool = False) -> bool:
        return total < self.dealer_stands_on or (
            is_soft and total == 17 and self.dealer_hits_soft_17
        )

    def __str__(self) -> str:
        """A preset and the changes to it, such as `casino,decks=2`. `read_rules` reads it back."""
        preset = RULE_SETS.get(self.name, CLASSIC)
        changes = [
            f"{field}={_written(field, getattr(self, field))}"
            for field in FIELDS
            if getattr(self, field) != getattr(preset, field)
        ]
        return ",".join([preset.name, *changes])

    def __repr__(self) -> str:
        return f"<Rules {self}>"


FIELDS = tuple(field.name for field in fields(Rules))


def check_field(field: str, value: object) -> None:
    """Raise an error that names the field, unless it can hold this value."""
    if field == "name":
        fits, wanted = isinstance(value, str), "text"
    elif allowed := NUMBER_FIELDS.get(field):
        fits = type(value) is int and value in allowed
        wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
    else:
        fits, wanted = value in (True, False), "yes or no (True or False in Python)"
    if not fits:
        raise RulesError(f"The rule {field} must be {wanted}, not {described(value)}.")


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise RulesError(
            f"Give rules such as CLASSIC or read_rules('casino'), not {described(rules)}."
        )


def _written(field: str, value: object) -> str:
    if field == "name":
        return json.dumps(value, ensure_ascii=False)  # the quotes keep its capitals and commas
    if field in NUMBER_FIELDS:
        return str(value)
    return "yes" if value else "no"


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
