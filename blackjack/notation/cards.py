"""The one reader for cards as people type them."""

import re
import unicodedata
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from blackjack.errors import CardError, described, quoted
from blackjack.game.cards import RANKS, SUITS, Card, check_copies
from blackjack.language import tr, tr_later

MAX_TEXT = 1000


class _Wanted(NamedTuple):
    """A card as it was typed."""

    rank: int
    suit: str  # empty if any suit will do


# A rank can be typed as it is printed (Q), as its number (12), or as T for 10.
_RANK_OF = {name: rank for rank, name in enumerate(RANKS, 1)}
_RANK_OF |= {str(rank): rank for rank in range(1, 14)}
_RANK_OF["T"] = 10

# The letter or number for each rank and suit that is spelt out.
_RANK_WORDS = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
_CODE_OF = dict(zip(_RANK_WORDS.split(), RANKS, strict=True))
_CODE_OF |= {"CLUB": "C", "DIAMOND": "D", "HEART": "H", "SPADE": "S"}
_CODE_OF |= {"CLUBS": "C", "DIAMONDS": "D", "HEARTS": "H", "SPADES": "S"}
_COURT = {
    1: tr_later("ace (A or 1)"),
    11: tr_later("jack (J or 11)"),
    12: tr_later("queen (Q or 12)"),
    13: tr_later("king (K or 13)"),
}
_UNKNOWN = tr_later(
    "Unknown card {text}: use A, 2-10, J, Q, K or 1-13, with or without a suit (C, D, H, S)."
)

# Suit signs, and the Cyrillic letters that look just like A and K.
_LETTER_OF_SIGN = str.maketrans("♣♦♥♠♧♢♡♤❤\u0410\u041a", "CDHSCDHSHAK")
# Invisible characters that phones and editors add, such as variation selectors and direction marks.
_INVISIBLE = r"[\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]"
_COMMAS = "\u060c\u061b\u3001\u3002\uff0c\uff1b"  # Arabic and Chinese commas and semicolons
# What may stand between cards. A full stop before a digit may not: 2.5 is a number.
GAP = rf"""(?i:[-\s,;+&/|()\[\]"'\u2010-\u2014\u2018-\u201d\u2212{_COMMAS}]|\.(?!\d)|\band\b)"""
_RANK = r"(?P<rank>\d++|[AJQKT])"
_SUIT = r"(?P<suit>[CDHS])"
# All the cards in one word must have the same style, so that "jacks" is not read as J, AC and KS.
_STYLES = (_RANK + "(?P<suit>)", _RANK + _SUIT, _SUIT + _RANK)


def read_cards(text: str, decks: int = 1) -> tuple[Card, ...]:
    """Read text such as `"K♠ 10h, a-13"`, `"A7"` or `"ace of hearts"`.

    A card with no suit takes the first unused one. No card may come more often than `decks`.
    """
    if not isinstance(text, str):
        raise CardError(f"Give the cards as text, such as 'K Q', not {described(text)}.")
    is_number = hasattr(decks, "__index__") or isinstance(decks, float)
    if not (is_number and decks >= 1):
        raise CardError(f"decks must be a number, 1 or more, not {described(decks)}.")
    wanted = _read_wanted(text)
    if not wanted:
        raise CardError(tr("No cards were given: write them like K 10 or KS 10H."))
    # Named suits are set aside first, so that in "K KC" the plain king is not a club.
    used = Counter(Card(rank, suit) for rank, suit in wanted if suit)
    check_copies(used.elements(), decks)
    _check_ranks(Counter(rank for rank, _ in wanted), decks)
    return tuple(
        Card(rank, suit) if suit else _take_least_used(rank, used) for rank, suit in wanted
    )


def without_last_card(text: str) -> str:
    """The text without its last card, or without its last word if it cannot be read."""
    with suppress(CardError):
        kept = _read_wanted(text)[:-1]
        for end in reversed(range(len(text))):
            with suppress(CardError):
                if _read_wanted(text[:end]) == kept:
                    return _trimmed(text[:end])
    gaps = list(re.finditer(GAP, _trimmed(text)))
    return _trimmed(text[: gaps[-1].start()]) if gaps else ""


