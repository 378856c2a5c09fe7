"""The record as one JSON file, to export and import."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace

from blackjack.app.record.daily import Dailies
from blackjack.app.record.merging import latest_rounds, with_kept_rounds_counted
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import RoundRecord
from blackjack.app.saving import format_1, format_2, limits
from blackjack.app.saving.checked_json import (
    CheckedObject,
    check_complexity,
    decode,
    given_twice,
    write_json,
)
from blackjack.app.saving.storage import GAME
from blackjack.errors import SaveError
from blackjack.language import tr

MAX_BYTES = 4_000_000  # ten years of daily play come to under a third of this


def write_backup(record: Record) -> str:
    record = limits.capped(record)
    rounds = [format_2.write_round(each) for each in record.rounds]
    data = {"game": GAME, "format": format_2.FORMAT, **format_2.write_summary(record)}
    return write_json(data | {"rounds": rounds})


def write_set_aside(texts: Mapping[str, str]) -> str:
    """Saves that could not be read, each exactly as it was stored."""
    return json.dumps({"game": GAME, "set_aside": dict(texts)}, indent=1)


def check_size(size: int) -> None:
    if size == 0:
        raise SaveError(tr("It is empty."))
    if size > MAX_BYTES:
        raise SaveError(tr("It is too large: the limit is {limit} bytes.", limit=MAX_BYTES))


def read_in_steps(file: bytes) -> Iterator[float | Record]:
    """Read a file in short steps, replaying every round to check it, or raise SaveError.

    Each step gives the share that is done, and the last gives the record.
    """
    yield 0
    text = _text_of(file)
    check_complexity(text)
    yield 0
    fields = _fields_of(decode(text))
    is_current = format_2.read_format(fields) == format_2.FORMAT
    days = fields.inside("daily")
    steps = len(fields.get("rounds", list)) + 10 * len(days.data) + 1
    rounds: dict[str, RoundRecord] = {}
    for listed in fields.listed("rounds"):
        yield len(rounds) / steps
        finished = format_2.read_round(listed) if is_current else format_1.read_round(listed, 0)
        if finished.seed in rounds:
            raise given_twice(finished.seed)
        if not finished.is_graded:
            raise listed.error("costs")
        try:
            finished.check()
        except SaveError:
            raise listed.error("result") from None
        rounds[finished.seed] = finished
    dailies = Dailies()
    for day in days.data:
        yield (len(rounds) + 10 * len(dailies)) / steps
        dailies[day] = (format_2 if is_current else format_1).read_daily(days, day)
        dailies[day].rounds()
    yield 1
    if is_current:
        summary = format_2.read_summary(CheckedObject(fields.data | {"daily": {}}))
        record = replace(summary, dailies=dailies, rounds=tuple(rounds.values()))
    else:
        record = format_1.read_file(fields, list(rounds.values()), dailies)
    yield 1
    limits.check_figures(record)
    yield 1
    record = replace(record, rounds=latest_rounds(record.rounds, record.dailies))
    limits.check_sizes(record)
    yield with_kept_rounds_counted(record)


def _text_of(file: bytes) -> str:
    check_size(len(file))
    try:
        text = file.decode(json.detect_encoding(file))
    except UnicodeDecodeError:
        raise SaveError(tr("It is not text.")) from None
    check_size(len(text.strip()))
    return text


def _fields_of(data: object) -> CheckedObject:
    if not isinstance(data, dict) or data.get("game") != GAME:
        raise SaveError(tr("It is not a record exported from this game."))
    if "set_aside" in data:
        raise SaveError(
            tr("It is a save that was set aside as unreadable, not an exported record.")
        )
    return CheckedObject(data)
