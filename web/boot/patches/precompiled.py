"""Lets the build compile the methods of dataclasses and named tuples.

The library writes those as text, and would compile each at every start.
"""

import collections
import dataclasses
import marshal
from types import CodeType

_code: dict[str, CodeType] = {}


def use(saved: bytes = marshal.dumps({})) -> None:
    """From now on, compile only a text that `saved` lacks."""
    _code.update(marshal.loads(saved))
    vars(dataclasses)["exec"] = lambda text, *scopes: exec(_compiled(text, "exec"), *scopes)
    vars(collections)["eval"] = lambda text, *scopes: eval(_compiled(text, "eval"), *scopes)


def save() -> bytes:
    return marshal.dumps(_code)


def _compiled(text: str, mode: str) -> CodeType:
    if text not in _code:
        _code[text] = compile(text, "<string>", mode)
    return _code[text]
