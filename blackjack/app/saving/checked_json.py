"""Reading and validating JSON that cannot be trusted. Every failure is a SaveError."""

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
# Matches everything but the brackets that are outside strings.
_NOT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


def write_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def read_json(text: str) -> Any:
    _check_complexity(text)
    return _decode(text)


def _check_complexity(text: str) -> None:
    """Refuse a text with enough values to freeze the page, or enough nesting to crash it."""
    groups = text.count("[") + text.count("{")
    if groups > MAX_GROUPS or text.count(",") > MAX_VALUES:
        raise SaveError(lambda: tr(_TOO_COMPLEX))
    if groups <= MAX_DEPTH:
        return
    depth = 0
    for bracket in _NOT_BRACKETS.sub("", text):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise SaveError(lambda: tr(_TOO_COMPLEX))
        if depth <= 0:
            return  # the first value ends here, and the decoder reads no further


def _decode(text: str) -> object:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        raise SaveError(
            lambda: tr("It is not JSON, or is cut short (line {line}, column {column}).", **place)
        ) from None
    except SaveError:
        raise
    except ValueError:  # a number with thousands of digits
        raise SaveError(lambda: tr(_TOO_COMPLEX)) from None


def given_twice(name: str) -> SaveError:
    return SaveError(lambda: tr("It has {name} twice.", name=quoted(name)))


def impossible(path: str, value: object) -> SaveError:
    written = write_json(value)
    shown = written if len(written) <= 40 else written[:40] + "…"
    # Translators: {name} is a place in a JSON file, such as rounds[2].result.
    return SaveError(lambda: tr("{name} cannot be {value}.", name=quoted(path, 60), value=shown))


def _missing(path: str) -> SaveError:
    # Translators: {name} is a place in a JSON file, such as rounds[2].result.
    return SaveError(lambda: tr("{name} is missing.", name=quoted(path, 60)))


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = dict(pairs)
    if len(data) < len(pairs):
        times = Counter(name for name, _ in pairs)
        raise given_twice(max(times, key=lambda name: times[name]))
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
    """Return the value if it has the shape. Otherwise raise a SaveError that names the place.

    A shape is one of these, and they can be nested:

        bool, str, dict        a value of exactly that type
        range(21)              a whole number in the range
        {"win", "lose"}        one of these texts
        [shape]                a list of any length, whose items all have the shape
        (shape, shape)         a list with exactly these items
        {"name": shape}        an object with at least these fields
        Each(shape)            an object with any names, whose values all have the shape
        Where(shape, test)     a value with the shape, which also passes the test
    """
    match shape:
        case range():
            is_valid = type(value) is int and value in shape  # isinstance would accept True
        case type():
            is_valid = type(value) is shape
        case set():
            is_valid = type(value) is str and value in shape
        case Where():
            checked(value, shape.shape, path)
            is_valid = bool(shape.is_valid(value))
        case _:
            for place, part, its_shape in _parts(value, shape, path):
                checked(part, its_shape, (path + place).lstrip("."))
            return value
    if not is_valid:
        raise impossible(path, value)
    return value


def _parts(value: Any, shape: object, path: str) -> list[tuple[str, object, object]]:
    """The place, the value and the shape of each item of a list or an object."""
    match shape, value:
        case list([item]), list():
            return [(f"[{n}]", part, item) for n, part in enumerate(value)]
        case tuple(items), list() if len(value) == len(items):
            names = getattr(items, "_fields", None)  # a NamedTuple's names improve the message
            places = [f".{name}" for name in names] if names else [""] * len(items)
            return list(zip(places, value, items, strict=True))
        case Each(item), dict():
            return [(f".{name}", part, item) for name, part in value.items()]
        case dict(fields), dict():
            for name in fields:
                if name not in value:
                    raise _missing(f"{path}.{name}".lstrip("."))
            return [(f".{name}", value[name], item) for name, item in fields.items()]
    raise impossible(path, value)
