"""Checked reading of JSON. Whatever the text, the answer is a value or a SaveError."""

import json
import re
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from blackjack.errors import SaveError, quoted
from blackjack.record.daily import is_day

T = TypeVar("T")

MAX_DEPTH = 8
MAX_GROUPS = 100_000  # lists and objects; a full record has about 5,000
MAX_VALUES = 500_000
LARGEST = 10**24
_KINDS: dict[type, str] = {
    bool: "true or false",
    int: "a whole number, written in digits alone",
    str: "text",
    list: "a list",
    dict: "a JSON object",
}
_NOT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


def write_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def read_json(text: str) -> object:
    groups = text.count("[") + text.count("{")
    if groups > MAX_GROUPS or text.count(",") > MAX_VALUES:  # reading it would freeze the page
        raise SaveError("It holds far more values than a record does.")
    if groups > MAX_DEPTH:
        _limit_depth(text)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise SaveError(f"It is not JSON, or is cut short ({place}).") from None
    except SaveError:
        raise
    except ValueError:
        raise SaveError("It holds a number with too many digits.") from None


def _limit_depth(text: str) -> None:
    """Deep nesting would overflow the browser's stack, which Python cannot survive."""
    depth = 0
    for bracket in _NOT_BRACKETS.sub("", text):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise SaveError(f"It is nested more than {MAX_DEPTH} levels deep.")
        if depth <= 0:
            return  # the first value ends here, and the decoder reads no further


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data: dict[str, object] = {}
    for name, value in pairs:
        if name in data:
            raise SaveError(f"It gives {quoted(name)} twice in one place.")
        data[name] = value
    return data


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


class CheckedObject:
    """A JSON object whose fields are checked as they are taken. `where` names it in errors."""

    def __init__(self, data: object, where: str) -> None:
        if not isinstance(data, dict):
            raise SaveError(f"{where} is not a JSON object.")
        self.data: dict[str, Any] = data
        self._where = where

    def error(self, name: str, problem: str) -> SaveError:
        return SaveError(f"{self._where}: {quoted(name)} {problem}.")

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        if name not in self.data and default is None:
            raise self.error(name, "is missing")
        value = self.data.get(name, default)
        if type(value) is not kind:  # not isinstance: true is no count
            raise self.error(name, f"is not {_KINDS[kind]}")
        return value

    def is_null(self, name: str) -> bool:
        return self.data.get(name, "missing") is None

    def number(self, name: str, least: int = 0) -> int:
        value = self.get(name, int)
        if not least <= value <= LARGEST:
            raise self.error(name, "is out of range")
        return value

    def numbers(self, name: str, below: int) -> tuple[int, ...]:
        values = self.get(name, list)
        if not all(type(value) is int and 0 <= value < below for value in values):
            raise self.error(name, "holds something out of range")
        return tuple(values)

    def texts(self, name: str) -> tuple[str, ...]:
        values = self.get(name, list)
        if not {*map(type, values)} <= {str}:
            raise self.error(name, "holds something that is not text")
        return tuple(values)

    def row(self, name: str, length: int, least: int = 0) -> list[int]:
        values = self.get(name, list)
        if len(values) != length or {*map(type, values)} != {int}:
            raise self.error(name, f"is not {length} whole numbers")
        if min(values) < least or max(values) > LARGEST:
            raise self.error(name, "holds something out of range")
        return values

    def choice(self, name: str, choices: Collection[str]) -> str:
        value = self.get(name, str)
        if value not in choices:
            raise self.error(name, f"is not one of {', '.join(choices)}")
        return value

    def day(self, name: str) -> str:
        value = self.get(name, str)
        if not is_day(value):
            raise self.error(name, "is not a date like 2027-01-31")
        return value

    def inside(self, name: str) -> "CheckedObject":
        return CheckedObject(self.get(name, dict), f"{self._where}, {name}")

    def each(self, name: str, reader: "Callable[[CheckedObject, str], T]") -> dict[str, T]:
        """An object with any names, whose values are all read in one way."""
        inner = self.inside(name)
        return {key: reader(inner, key) for key in inner.data}
