"""Readers for a total, such as `soft 18`, and for the two sides of `8 3, dealer 6`."""

import re
from itertools import pairwise
from typing import NamedTuple

from blackjack.errors import CardError, quoted
from blackjack.language import tr
from blackjack.notation.cards import GAP, refuse_unknown_words, two_meanings, words_of
from blackjack.notation.words import Word, read_words, suit_comes_first

_TOTAL = (
    r"(?i)(?:total )?(?:(?P<before>soft|s|hard|h) ?)?(?:total )?(?P<points>\d{1,4})"
    r"(?: total)?(?: ?(?P<after>soft|hard))?"
)
_SUIT_SIGNS = "♣♦♥♠"
_TOTAL_WORDS = ("soft", "hard", "total")
_SIDE_WORDS = ("you", "vs", "dealer")
# The orders that make sense, with `cards` for the cards or total of one side. Any other could be
# misread: in "10 for the dealer, I have 12", the first cards are not the player's.
_PLAYER_FIRST = (
    r"(you )?cards",
    r"(you )?cards (vs|dealer|vs dealer) cards",
    r"(you )?cards vs cards dealer",
)
_DEALER_FIRST = r"dealer cards (you|vs|vs you) cards"


class Total(NamedTuple):
    points: int
    is_soft: bool


def read_total(text: str) -> Total | None:
    """The total, if the text is one.

    One card is not a hand, so `12` and `h10` are totals. But `10 +` is a card, with more to come.
    """
    found = re.fullmatch(_TOTAL, " ".join(words_of(text)))
    if not found or text.rstrip().endswith("+"):
        return None
    kinds = {kind[0].lower() for kind in (found["before"], found["after"]) if kind}
    if len(kinds) > 1:
        return None  # both soft and hard
    return Total(int(found["points"]), is_soft="s" in kinds)


def split_position(typed: str) -> tuple[str, str | None]:
    """The player's hand, and the dealer's card if the text names one, both put into English.

    A word that does not fit where it stands raises an error that names it.
    """
    words = _without_fillers(read_words(typed.strip().strip("?¿\u061f\uff1f")))
    order: list[str] = []
    sides: list[list[Word]] = []
    for word in words:
        if word.meaning in _SIDE_WORDS:
            if order[-1:] != [word.meaning]:
                order.append(word.meaning)
        elif order[-1:] == ["cards"]:
            sides[-1].append(word)
        elif not _is_gap(word):
            order.append("cards")
            sides.append([word])

    if not order:
        return "", None
    if re.fullmatch(_DEALER_FIRST, " ".join(order)):
        return _hand(sides[1]), _up_card(sides[0])
    if not re.fullmatch("|".join(_PLAYER_FIRST), " ".join(order)):
        side_words = [word for word in words if word.meaning in _SIDE_WORDS]
        dealer_words = [word for word in side_words if word.meaning == "dealer"]
        raise _misplaced((dealer_words or side_words)[-1], words)
    hand = _hand(sides[0])
    up_card = _up_card(sides[1]) if len(sides) == 2 else None
    return hand, up_card


def _without_fillers(words: list[Word]) -> list[Word]:
    """Leave out articles and "has", but only where they cannot mean anything else.

    For example, the Portuguese "um" is an article in "um 7", but is an ace in "um e 7".
    """
    kept: list[Word] = []
    spelt = [index for index, word in enumerate(words) if not word.typed.isspace()]
    before = {index: words[earlier] for earlier, index in pairwise(spelt)}
    after = {index: words[later] for index, later in pairwise(spelt)}
    nothing = Word("", None)
    for index, word in enumerate(words):
        previous = before.get(index, nothing)
        following = after.get(index, nothing)
        if word.meaning == "has":
            if previous.meaning not in ("you", "dealer", "has"):
                raise _misplaced(word, words)
        elif word.meaning == "the":
            if _is_gap(following) or following.meaning in ("vs", "the", "has"):
                raise _misplaced(word, words)
        elif word.typed == "a" and word.meaning is None and not _is_gap(following):
            if not _is_article(previous, following, kept):
                kept.append(word)
        elif word.typed != ":" or previous.meaning not in (*_SIDE_WORDS, "has"):
            kept.append(word)
    return kept


def _is_article(previous: Word, following: Word, earlier: list[Word]) -> bool:
    """Whether an English "a" is an article, as in "against a 7", and not an ace."""
    sides = [word.meaning for word in earlier if word.meaning in _SIDE_WORDS]
    follows_a_side_word = previous.meaning in (*_SIDE_WORDS, "has")
    if follows_a_side_word and following.meaning not in ("vs", "you"):
        is_dealers_side = sides[-1] == "dealer" or (sides[-1] == "vs" and sides[0] != "dealer")
        if is_dealers_side:
            return True  # the dealer shows only one card
        raise two_meanings(f"a {following.typed}")
    if following.meaning == "dealer":
        raise two_meanings(f"a {following.typed}")
    return False


def _hand(words: list[Word]) -> str:
    text = _in_english(words)
    total_words = [word for word in words if word.meaning in _TOTAL_WORDS]
    if total_words and not read_total(text):
        raise _misplaced(total_words[0], words)
    return text


def _up_card(words: list[Word]) -> str:
    """The dealer's card. "10 points" is a 10, but 11 points could be an ace as well as a jack."""
    text = _in_english([word for word in words if word.meaning != "total"])
    is_its_points = re.fullmatch("[2-9]|10", " ".join(words_of(text)))
    for word in words:
        if word.meaning in ("soft", "hard") or (word.meaning == "total" and not is_its_points):
            raise _misplaced(word, words)
    return text


def _in_english(words: list[Word]) -> str:
    """The words as the card reader takes them."""
    text = ""
    for word in words:
        if word.meaning is None:
            text += word.typed
        elif word.meaning == "and":
            text += " , "
        else:
            text += f" {word.meaning} "
    text = " ".join(text.split())
    if suit_comes_first() and any(word.meaning in _SUIT_SIGNS for word in words if word.meaning):
        text = re.sub(f"([{_SUIT_SIGNS}]) ", r"\1", text)  # join each suit to its own rank
    return text


def _is_gap(word: Word) -> bool:
    """Whether this only separates other words, as a comma does."""
    if word.meaning:
        return word.meaning == "and"
    return re.fullmatch(f"{GAP}*", word.typed) is not None


def _misplaced(word: Word, among: list[Word]) -> CardError:
    """The error for a word that does not fit. An unknown word is the likelier fault, if any."""
    refuse_unknown_words("".join(" " if it.meaning else it.typed for it in among).replace(":", " "))
    return CardError(tr("It is not clear what {text} refers to here.", text=quoted(word.typed)))
