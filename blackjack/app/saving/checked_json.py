"""Checked reading of JSON. Whatever the text, the answer is a value or a SaveError."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from typing import Any, TypeVar

from blackjack.app.record.daily import is_day
from blackjack.errors import SaveError, quoted
from blackjack.language import tr, tr_later

T = TypeVar("T")

MAX_DEPTH = 8
MAX_GROUPS = 100_000  # lists and objects; ten years of daily play make about 16,000
MAX_VALUES = 500_000
MAX_TEXT = 1000
LARGEST = 10**24
_TOO_COMPLEX = tr_later("It has too many values, digits or nested lists to be a record.")
_NOT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


def write_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def read_json(text: str) -> object:
    check_complexity(text)
    return decode(text)


def check_complexity(text: str) -> None:
    """Refuse so many values as would freeze the page, or nesting that would crash it."""
    groups, depth = text.count("[") + text.count("{"), 0
    if groups > MAX_GROUPS or text.count(",") > MAX_VALUES:
        raise SaveError(tr(_TOO_COMPLEX))
    for bracket in _NOT_BRACKETS.sub("", text) if groups > MAX_DEPTH else "":
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise SaveError(tr(_TOO_COMPLEX))
        if depth <= 0:
            return  # the first value ends here, and the decoder reads no further


def decode(text: str) -> object:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        raise SaveError(
            tr("It is not JSON, or is cut short (line {line}, column {column}).", **place)
        ) from None
    except SaveError:
        raise
    except ValueError:
        raise SaveError(tr(_TOO_COMPLEX)) from None


def given_twice(name: str) -> SaveError:
    return SaveError(tr("It has {name} twice.", name=quoted(name)))


def impossible(path: str, value: object) -> SaveError:
    written = write_json(value)
    shown = written if len(written) <= 40 else written[:40] + "…"
    # Translators: {name} is a place in a JSON file, such as rounds[2].result.
    return SaveError(tr("{name} cannot be {value}.", name=quoted(path, 60), value=shown))


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = dict(pairs)
    if len(data) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise given_twice(name)
    return data


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


class CheckedObject:
    """A JSON object whose fields are checked as they are read. `path` names it in errors."""

    def __init__(self, data: object, path: str = "") -> None:
        if not isinstance(data, dict):
            raise impossible(path, data)
        self.data: dict[str, Any] = data
        self.path = path

    def error(self, name: str) -> SaveError:
        if name in self.data:
            return impossible(self._path_to(name), self.data[name])
        # Translators: {name} is a place in a JSON file, such as rounds[2].result.
        return SaveError(tr("{name} is missing.", name=quoted(self._path_to(name), 60)))

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self.data.get(name, default)
        if type(value) is not kind:  # not isinstance: true is no count
            raise self.error(name)
        return value

    def is_null(self, name: str) -> bool:
        return self.data.get(name, "missing") is None

    def text(self, name: str, is_valid: Callable[[str], object] = lambda _: True) -> str:
        """A short text. Its size is checked before anything else is done with it."""
        value = self.get(name, str)
        if len(value) > MAX_TEXT or not is_valid(value):
            raise self.error(name)
        return value

    def choice(self, name: str, choices: Collection[str]) -> str:
        return self.text(name, choices.__contains__)

    def day(self, name: str) -> str:
        return self.text(name, is_day)

    def number(self, name: str, least: int = 0) -> int:
        value = self.get(name, int)
        if not least <= value <= LARGEST:
            raise self.error(name)
        return value

    def numbers(self, name: str, below: int) -> tuple[int, ...]:
        values = self.get(name, list)
        if not all(type(value) is int and 0 <= value < below for value in values):
            raise self.error(name)
        return tuple(values)

    def texts(self, name: str) -> tuple[str, ...]:
        values = self.get(name, list)
        if not {*map(type, values)} <= {str}:
            raise self.error(name)
        return tuple(values)

    def row(self, name: str, length: int, least: int = 0) -> list[int]:
        values = self.get(name, list)
        is_row = len(values) == length and {*map(type, values)} == {int}
        if not is_row or min(values) < least or max(values) > LARGEST:
            raise self.error(name)
        return values

    def inside(self, name: str) -> "CheckedObject":
        return CheckedObject(self.get(name, dict), self._path_to(name))

    def listed(self, name: str) -> "Iterator[CheckedObject]":
        for number, data in enumerate(self.get(name, list)):
            yield CheckedObject(data, f"{self._path_to(name)}[{number}]")

    def each(self, name: str, reader: "Callable[[CheckedObject, str], T]") -> dict[str, T]:
        """An object with any names, whose values are all read in one way."""
        inner = self.inside(name)
        return {key: reader(inner, key) for key in inner.data}

    def _path_to(self, name: str) -> str:
        return f"{self.path}.{name}" if self.path else name
