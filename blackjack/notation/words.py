"""Finds the words in a typed hand, in English and in the page's language, and what they mean.

The words come from the language's catalogue, so the page can read whatever it writes. Every word
has a meaning, and none is simply dropped: `totals.py` checks that each one stands where it fits.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import Formatter
from typing import NamedTuple
from unicodedata import combining, normalize

from blackjack.language import Language, current, tr_later
from blackjack.notation.cards import plain, two_meanings

_ENGLISH = (
    "v=vs, vs=vs, versus=vs, against=vs, dealer=dealer, dealers=dealer, dealer's=dealer, "
    "i=you, me=you, my=you, you=you, player=you, has=has, have=has, shows=has, showing=has, "
    "the=the, an=the, soft=soft, hard=hard, total=total, points=total"
)
# Translators: not shown. Other words that players type for a hand, each with its meaning: vs,
# dealer, you (the player), has, the (any article), and, soft, hard, total, a card or a suit's sign.
_ALSO_TYPED = tr_later("versus=vs, points=total")
# What the page writes, and what the words in it mean.
_WRITTEN = {
    "soft {total}": "soft",
    "hard {total}": "hard",
    "total {total}": "total",
    "ace": "A",
    "jack": "J",
    "queen": "Q",
    "king": "K",
    "{rank} of clubs": "♣",
    "{rank} of diamonds": "♦",
    "{rank} of hearts": "♥",
    "{rank} of spades": "♠",
    "{cards} and {last}": "and",
}
_AGAINST = "{hand} against {up}"

_LETTER = r"[^\W\d_]"
# The "v" of `15vA` or `KQvsJ`, which no space sets apart from the cards.
_VS = "versus|against|vs|v"
_JOINED_VS = rf"(?i)(?<!{_LETTER})([AJQKTCDHS]*?)({_VS})([AJQKT][CDHS]?)?(?!{_LETTER})"


class Word(NamedTuple):
    """A piece of the typed text."""

    typed: str
    meaning: str | None  # None for cards, numbers, punctuation and unknown words


def read_words(typed: str) -> list[Word]:
    """Split a text into known words and the rest. The longest known phrase is always taken."""
    vocabulary = _vocabulary(current())
    text = re.sub(_JOINED_VS, r"\1 \2 \3", plain(typed).replace("\u2019", "'"))
    pieces = list(_pieces(text, vocabulary))
    words = []
    while pieces:
        length, meaning = _first_phrase(pieces, vocabulary)
        phrase = "".join(pieces[:length])
        del pieces[:length]
        if meaning is None:
            words.append(Word(phrase, None))
        elif length > 1 and {"A", "\u0410"} & set(phrase.split()):
            raise two_meanings(phrase)  # the capital could be an ace, or a word such as "the"
        else:
            words += [Word(phrase, each) for each in meaning.split()]
    return words


def suit_comes_first() -> bool:
    """Whether this language puts a card's suit before its rank, as Chinese does."""
    return not current().text("{rank} of clubs").startswith("{rank}")


@lru_cache(maxsize=1)
def _vocabulary(language: Language) -> dict[str, str]:
    """The meaning of each phrase, by its simplified spelling. A later source overrides."""
    phrases = _listed_phrases(_ENGLISH)
    for english, meaning in _WRITTEN.items():
        translation = language.text(english)
        if translation != english:  # the card reader knows the English names
            runs = [words for words, _ in _words_and_places(translation) if words]
            if not runs:
                continue
            first, *others = runs
            phrases.append((first, meaning))
            if "{total}" in english:  # Chinese also writes "points" after the number
                phrases += [(words, "total") for words in others]
    against = _words_and_places(language.text(_AGAINST))
    for index, (words, place) in enumerate(against):
        if place == "hand":
            phrases.append((words, "you"))
        elif place == "up":
            phrases.append((words, "dealer" if index == 0 else "vs"))
    phrases += _listed_phrases(language.text(_ALSO_TYPED))
    vocabulary = {_simplified(phrase): meaning for phrase, meaning in phrases}
    return {phrase: meaning for phrase, meaning in vocabulary.items() if phrase and meaning}


def _listed_phrases(entry: str) -> list[tuple[str, str]]:
    """The phrases and meanings in a text such as `contra=vs, frente a=vs`."""
    pairs = (pair.partition("=") for pair in entry.split(","))
    return [(phrase, meaning.strip()) for phrase, _, meaning in pairs]


def _words_and_places(template: str) -> list[tuple[str, str | None]]:
    """Each run of words in a template, with the name of the placeholder that follows it."""
    parts = Formatter().parse(_simplified(template))
    return [(" ".join(re.findall(r"\w+", words)), place) for words, place, _, _ in parts]


def _simplified(phrase: str) -> str:
    """A phrase in lower case, with single spaces and no accents."""
    letters = (sign for sign in normalize("NFD", phrase.lower()) if not combining(sign))
    return " ".join("".join(letters).split())


def _pieces(text: str, vocabulary: dict[str, str]) -> Iterator[str]:
    """The text's words, numbers, spaces and other characters, which join up to make the text."""
    # Chinese and Arabic have no letter case, and join words together.
    uncased = r"(?:[^\W\d_\x00-\u052f]|[\u064b-\u065f])+"
    cased = rf"(?:(?=[\x00-\u052f]){_LETTER}|[\u0300-\u036f])+(?:(?<=[rR])'[sS])?"
    for found in re.finditer(rf"(?P<uncased>{uncased})|{cased}|\d+|\s+|.", text):
        if found["uncased"]:
            yield from _known_words_in(found[0], vocabulary) or [found[0]]
        else:
            yield found[0]


def _known_words_in(run: str, vocabulary: dict[str, str]) -> list[str] | None:
    """Split a run of letters into known words, longest first, or return None if some are not."""
    longest = 2 * max(map(len, vocabulary))  # each letter may carry an accent
    words = []
    while run:
        starts = (run[:length] for length in range(min(len(run), longest), 0, -1))
        word = next((start for start in starts if _simplified(start) in vocabulary), None)
        if word is None:
            return None
        words.append(word)
        run = run.removeprefix(word)
    return words


def _first_phrase(pieces: list[str], vocabulary: dict[str, str]) -> tuple[int, str | None]:
    """How many of these pieces make the first phrase, and its meaning."""
    if pieces[0].isspace() or pieces[0] == "AS":  # the ace of spades, not Spanish for "ace"
        return 1, None
    for length in (5, 3, 1):  # up to three words, with the spaces between them
        phrase = "".join(pieces[:length])
        if phrase == phrase.strip() and _simplified(phrase) in vocabulary:
            return min(length, len(pieces)), vocabulary[_simplified(phrase)]
    return 1, None
