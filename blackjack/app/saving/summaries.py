"""The two large values of a stored record: its checkpoint, and what came from files."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from blackjack.app.record.record import Record
from blackjack.app.record.rounds import RoundRecord
from blackjack.app.saving import format_2
from blackjack.app.saving.checked_json import CheckedObject, read_json, write_json
from blackjack.app.saving.keys import Head
from blackjack.app.saving.storage import BufferedStorage

CHECKPOINT = "checkpoint"
IMPORTED = "imported"


class Checkpoint(NamedTuple):
    """The totals of the rounds played here, so that start-up need not read them all."""

    summary: Record  # its subtotals count only the rounds played here
    counted: frozenset[str]  # the names of those still stored

    def to_json(self) -> dict[str, object]:
        return format_2.write_summary(self.summary) | {"counted": " ".join(sorted(self.counted))}

    @classmethod
    def from_json(cls, data: object) -> "Checkpoint":
        fields = CheckedObject(data, CHECKPOINT)
        return cls(format_2.read_summary(fields), frozenset(fields.get("counted", str).split()))


@dataclass(frozen=True)
class Imported:
    """All that came from files, under one key so that an import is one write."""

    summary: Record
    rounds_json: str = "[]"  # left as text, since start-up has no use for the rounds

    @classmethod
    def of(cls, record: Record) -> "Imported":
        rounds = [format_2.write_round(each) for each in record.rounds]
        imported = cls(replace(record, rounds=()), write_json(rounds))
        vars(imported)["rounds"] = record.rounds  # no need to parse what was just written
        return imported

    def to_json(self) -> dict[str, object]:
        return format_2.write_summary(self.summary) | {"rounds": self.rounds_json}

    @classmethod
    def from_json(cls, data: object) -> "Imported":
        fields = CheckedObject(data, IMPORTED)
        return cls(format_2.read_summary(fields), fields.get("rounds", str))

    @cached_property
    def rounds(self) -> tuple[RoundRecord, ...]:
        fields = CheckedObject({"rounds": read_json(self.rounds_json)}, IMPORTED)
        return tuple(map(format_2.read_round, fields.listed("rounds")))

    @cached_property
    def text(self) -> str:
        return write_json(self.to_json())

    def store(self, storage: BufferedStorage, head: Head) -> None:
        """Write it at once, or raise StorageError."""
        storage.write_now(head.key(IMPORTED), self.text)
        storage.cache(head.key(IMPORTED), self)

    def mentions(self, text: str) -> bool:
        """Whether one of its rounds has this seed or writer. It is quicker than reading them."""
        return write_json(text) in self.rounds_json
