"""An exported file. Format 2 has the fields of format 3, but for training."""

from dataclasses import replace

from blackjack.app.saving import shapes
from blackjack.app.saving.checked_json import Each, checked, read_json, write_json
from blackjack.app.saving.format_3 import Json, read_record, write_record
from blackjack.app.saving.old_formats.format_1 import (
    read_round_1,
    read_tens,
    read_totals,
    summary_of,
)
from blackjack.app.saving.old_formats.training import (
    SKILL,
    OldRecord,
    OldSkill,
    best_runs_in_kept_rounds,
    with_best_runs,
    with_training,
)
from blackjack.app.saving.shapes import checked_round


def upgrade_file(data: Json) -> Json:
    """An old file's record as format 3, which is still to be checked."""
    listed = checked(data, {"rounds": list})["rounds"]
    if data["format"] == 1:
        totals = read_totals(data)
        last = max(len(listed), sum(counts.rounds for counts, _ in totals.values()))
        first = last - len(listed) + 1
        rounds = [read_round_1(it, first + n, f"rounds[{n}]") for n, it in enumerate(listed)]
        summary = summary_of(
            totals, rounds, last, read_tens(checked(data, {"daily": dict})["daily"])
        )
    else:
        rounds = [checked_round(each, f"rounds[{n}]") for n, each in enumerate(listed)]
        summary = read_summary(data)
    record = with_training(replace(summary.record, rounds=tuple(rounds)), summary.skills)
    record = with_best_runs(record, best_runs_in_kept_rounds(record))
    upgraded: Json = read_json(write_json(write_record(record)))
    return upgraded


def read_summary(data: Json) -> OldRecord:
    old = {"streaks": Each(tuple(shapes.STREAK_LIMITS[:5])), "mastery": Each(Each(SKILL))}
    checked(data, {name: shapes.SUMMARY[name] for name in ("tallies", "histories", "daily")} | old)
    for day, daily in data["daily"].items():
        shapes.check_daily(day, daily)
    by_rules = data["mastery"].items()
    skills = [(rules, key, OldSkill(*row)) for rules, its in by_rules for key, row in its.items()]
    return OldRecord(read_record(data | {"mastery": {}, "rounds": [], "scores": []}), skills)
