"""The record as one JSON file, to export and import."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace

from blackjack.app.record.merging import latest_rounds, with_kept_rounds_counted
from blackjack.app.record.record import Record, latest_scores
from blackjack.app.saving import format_3, shapes
from blackjack.app.saving.checked_json import (
    checked,
    given_twice,
    impossible,
    read_json,
    write_json,
)
from blackjack.app.saving.format_3 import FORMAT, Json
from blackjack.app.saving.old_formats.exported import upgrade_file
from blackjack.app.saving.storage import GAME
from blackjack.errors import SaveError
from blackjack.language import tr

MAX_BYTES = 4_000_000  # ten years of daily play come to about a third of this


def write_backup(record: Record) -> str:
    data = shapes.capped(format_3.write_record(record))
    return write_json({"game": GAME, "format": FORMAT} | data)


def write_set_aside(texts: Mapping[str, str]) -> str:
    """A file of the texts that could not be read, each exactly as it was stored."""
    return json.dumps({"game": GAME, "set_aside": dict(texts)}, indent=1)


def check_size(size: int) -> None:
    if size == 0:
        raise SaveError(lambda: tr("It is empty."))
    if size > MAX_BYTES:
        raise SaveError(lambda: tr("It is too large: the limit is {limit} bytes.", limit=MAX_BYTES))


def read_in_steps(file: bytes) -> Iterator[float | Record]:
    """Read a file, replaying every round to check it. Raises SaveError if it is not valid.

    A large file takes seconds, so this is a generator and the page can draw between its steps.
    Each step yields the fraction that is done, and the last one yields the record.
    """
    yield 0
    data = _record_in(_text_of(file))
    yield 0
    if format_3.read_format(data) < FORMAT:
        data = upgrade_file(data)
    yield 0
    checked(data, shapes.RECORD)
    skills = sum(len(skills) for skills in data["mastery"].values())
    steps = len(data["rounds"]) + len(data["daily"]) + skills
    for done, _ in enumerate(_check_parts(data)):
        yield done / steps
    record = format_3.read_record(data)
    yield 1
    record = replace(
        record,
        rounds=latest_rounds(record.rounds, record.dailies),
        scores=latest_scores(record.scores),
    )
    shapes.check_sizes(record)
    yield 1
    yield with_kept_rounds_counted(record)


def _check_parts(data: Json) -> Iterator[object]:
    """Check the rounds, the daily tens and the skills, yielding after each one."""
    seeds = set()
    for number, listed in enumerate(data["rounds"]):
        path = f"rounds[{number}]"
        finished = shapes.checked_round(listed, path)
        if finished.seed in seeds:
            raise given_twice(finished.seed)
        seeds.add(finished.seed)
        try:
            yield finished.replay()
        except SaveError:
            raise impossible(path + ".result", listed["result"]) from None
    for day, daily in data["daily"].items():
        shapes.check_daily(day, daily)
        yield format_3.read_daily(day, daily).rounds()
    for rules, skills in data["mastery"].items():
        for key, skill in skills.items():
            yield checked(skill, shapes.SKILL, f"mastery.{rules}.{key}")


def _text_of(file: bytes) -> str:
    check_size(len(file))
    try:
        text = file.decode(json.detect_encoding(file))
    except UnicodeDecodeError:
        raise SaveError(lambda: tr("It is not text.")) from None
    check_size(len(text.strip()))
    return text


def _record_in(text: str) -> Json:
    data = read_json(text)
    if not isinstance(data, dict) or data.get("game") != GAME:
        raise SaveError(lambda: tr("It is not a record exported from this game."))
    if "set_aside" in data:
        raise SaveError(
            lambda: tr("It is a save that was set aside as unreadable, not an exported record.")
        )
    return data
