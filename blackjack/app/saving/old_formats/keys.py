"""Reading the keys of an old storage, so that a damaged key costs only what it held."""

import re
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, TypeVar

from blackjack.app.saving.checked_json import checked, read_json

T = TypeVar("T")

# Given a key, a block that catches a SaveError and sets that key's text aside.
SetAsideOnError = Callable[[str], AbstractContextManager[None]]


@dataclass(frozen=True)
class OldKeys:
    """The texts of a format 1 or 2 storage, by key."""

    texts: Mapping[str, str]
    set_aside_on_error: SetAsideOnError

    def read(self, key: str, reader: Callable[[Any], T]) -> T | None:
        """What `reader` makes of the key's JSON, or None if the key is missing or damaged."""
        if key in self.texts:
            with self.set_aside_on_error(key):
                return reader(read_json(self.texts[key]))
        return None

    def read_field(self, key: str, name: str, shape: object) -> Any:
        """One field of the key's JSON object, or None if the key is missing or damaged."""
        return self.read(key, lambda data: checked(data, {name: shape})[name])

    def matching(self, pattern: str) -> list[re.Match[str]]:
        matches = map(re.compile(pattern).fullmatch, self.texts)
        return [match for match in matches if match]
