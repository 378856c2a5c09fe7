"""Checked reading of JSON. Whatever the text, the answer is a value or a SaveError."""

import json
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from blackjack.errors import SaveError, quoted
from blackjack.language import tr, tr_later

MAX_DEPTH = 8
MAX_GROUPS = 100_000  # lists and objects; ten years of daily play make about 30,000
MAX_VALUES = 600_000
_TOO_COMPLEX = tr_later("It has too many values, digits or nested lists to be a record.")
_NOT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


def write_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def read_json(text: str) -> Any:
    _check_complexity(text)
    return _decode(text)


def _check_complexity(text: str) -> None:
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


def _decode(text: str) -> object:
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


@dataclass(frozen=True)
class Each:
    """The shape of an object with any names, whose values all have one shape."""

    shape: object


@dataclass(frozen=True)
class Where:
    """A shape, and a test that the value must also pass."""

    shape: object
    is_valid: Callable[[Any], object]


def checked(value: Any, shape: object, path: str = "") -> Any:
    """The value if it has the shape, or else a SaveError that names the place.

    A shape is a type, a range, a set of texts, a list of one shape, a tuple or a dict of shapes,
    an `Each` or a `Where`.
    """
    match shape:
        case range():
            is_valid = type(value) is int and value in shape  # not isinstance: true is no count
        case type():
            is_valid = type(value) is shape
        case set():
            is_valid = type(value) is str and value in shape
        case Where():
            is_valid = bool(shape.is_valid(checked(value, shape.shape, path)))
        case _:
            for place, part, its_shape in _parts(value, shape, path):
                checked(part, its_shape, (path + place).lstrip("."))
            return value
    if not is_valid:
        raise impossible(path, value)
    return value


def _parts(value: Any, shape: object, path: str) -> list[tuple[str, object, object]]:
    match shape, value:
        case list([item]), list():
            return [(f"[{n}]", part, item) for n, part in enumerate(value)]
        case tuple(items), list() if len(value) == len(items):
            places = [f".{name}" for name in getattr(items, "_fields", ())] or [""] * len(items)
            return list(zip(places, value, items, strict=True))
        case Each(item), dict():
            return [(f".{name}", part, item) for name, part in value.items()]
        case dict(fields), dict():
            if missing := [f"{path}.{name}".lstrip(".") for name in fields if name not in value]:
                # Translators: {name} is a place in a JSON file, such as rounds[2].result.
                raise SaveError(tr("{name} is missing.", name=quoted(missing[0], 60)))
            return [(f".{name}", value[name], item) for name, item in fields.items()]
    raise impossible(path, value)
