"""The deck, and the shuffle that anyone can check with `sha256sum`."""

import os
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256

from blackjack.errors import CardError, SeedError
from blackjack.game.cards import ALL_CARDS, Card

MAX_SEED = 200


def read_seed(text: str) -> str:
    """The seed that this text means: trimmed and NFC-normalised."""
    seed = unicodedata.normalize("NFC", text.strip())
    if not seed:
        raise SeedError(f"The seed is empty: give 1 to {MAX_SEED} characters.")
    if len(seed) > MAX_SEED:
        raise SeedError(f"The seed is too long: {len(seed):,} characters, over {MAX_SEED}.")
    try:
        seed.encode()
    except UnicodeEncodeError:
        raise SeedError("The seed is not valid Unicode text.") from None
    return seed


def fingerprint(seed: str) -> str:
    """A promise of the seed that does not give it away: its SHA-256."""
    return sha256(seed.encode()).hexdigest()


@dataclass(frozen=True)
class Deck:
    """All 52 cards in dealing order: those in `top`, then the rest as `seed` shuffles them."""

    seed: str = field(repr=False)
    top: tuple[Card, ...] = field(default=(), repr=False)
    cards: tuple[Card, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        given = set(self.top)
        if len(given) < len(self.top):
            raise CardError("The same card is given twice: a deck has only one of each.")
        rest = sorted((card for card in ALL_CARDS if card not in given), key=self._place_of)
        # A frozen dataclass can fill in a derived field only this way.
        object.__setattr__(self, "cards", (*self.top, *rest))

    @classmethod
    def shuffled(cls, seed: str | None = None, top: Iterable[Card] = ()) -> "Deck":
        """The deck for a seed, or for 128 fresh random bits if there is none."""
        return cls(os.urandom(16).hex() if seed is None else read_seed(seed), tuple(top))

    def _place_of(self, card: Card) -> bytes:
        return sha256(f"{self.seed}:{card}".encode()).digest()
