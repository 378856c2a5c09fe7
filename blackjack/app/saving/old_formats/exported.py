"""Converting an exported file of format 1 or 2."""

from dataclasses import replace

from blackjack.app.saving import shapes
from blackjack.app.saving.checked_json import Each, checked, read_json, write_json
from blackjack.app.saving.format_3 import Json, read_record, write_record
from blackjack.app.saving.old_formats import format_1
from blackjack.app.saving.old_formats.training import (
    SKILL,
    OldRecord,
    OldSkill,
    best_runs_in_kept_rounds,
    with_best_runs,
    with_training,
)

# Format 2 differs from format 3 in its skills, and has no drill scores or longest run.
_FORMAT_2 = {
    "tallies": shapes.RECORD["tallies"],
    "histories": shapes.RECORD["histories"],
    "daily": shapes.RECORD["daily"],
    "streaks": Each(tuple(shapes.STREAK_LIMITS[:-1])),
    "mastery": Each(Each(SKILL)),
}


def upgrade_file(data: Json) -> Json:
    """An old file's record as format 3 JSON. The caller checks it like any other file."""
    checked(data, {"rounds": list})
    old = _read_format_1_file(data) if data["format"] == 1 else _read_format_2_file(data)
    record = with_training(old.record, old.skills)
    record = with_best_runs(record, best_runs_in_kept_rounds(record))
    # Going through text turns the tuples into the lists that the checks expect.
    upgraded: Json = read_json(write_json(write_record(record)))
    return upgraded


def _read_format_1_file(data: Json) -> OldRecord:
    totals = format_1.read_totals(data)
    listed = data["rounds"]
    # The file lists only the latest rounds, so their numbers count back from the total.
    last_number = max(len(listed), sum(each.counts.rounds for each in totals.values()))
    first_number = last_number - len(listed) + 1
    rounds = tuple(
        format_1.read_round(each, first_number + n, f"rounds[{n}]") for n, each in enumerate(listed)
    )
    checked(data, {"daily": dict})
    old = format_1.convert(totals, rounds, last_number, format_1.read_tens(data["daily"]))
    return OldRecord(replace(old.record, rounds=rounds), old.skills)


def _read_format_2_file(data: Json) -> OldRecord:
    listed = data["rounds"]
    rounds = tuple(shapes.checked_round(each, f"rounds[{n}]") for n, each in enumerate(listed))
    old = read_format_2_record(data)
    return OldRecord(replace(old.record, rounds=rounds), old.skills)


def read_format_2_record(data: Json) -> OldRecord:
    """Everything but the rounds. Format 2 used these fields both in files and in storage."""
    checked(data, _FORMAT_2)
    for day, daily in data["daily"].items():
        shapes.check_daily(day, daily)
    skills = []
    for rules, rows in data["mastery"].items():
        for key, row in rows.items():
            skills.append((rules, key, OldSkill(*row)))
    record = read_record(data | {"mastery": {}, "rounds": [], "scores": []})
    return OldRecord(record, skills)
