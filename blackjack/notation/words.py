"""A hand typed in the page's language, put into the English that the readers take.

The words come from the catalogue, so the page reads back whatever it writes.
"""

import re
from string import Formatter
from unicodedata import combining, normalize

from blackjack.language import current, tr_later
from blackjack.notation.cards import plain

# What the page writes, and what it means. Order counts: Arabic's queen begins with its king.
_WRITTEN = {
    "{hand} against {up}": "{hand} vs {up}",
    "soft {total}": "soft {total}",
    "hard {total}": "hard {total}",
    "total {total}": "{total}",
    "ace": "A",
    "jack": "J",
    "queen": "Q",
    "king": "K",
    "{rank} of clubs": "{rank}♣",
    "{rank} of diamonds": "{rank}♦",
    "{rank} of hearts": "{rank}♥",
    "{rank} of spades": "{rank}♠",
}
# Translators: not shown. Other words that players type for a hand, each with its meaning:
# vs, soft, hard, a card, a suit's sign, or nothing. They are replaced in this order.
_ALSO_TYPED = tr_later("versus=vs, points=")
_AND = "{cards} and {last}"  # last of all, as in Arabic it is one letter of many words
_PLACES = {"hand": ".*?", "up": ".*?", "total": r"\d+", "rank": r"\d+|[AJQK]"}
_ACCENTS = r"[\u0300-\u036f\u064b-\u065f]*+"
_LETTER = r"[^\W\d_]"


def in_english(typed: str) -> str:
    """Such as `A 7 vs 10` for `туз и 7 против 10`. A word that it does not know stays."""
    language = current()
    written = [(language.text(english), meaning) for english, meaning in _WRITTEN.items()]
    also = [pair.partition("=")[::2] for pair in language.text(_ALSO_TYPED).split(",")]
    text = normalize("NFD", " ".join(plain(typed).split()))  # accents apart from their letters
    for phrase, meaning in (*written, *also, (language.text(_AND), ",")):
        if phrase not in (*_WRITTEN, _AND, meaning):  # the readers know their own English
            text = _replaced(text, phrase, meaning)
    return normalize("NFC", " ".join(text.split()))


def _replaced(text: str, phrase: str, meaning: str) -> str:
    """The phrase is found whatever its case, accents, spaces and punctuation."""
    if not re.search(r"\w", re.sub(r"\{\w+\}", "", phrase)):
        return text  # with no word of its own, "{hand} / {up}" would match any two cards
    parts: list[str] = []
    bare = "".join(sign for sign in normalize("NFD", phrase) if not combining(sign))
    for words, place, _, _ in Formatter().parse(bare):
        parts += map(_word, re.findall(r"\w+", words))
        if place in _PLACES:
            parts.append(f"(?P<{place}>{_PLACES[place]})")
    pattern = r"[\s,:()]*+".join(parts)
    if "{hand}" in phrase:
        pattern = f"^{pattern}$"
    return re.sub(pattern, lambda it: f" {meaning.format_map(it.groupdict())} ", text, flags=re.I)


def _word(word: str) -> str:
    letters = "".join(letter + _ACCENTS for letter in word)
    if word.lower() == word.upper():  # Chinese and Arabic join one word to the next
        return letters
    return f"(?<!{_LETTER})(?!(?-i:AS)){letters}(?!{_LETTER})"  # AS stays the ace of spades
