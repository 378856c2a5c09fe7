"""Recognising a student's own names for things, such as `add_card` for `add` or "Ace" for "A".

The step that asks for the name fails, and says what to rename. The later steps then use the
student's name, so that the slip costs only one step.
"""

import inspect
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from blackjack.game.rules import Rules
from blackjack.marking.game.tables import SUITS, Face, face_of


class _Member(NamedTuple):
    arguments: int | None  # besides self, or None if it holds data
    words: str  # that often occur in other names for it, the likeliest first


_MEMBERS = {
    "rank": _Member(None, "rank face num name"),
    "suit": _Member(None, "suit"),
    "value": _Member(0, "val point worth score"),
    "cards": _Member(None, "cards deck pack pile list"),
    "shuffle": _Member(0, "shuffle mix"),
    "deal": _Member(0, "deal draw pop take get"),
    "add": _Member(1, "add receive take hit append"),
    "total": _Member(0, "total val score point sum count"),
    "is_bust": _Member(0, "bust over"),
    "play": _Member(1, "play turn draw"),
}

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANK_NUMBERS = {"a": 1, "one": 1, "14": 1, "t": 10, "j": 11, "q": 12, "k": 13}
for _number, _word in enumerate(_RANK_WORDS.split(), 1):
    _RANK_NUMBERS |= {_word: _number, str(_number): _number}
_SUITS_BY_INITIAL = dict(zip("cdhs♣♦♥♠", SUITS * 2, strict=True))


def other_name(owner: object, wanted: str) -> str | None:
    """The member that does the job of `wanted` in an object that has none of that name."""
    member = _MEMBERS[wanted]
    own = _own_names(owner)
    fitting = [name for name in own if _fits(owner, name, member)]
    for word in member.words.split():
        matching = [name for name in fitting if word in name.lower()]
        if matching:
            # A method such as get_value is likelier to be right than the attribute behind it.
            return max(matching, key=lambda name: _arguments(owner, name) is not None)
    if member.arguments == 1 and len(fitting) == 1:
        return fitting[0]
    close = get_close_matches(wanted, own, 1, 0.7)
    return close[0] if close else None


def _own_names(owner: object) -> list[str]:
    inherited_from_python: set[str] = set()
    for base in type(owner).__mro__:
        if base.__module__ in ("builtins", "collections"):
            inherited_from_python.update(vars(base))
    return [name for name in dir(owner) if name not in inherited_from_python and "__" not in name]


def _fits(owner: object, name: str, member: _Member) -> bool:
    arguments = _arguments(owner, name)
    if member.arguments == 0:
        return arguments in (0, None)  # a property will do for a method with no argument
    return arguments == member.arguments


def _arguments(owner: object, name: str) -> int | None:
    """How many arguments a method needs besides self, or None if this is not a method."""
    found = inspect.getattr_static(owner, name, None)
    if not inspect.isfunction(found):
        return None
    return found.__code__.co_argcount - len(found.__defaults__ or ()) - 1


def other_spellings(rules: Rules, theirs: Iterable[Face]) -> dict[Face, Face]:
    """The student's face for each of ours, given their whole deck. Empty if any is unknown."""
    spellings = {}
    for face in theirs:
        number = _RANK_NUMBERS.get(str(face.rank).lower())
        suit = _SUITS_BY_INITIAL.get(str(face.suit).lower()[:1])
        if number and suit:
            spellings[face_of(rules, number, suit)] = face
    return spellings if len(spellings) == 52 else {}
