"""A seed is the text from which a deck is shuffled."""

import unicodedata

from blackjack.errors import SeedError, described
from blackjack.language import tr

MAX_SEED = 200
_MOST_JOINED = 4  # Unicode normalisation (NFC) joins at most this many characters into one


def read_seed(given: str | int, longest: float = MAX_SEED) -> str:
    """The seed for a text or a whole number, trimmed and normalised so that it hashes alike."""
    if not isinstance(given, str) and type(given) is not int:
        raise SeedError(
            f"A seed is text or a whole number, not {described(given)}. "
            "For a fresh seed or given cards, use Deck.shuffled() or Deck.shuffled(top=cards)."
        )
    try:
        seed = str(given).strip()
        seed.encode()
    except UnicodeEncodeError:
        raise SeedError(tr("The seed is not valid Unicode text.")) from None
    except ValueError:
        raise SeedError("The seed is a number too long for Python to write.") from None
    if not seed:
        raise SeedError(tr("The seed is empty: give 1 to 200 characters."))
    if len(seed) <= longest * _MOST_JOINED:  # normalising a long text can take many seconds
        seed = unicodedata.normalize("NFC", seed)
    if len(seed) > longest:
        raise SeedError(tr("The seed is too long: {size} characters, over 200.", size=len(seed)))
    return seed
