"""The deck, and the shuffle that anyone can check with `sha256sum`."""

import os
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from blackjack.errors import CardError, SeedError, described
from blackjack.game.cards import ALL_CARDS, Card
from blackjack.game.hand import checked_cards
from blackjack.game.rules import check_field

MAX_SEED = 200


def read_seed(text: str | int) -> str:
    """The seed that someone means by this text or whole number."""
    seed = _normalised(text)
    if len(seed) > MAX_SEED:
        raise SeedError(f"The seed is too long: {len(seed):,} characters, over {MAX_SEED}.")
    return seed


def _normalised(text: str | int) -> str:
    """Trimmed and in NFC, but of any length: `SEED/2` must be a seed wherever `SEED` is."""
    if not isinstance(text, str) and type(text) is not int:
        raise SeedError(
            f"A seed is text or a whole number, not {described(text)}. "
            "For a fresh seed or given cards, use Deck.shuffled() or Deck.shuffled(top=cards)."
        )
    seed = unicodedata.normalize("NFC", str(text).strip())
    if not seed:
        raise SeedError(f"The seed is empty: give 1 to {MAX_SEED} characters.")
    try:
        seed.encode()
    except UnicodeEncodeError:
        raise SeedError("The seed is not valid Unicode text.") from None
    return seed


def fresh_seed() -> str:
    """128 random bits from the system."""
    return os.urandom(16).hex()


def fingerprint(seed: str) -> str:
    """A promise of the seed that does not give it away: its SHA-256."""
    return sha256(seed.encode()).hexdigest()


@dataclass(frozen=True, init=False, repr=False)
class Deck:
    """One or more packs of 52 in dealing order: `top`, then the rest as `seed` shuffles them."""

    seed: str
    top: tuple[Card, ...]
    decks: int

    def __init__(self, seed: str | int, top: Iterable[Card] = (), decks: int = 1) -> None:
        check_field("decks", decks)
        top = checked_cards(top)
        _check_copies(top, decks)
        fields = self.__dict__  # a frozen dataclass refuses plain assignment, even here
        fields["seed"], fields["top"], fields["decks"] = _normalised(seed), top, decks

    @classmethod
    def shuffled(
        cls, seed: str | int | None = None, top: Iterable[Card] = (), decks: int = 1
    ) -> "Deck":
        """The deck for a seed, or for a fresh one if there is none."""
        return cls(fresh_seed() if seed is None else read_seed(seed), top, decks)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        places = {}
        given = Counter(self.top)
        for card in ALL_CARDS:
            name = f"{self.seed}:{card}"
            for copy in range(given.get(card, 0) + 1, self.decks + 1):
                places[sha256((name if copy == 1 else f"{name}:{copy}").encode()).digest()] = card
        return (*self.top, *(places[place] for place in sorted(places)))

    def card_at(self, place: int) -> Card:
        """A card by its place, from 0. Shuffling is slow, so it waits until `top` runs out."""
        return self.top[place] if place < len(self.top) else self.cards[place]

    def __repr__(self) -> str:
        return f"<Deck of {len(ALL_CARDS) * self.decks} cards>"


def _check_copies(cards: tuple[Card, ...], decks: int) -> None:
    repeats = len(cards) - len({(card.rank, card.suit) for card in cards})
    if repeats < decks:  # nearly always, and much quicker than counting each card
        return
    [(card, copies)] = Counter(cards).most_common(1)
    if decks == 1:
        raise CardError(f"The card {card} is given twice: a deck has only one of each.")
    if copies > decks:
        raise CardError(f"The card {card} is given {copies} times: {decks} decks have {decks}.")
