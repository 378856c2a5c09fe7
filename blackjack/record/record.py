"""A player's whole record as one value, and the format it is saved in (docs/saves.md)."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack.errors import NewerSaveError
from blackjack.record.daily import Daily
from blackjack.record.rounds import Entry
from blackjack.record.totals import ByRules, rounds_in
from blackjack.saving.checked_json import Fields

GAME = "simple-blackjack"
FORMAT = 1
ROUNDS_KEPT = 1000


class Record(NamedTuple):
    totals: ByRules  # of every round ever played
    rounds: tuple[Entry, ...]  # the latest of them, oldest first
    dailies: Mapping[str, Daily]

    @property
    def size(self) -> int:
        return rounds_in(self.totals)


def check_format(fields: Fields) -> None:
    version = fields.number("format", least=1)
    if version > FORMAT:
        raise NewerSaveError(
            f"It is from a newer release (format {version}; this one reads format {FORMAT})."
        )
