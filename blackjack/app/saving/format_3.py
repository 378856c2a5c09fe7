"""The record as JSON, in the current format. docs/saves.md describes the fields.

These readers trust their input. A file is first validated against `shapes.py`, and a stored text
against its checksum.
"""

from typing import Any

from blackjack.app.record.daily import Dailies, Daily
from blackjack.app.record.mastery import DrillScore, Miss, Right, Skill
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import RoundRecord
from blackjack.app.record.totals import Counts, Streaks
from blackjack.app.saving.checked_json import checked
from blackjack.errors import NewerSaveError
from blackjack.game.outcome import Result
from blackjack.game.rules import RULE_SETS
from blackjack.game.seed import read_seed
from blackjack.language import tr

FORMAT = 3
Json = dict[str, Any]


def read_format(data: object) -> int:
    """The format of a file or a head. Raises NewerSaveError if this release cannot read it."""
    version: int = checked(data, {"format": range(1, 10**9)})["format"]
    if version > FORMAT:
        raise NewerSaveError(lambda: tr("It is from a newer version of the game."))
    return version


def write_record(record: Record) -> Json:
    return {
        "tallies": record.subtotals,
        "histories": sorted(record.histories),
        "streaks": record.streaks,
        "daily": {
            day: {"moves": it.moves, "late": it.late, "at": it.begun_at, "counts": it.counts}
            for day, it in record.dailies.items()
        },
        "mastery": {
            rules: {key: write_skill(skill) for key, skill in skills.items()}
            for rules, skills in record.mastery.items()
        },
        "scores": record.scores,
        "rounds": [write_round(each) for each in record.rounds],
    }


def read_record(data: Json) -> Record:
    return Record(
        subtotals={
            writer: {rules: Counts(*row) for rules, row in subtotal.items()}
            for writer, subtotal in data["tallies"].items()
        },
        histories=frozenset(data["histories"]),
        streaks={rules: Streaks(*row) for rules, row in data["streaks"].items()},
        dailies=Dailies({day: read_daily(day, daily) for day, daily in data["daily"].items()}),
        mastery={
            rules: {key: _read_skill(*row) for key, row in data["mastery"].get(rules, {}).items()}
            for rules in RULE_SETS
        },
        rounds=tuple(map(read_round, data["rounds"])),
        scores=tuple(DrillScore(*row) for row in data["scores"]),
    )


def write_round(finished: RoundRecord) -> Json:
    return finished._asdict() | {"result": finished.result.value}


def read_round(data: Json) -> RoundRecord:
    return RoundRecord(
        rules=data["rules"],
        seed=read_seed(data["seed"]),
        moves=data["moves"],
        hinted=tuple(data["hinted"]),
        day=data["day"],
        result=Result(data["result"]),
        costs=None if data["costs"] is None else tuple(data["costs"]),
        exceptions=tuple(data["exceptions"]),
        is_blackjack=data["is_blackjack"],
        writer=data["writer"],
        at=data["at"],
    )


def read_daily(day: str, data: Json) -> Daily:
    return Daily(day, tuple(data["moves"]), data["late"], data["at"], Counts(*data["counts"]))


def write_skill(skill: Skill) -> list[object]:
    return [skill.misses, skill.cost, skill.last_misses, skill.rights]


def _read_skill(misses: int, cost: int, last_misses: list[Any], rights: list[Any]) -> Skill:
    return Skill(
        misses=misses,
        cost=cost,
        last_misses=tuple(Miss(*row) for row in last_misses),
        rights=tuple(Right(*row) for row in rights),
    )
