"""The record as one JSON file, to export and import."""

import json
from collections.abc import Mapping

from blackjack.errors import SaveError
from blackjack.record.daily import read_dailies, write_dailies
from blackjack.record.record import FORMAT, GAME, Record, check_format
from blackjack.record.rounds import Entry
from blackjack.record.totals import NO_TOTALS, add_all, read_totals, write_totals
from blackjack.saving.checked_json import Fields, read_json

MAX_BYTES = 4_000_000  # a full record, widely indented and in UTF-16, is about a quarter of this
MAX_ROUNDS = 2000
_STREAKS = ("streak", "best_streak", "worst_streak")


def write_backup(record: Record) -> str:
    return json.dumps(
        {
            "game": GAME,
            "format": FORMAT,
            "totals": write_totals(record.totals),
            "daily": write_dailies(record.dailies),
            "rounds": [entry.to_json() for entry in record.rounds],
        },
        indent=1,
    )


def write_set_aside(texts: Mapping[str, str]) -> str:
    """Saves that could not be read, each exactly as it was stored."""
    return json.dumps({"game": GAME, "set_aside": dict(texts)}, indent=1)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise SaveError(f"It is too large: {size:,} bytes, over the limit of {MAX_BYTES:,}.")


def read_backup(file: bytes) -> Record:
    """The record in a file, with every round replayed to check it, or a SaveError."""
    check_size(len(file))
    data = read_json(_decode(file))
    if not isinstance(data, dict) or data.get("game") != GAME:
        raise SaveError("It is JSON, but not a record exported from this game.")
    if "set_aside" in data:
        raise SaveError("It is a save that was set aside as unreadable, not an exported record.")
    fields = Fields(data, "The file")
    check_format(fields)
    record = Record(
        read_totals(fields.inside("totals")),
        _read_rounds(fields),
        read_dailies(fields.get("daily", dict)),
    )
    _check_totals(record)
    for daily in record.dailies.values():
        daily.rounds()
    return record


def _decode(file: bytes) -> str:
    try:
        text = file.decode(json.detect_encoding(file))
    except UnicodeDecodeError:
        raise SaveError("It is not text in UTF-8 or UTF-16.") from None
    if not text.strip():
        raise SaveError("It is empty.")
    return text


def _read_rounds(fields: Fields) -> tuple[Entry, ...]:
    listed = fields.get("rounds", list)
    if len(listed) > MAX_ROUNDS:
        raise fields.error("rounds", f"has more than {MAX_ROUNDS:,} rounds")
    entries: dict[str, Entry] = {}
    for number, data in enumerate(listed, 1):
        entry = Entry.from_json(data, f"Round {number}")
        if entry.seed in entries:
            raise SaveError(f"Round {number} is in the file twice.")
        if entry.costs is None:
            raise SaveError(f"Round {number} has no costs.")
        entries[entry.seed] = entry
    for number, entry in enumerate(entries.values(), 1):  # last, as it is the slow part
        try:
            entry.replay()
        except SaveError as error:
            raise SaveError(f"Round {number}: {error}") from error
    return tuple(entries.values())


def _check_totals(record: Record) -> None:
    for rules, least in add_all(NO_TOTALS, record.rounds).items():
        for name, value in least._asdict().items():
            if name not in _STREAKS and getattr(record.totals[rules], name) < value:
                raise SaveError(f"The {rules} total {name!r} is less than its rounds add up to.")
