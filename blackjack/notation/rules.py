"""The reader for rules as text, such as `casino,decks=2,dealer_hits_soft_17=yes` or `2D H17`."""

import json
import re
from dataclasses import fields, replace
from typing import Any

from blackjack.errors import RulesError, described, quoted
from blackjack.game.rules import CASINO, NUMBER_FIELDS, RULE_SETS, Rules

_FIELDS = [field.name for field in fields(Rules)]
_ANSWERS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_NUMBER_WORDS = "one two three four five six seven eight"
_NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split(), 1)}
_NUMBERS |= {"single": 1, "double": 2}
_JOIN = r"[\s_-]++"
_QUOTED = r'"(?:\\.|[^"\\])*+"'
# One part of the text: a preset, a name, a field with its value, H17 or S17, or a number of decks.
_PART = rf"""(?ix)
         (?: (?P<preset> {"|".join(RULE_SETS)} )
           | name \s*+ = \s*+ (?P<name> {_QUOTED} | (?=[^,]) (?: [^,"]++ {_QUOTED} )*+ [^,]*+ )
           | (?P<field> {"|".join(_FIELDS).replace("_", _JOIN)} )
             (?: \s*+ [=:] \s*+ (?P<value> [^\s,;/]*+ ) )?
           | (?P<soft_17> [hs] ) [\s-]*+ 17
           | (?P<decks> \d++ | {"|".join(_NUMBERS)} ) [\s-]*+ (?: decks? | d )
         ) (?: [\s,;/]++ | \.?\s*+$ )
       | (?P<unknown> [^,=]++ | . )"""


def read_rules(text: str) -> Rules:
    """Read a preset's name and any changes to it. With no name, the changes are to `casino`."""
    if not isinstance(text, str):
        raise RulesError(f"Give the rules as text, such as 'casino', not {described(text)}.")
    values: dict[str, Any] = {}
    for part in re.finditer(_PART, re.sub(r"^[\s,\ufeff]+", "", text)):
        field, value = _read_part(part)
        if field in values:
            raise RulesError(f"The rule {field} is given twice: keep one, as in casino,decks=2.")
        values[field] = value
    if not values:
        raise _unknown("")
    preset: Rules = values.pop("set", CASINO)
    return replace(preset, **values)


def _read_part(part: re.Match[str]) -> tuple[str, object]:
    if part["preset"] and (preset := RULE_SETS.get(part["preset"].lower())):
        return "set", preset
    if part["name"]:
        return "name", _read_name(part["name"].strip())
    if part["soft_17"]:
        return "dealer_hits_soft_17", part["soft_17"].lower() == "h"
    if part["decks"]:
        return "decks", _NUMBERS.get(part["decks"].lower()) or _read_number(part["decks"])
    field = re.sub(_JOIN, "_", (part["field"] or "").lower())
    if field not in _FIELDS:
        raise _unknown(part[0].strip(), has_value=part.string.startswith("=", part.end()))
    if not (value := part["value"]):
        example = {"name": "ours", "decks": "2", "dealer_stands_on": "17"}.get(field, "yes")
        raise RulesError(f"The rule {field} has no value: write it like {field}={example}.")
    # A value of the wrong type is passed on as text, and `Rules` then says what is wrong with it.
    if field in NUMBER_FIELDS:
        return field, _read_number(value)
    return field, _ANSWERS.get(value.lower(), value)


def _read_number(text: str) -> int | str:
    return int(text) if re.fullmatch(r"[+-]?\d{1,9}", text) else text


def _read_name(text: str) -> object:
    try:
        return json.loads(text) if text.startswith('"') else text.lower()
    except ValueError:
        raise RulesError(f"The rule name has broken quotes: {quoted(text)}.") from None


def _unknown(text: str, has_value: bool = False) -> RulesError:
    if has_value:
        return RulesError(f"Unknown rule {quoted(text, 40)}: use {', '.join(_FIELDS)}.")
    return RulesError(
        f"Unknown rules {quoted(text)}: use {', '.join(RULE_SETS)}, "
        'or a variant such as "6D H17" or casino,decks=2.'
    )
