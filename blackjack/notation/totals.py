"""Readers for a total, such as `soft 18`, and for the two halves of `16 vs 10`."""

import re
from typing import NamedTuple

from blackjack.notation.cards import words_of
from blackjack.notation.words import in_english

_TOTAL = r"(?i)(?:(soft|s)|hard|h|total)? ?(\d{1,4})|(\d{1,4}) ?(?:(soft)|hard)"
_AGAINST = r"(?i)versus|against|vs\.?|v(?!e)\.?"  # not the "v" of "five" or "seven"
_ARTICLE = r"^(?:(?i:the )?(?i:dealer['\u2019]?s?)|an?) (?=\w)"  # in "a 10", "a" is no ace


class Total(NamedTuple):
    points: int
    is_soft: bool


def read_total(text: str) -> Total | None:
    """The total, if the text is one. One card is no hand, so `12` and `h10` are totals."""
    found = re.fullmatch(_TOTAL, " ".join(words_of(text)))
    return Total(int(found[2] or found[3]), bool(found[1] or found[4])) if found else None


def split_position(typed: str) -> tuple[str, str | None]:
    """The player's hand, and the dealer's card if the text names one. Both are in English."""
    hand, *named = re.split(_AGAINST, in_english(typed), maxsplit=1)
    return hand.strip(), re.sub(_ARTICLE, "", named[0].strip()) if named else None
