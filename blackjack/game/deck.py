"""The deck, and a shuffle that anyone can check with `sha256sum`."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from math import inf

from blackjack.game.cards import ALL_CARDS, Card, card_tuple, check_copies
from blackjack.game.rules import check_rule
from blackjack.game.seed import read_seed


@dataclass(frozen=True)
class Deck:
    """Cards in dealing order. The same seed always gives the same order.

    >>> Deck.shuffled("hello").cards[:4]
    (<Card 6D>, <Card 8S>, <Card QC>, <Card KC>)
    """

    seed: str
    top: tuple[Card, ...] = ()  # cards to deal first, before the shuffled ones
    decks: int = 1  # how many packs of 52 are shuffled together

    @classmethod
    def shuffled(
        cls, seed: str | int | None = None, top: Iterable[Card] = (), decks: int = 1
    ) -> "Deck":
        """The deck for a seed, or for a fresh one if there is none."""
        return cls(fresh_seed() if seed is None else read_seed(seed), card_tuple(top), decks)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The shuffle: the cards are sorted by a hash of the seed and the card's code."""
        by_hash = {}
        for card in ALL_CARDS:
            copies_on_top = self.top.count(card)
            for copy in range(copies_on_top + 1, self.decks + 1):
                name = f"{self.seed}:{card}" if copy == 1 else f"{self.seed}:{card}:{copy}"
                by_hash[fingerprint(name)] = card
        return self.top + tuple(by_hash[key] for key in sorted(by_hash))

    def __repr__(self) -> str:
        return f"<Deck of {len(self.cards)} cards>"

    def __post_init__(self) -> None:
        # A frozen dataclass can set its own fields only through `object.__setattr__`.
        # The seed's length is not limited here, because the game adds suffixes such as `/2`.
        object.__setattr__(self, "seed", read_seed(self.seed, longest=inf))
        object.__setattr__(self, "top", card_tuple(self.top))
        check_rule("decks", self.decks)
        check_copies(self.top, self.decks)


def fresh_seed() -> str:
    """128 random bits from the system."""
    return os.urandom(16).hex()


def fingerprint(text: str) -> str:
    """The text's SHA-256 hash, which identifies the text without revealing it."""
    return sha256(text.encode()).hexdigest()