def plain(text: str) -> str:
    """The text with any script's digits as 0 to 9, and no invisible or full-width characters."""
    if len(text) > MAX_TEXT:  # first, as normalising a long text can take many seconds
        too_long = tr_later("The cards are too long: {size} characters, over 1,000.")
        raise CardError(tr(too_long, size=len(text)))
    visible = re.sub(_INVISIBLE, "", unicodedata.normalize("NFKC", text))
    return re.sub(r"\d", lambda digit: str(int(digit[0])), visible)


def words_of(text: str) -> list[str]:
    """The words of the text, in plain characters and without what separates them."""
    return [word for word in re.split(GAP, plain(text)) if word]


def two_meanings(text: str) -> CardError:
    """The error for words that could be read as different cards."""
    return CardError(
        tr("{text} can mean two things: write each card, like A K 8.", text=quoted(text))
    )


def _trimmed(text: str) -> str:
    """The text without any separators at its end."""
    for gap in re.finditer(f"{GAP}+", text):
        if gap.end() == len(text):
            return text[: gap.start()]
    return text


def refuse_unknown_words(text: str) -> None:
    """Raise an error for the first word that is neither a card nor a number."""
    _, unknown = _cards_and_unknown_words(text)
    for word in unknown:
        if not re.fullmatch(r"(?i)[hs]?\d+", word):
            raise CardError(tr(_UNKNOWN, text=quoted(word)))


def _read_wanted(text: str) -> list[_Wanted]:
    wanted, unknown = _cards_and_unknown_words(text)
    for phrase in re.split(f"[,;{_COMMAS}]", text):
        _refuse_counting(phrase)
    if unknown:
        refuse_unknown_words(text)  # in "16 agianst 9", the fault is in the word, not the number
        raise CardError(tr(_UNKNOWN, text=quoted(unknown[0])))
    return wanted


def _cards_and_unknown_words(text: str) -> tuple[list[_Wanted], list[str]]:
    words = words_of(text)
    codes = [_as_code(word) for word in words]
    wanted: list[_Wanted] = []
    unknown = []
    for word, code, following in zip(words, codes, [*codes[1:], ""], strict=False):
        if code == "OF" and following in SUITS:
            continue
        if code in SUITS and wanted and not wanted[-1].suit:  # as in "K ♠"
            wanted[-1] = _Wanted(wanted[-1].rank, code)
        elif cards := _read_word(code):
            wanted += cards
        else:
            unknown.append(word)
    return wanted, unknown


def _refuse_counting(text: str) -> None:
    """Raise an error for "a king" or "two 8s", which may count cards rather than name them."""
    spelt = _RANK_WORDS.replace(" ", "|")
    counting = re.search(rf"(?i)\ba\s+(\d+|{spelt}|[JQK])\b|\b(two|three|four)\s+\w\d?'?s\b", text)
    if counting and re.search(rf"(?i)\b({spelt}|and|of)\b", text):
        raise two_meanings(counting[0])


def _as_code(word: str) -> str:
    """A word in capitals, with names and signs as letters: `king♠` is `KS`."""
    named = re.sub(r"\w+", lambda name: _CODE_OF.get(name[0], name[0]), word.upper())
    return named.translate(_LETTER_OF_SIGN)


def _read_word(code: str) -> list[_Wanted]:
    """One card or several, as in `10h6s`. Digits in a row are one number: `16` is not A 6."""
    for style in _STYLES:
        if re.fullmatch(f"(?:{style})+", code):
            cards = list(re.finditer(style, code))
            if all(card["rank"] in _RANK_OF for card in cards):
                return [_Wanted(_RANK_OF[card["rank"]], card["suit"]) for card in cards]
    return []


def _check_ranks(ranks: Counter[int], decks: int) -> None:
    for rank, copies in ranks.items():
        most = len(SUITS) * decks
        if copies > most:
            name = tr(_COURT[rank]) if rank in _COURT else rank
            # Translators: {rank} is a number, or a name such as "king (K or 13)".
            fifth = tr_later("There is a fifth {rank}: a deck has only four of each rank.")
            extra = tr_later("The {rank} is given {n} times: {decks} decks have only {most}.")
            text = fifth if decks == 1 else extra
            raise CardError(tr(text, rank=name, n=copies, decks=decks, most=most))


def _take_least_used(rank: int, used: Counter[Card]) -> Card:
    card = min((Card(rank, suit) for suit in SUITS), key=lambda card: used[card])
    used[card] += 1
    return card
