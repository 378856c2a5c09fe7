"""The keys in storage, and the head that says which of them make up the record."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from blackjack.errors import SaveError
from blackjack.saving import format_1
from blackjack.saving.checked_json import CheckedObject
from blackjack.saving.format_2 import FORMAT, read_format
from blackjack.saving.storage import ASIDE

HEAD = "head"
SETTINGS = "settings"
OPEN = "open:"
NOTE = "note:"
RECORD = "record:"

_GENERATION = re.compile(RECORD + "([0-9]{1,24}):")
_HEAD_SET_ASIDE = re.compile(f"({ASIDE}[0-9]+:){HEAD}")
_ROUND = re.compile("(played|round):([0-9]{1,24}):([0-9a-f]{16})")


class Head(NamedTuple):
    """Erase and Replace fill the next generation, then switch to it by writing this."""

    generation: int
    writer: str
    # What a format 1 head held. It stays, so that the upgrade is one write and needs no room.
    format_1: dict[str, object] | None = None

    def key(self, name: str = "") -> str:
        return f"{RECORD}{self.generation}:{name}"

    def to_json(self) -> dict[str, object]:
        ours = {"format": FORMAT, "generation": self.generation, "writer": self.writer}
        return ours | (self.format_1 or {})

    @classmethod
    def from_json(cls, data: object) -> "Head":
        """A head in format 1 has no writer yet."""
        fields = CheckedObject(data, "The save")
        writer = fields.get("writer", str) if read_format(fields) == FORMAT else ""
        if writer and "totals" not in fields.data:
            return cls(fields.number("generation"), writer)
        format_1.read_totals(fields)
        old = {"through": fields.number("through"), "totals": fields.get("totals", dict)}
        return cls(fields.number("generation"), writer, old)


class RoundKey(NamedTuple):
    """The end of a finished round's key. Keys sort in the order of play."""

    at: int
    id: str
    kind: str = "played"  # or "round" in format 1

    @property
    def is_format_1(self) -> bool:
        return self.kind == "round"

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.at:012}:{self.id}"

    @staticmethod
    def id_in(name: str) -> str:
        return name.rpartition(":")[2]

    @classmethod
    def parse(cls, name: str) -> "RoundKey | None":
        match = _ROUND.fullmatch(name)
        return cls(int(match[2]), match[3], match[1]) if match else None


def generation_of(key: str) -> int:
    """Of a key of the record, and -1 for any other."""
    match = _GENERATION.match(key)
    return int(match[1]) if match else -1


def batches_with_a_head(keys: Iterable[str]) -> list[str]:
    """The prefixes under which a whole save has been set aside."""
    return [match[1] for match in map(_HEAD_SET_ASIDE.fullmatch, keys) if match]


def check_id(in_key: str, of_seed: str) -> None:
    if in_key != of_seed:
        raise SaveError("A round's seed is not the one it was saved with.")
