"""The keys in storage, and the head that says which of them make up the record."""

import re
from functools import lru_cache
from typing import NamedTuple

from blackjack.app.saving.checked_json import CheckedObject
from blackjack.app.saving.format_2 import FORMAT, read_format

HEAD = "head"
SETTINGS = "settings"
OPEN = "open:"
NOTE = "note:"
RECORD = "record:"

_KEYS = 2500  # more than a full record has
_GENERATION = re.compile(RECORD + "([0-9]{1,24}):")
_ROUND = re.compile("(played|round):([0-9]{1,24}):([0-9a-f]{16})")


class Head(NamedTuple):
    """Which generation of keys is the record, and who writes to it.

    Erase and Replace fill the next generation, then switch to it by writing a new head.
    """

    generation: int
    writer: str
    inherited: dict[str, object] | None = None  # fields of the older head that it replaced

    def key(self, name: str = "") -> str:
        return f"{RECORD}{self.generation}:{name}"

    def to_json(self) -> dict[str, object]:
        ours = {"format": FORMAT, "generation": self.generation, "writer": self.writer}
        return ours | (self.inherited or {})

    @classmethod
    def from_json(cls, data: object) -> "Head":
        fields = CheckedObject(data, HEAD)
        writer = fields.text("writer") if read_format(fields) == FORMAT else ""
        return cls(fields.number("generation"), writer)


class RoundKey(NamedTuple):
    """The end of a finished round's key. Keys sort in the order of play."""

    at: int
    id: str
    kind: str = "played"

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.at:012}:{self.id}"

    @staticmethod
    def id_in(name: str) -> str:
        return name.rpartition(":")[2]

    @classmethod
    @lru_cache(maxsize=_KEYS)
    def parse(cls, name: str) -> "RoundKey | None":
        match = _ROUND.fullmatch(name)
        return cls(int(match[2]), match[3], match[1]) if match else None


@lru_cache(maxsize=_KEYS)
def generation_of(key: str) -> int:
    """Of a key of the record, and -1 for any other."""
    match = _GENERATION.match(key)
    return int(match[1]) if match else -1
