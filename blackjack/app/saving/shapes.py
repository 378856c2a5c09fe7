"""The validation rules for an imported record, as shapes for `checked`.

The limits are well above anything that a player could reach. They keep a made-up file from
freezing the page or filling the storage.
"""

import re
from collections.abc import Sequence
from typing import Any

from blackjack.app.record.daily import DAILY_RULES, ROUNDS, day_of, is_day
from blackjack.app.record.mastery import MISSES_KEPT, QUESTIONS, TOP_LEVEL
from blackjack.app.record.record import LATEST, Record
from blackjack.app.record.rounds import POINT, RoundRecord
from blackjack.app.record.totals import Counts, Streaks
from blackjack.app.saving.checked_json import Each, Where, checked, impossible, write_json
from blackjack.app.saving.format_3 import Json, read_round, write_record
from blackjack.errors import SaveError, SeedError
from blackjack.game.outcome import Result
from blackjack.game.rules import RULE_SETS
from blackjack.game.seed import read_seed
from blackjack.language import tr

MAX_COUNT = 10**9  # rounds or answers: one a second for thirty years
MAX_TENS = 15_000  # one a day for forty years
_MAX_CHARACTERS = {"tallies": 400_000, "mastery": 1_200_000, "histories": 40_000, "streaks": 1000}


def _is_seed(text: str) -> bool:
    try:
        return len(text) <= 1000 and bool(read_seed(text))
    except SeedError:
        return False


def _sorted_list(item: object, max_length: int) -> Where:
    return Where([item], lambda items: len(items) <= max_length and items == sorted(items))


def _has_possible_choices(row: list[int]) -> bool:
    counts = Counts(*row)
    return counts.unaided_best <= counts.unaided and counts.hinted_best <= counts.hinted


MAX_CHOICE_COST = 2 * POINT  # from a certain win to a certain loss

COUNT = range(MAX_COUNT + 1)
TIME = range(LATEST + 1)
COST = range(MAX_CHOICE_COST * MAX_COUNT + 1)
CHOICE_COST = range(MAX_CHOICE_COST + 1)
SCORE = range(QUESTIONS + 1)
DAY = Where(str, is_day)
NAME = Where(str, lambda name: len(name) <= 32)
MOVES = Where(str, re.compile("h{0,20}s?").fullmatch)

# These two hold a shape in each field, so that an error can name the field.
_count_limits: dict[str, Any] = dict.fromkeys(Counts._fields, COUNT) | {"cost": COST}
_streak_limits: dict[str, Any] = dict.fromkeys(Streaks._fields, COUNT) | {
    "at": TIME,
    "streak": range(-MAX_COUNT, MAX_COUNT + 1),
}
COUNT_LIMITS = Counts(**_count_limits)
STREAK_LIMITS = Streaks(**_streak_limits)

COUNTS = Where(COUNT_LIMITS, _has_possible_choices)
SKILL = (
    COUNT,
    COST,
    _sorted_list((TIME, NAME, CHOICE_COST), MISSES_KEPT),
    _sorted_list((TIME, DAY), 2 * TOP_LEVEL),
)
RECORD = {
    "tallies": Each(Each(COUNTS)),
    "histories": [str],
    "streaks": Each(STREAK_LIMITS),
    "daily": dict,
    "mastery": Each(dict),
    "scores": [(TIME, set(RULE_SETS), SCORE)],
    "rounds": list,
}
TEN_MOVES = Where([MOVES], lambda moves: len(moves) <= ROUNDS)
DEAL = {"rules": set(RULE_SETS), "seed": Where(str, _is_seed), "moves": MOVES}


def check_deal(data: Json, path: str) -> None:
    """Check the fields that every round has, whether it is finished or not."""
    checked(data, DEAL, path)
    if day_of(read_seed(data["seed"])):
        checked(data, {"rules": {DAILY_RULES}}, path)
    checked(data, {"hinted": [range(len(data["moves"]) + 1)]}, path)


def checked_round(data: Json, path: str, may_be_ungraded: bool = False) -> RoundRecord:
    """Check and read a finished round. This does not replay it."""
    check_deal(data, path)
    is_graded = not may_be_ungraded or data.get("costs") is not None
    choices = len(data["moves"])
    shape = {
        "day": DAY,
        "result": {result.value for result in Result},
        "costs": Where([CHOICE_COST], lambda it: len(it) == choices) if is_graded else type(None),
        "exceptions": [range(choices)],
        "is_blackjack": bool,
        "writer": NAME,
        "at": TIME,
    }
    return read_round(checked(data, shape, path))


def check_daily(day: str, data: Json) -> None:
    path = f"daily.{day}"
    checked(day, DAY, path)
    checked(data, {"moves": TEN_MOVES, "late": bool, "at": TIME, "counts": COUNTS}, path)
    counts = Counts(*data["counts"])
    choices = sum(len(moves) for moves in data["moves"])
    if (
        counts.rounds != len(data["moves"])
        or counts.blackjacks > ROUNDS
        or counts.unaided + counts.hinted > choices
        or counts.cost > MAX_CHOICE_COST * choices
    ):
        raise impossible(path + ".counts", data["counts"])


def check_sizes(record: Record) -> None:
    """Refuse a record that is too large.

    The writers and the daily tens of the kept rounds are not counted. Otherwise, playing on from a
    record at the limit would give an export that cannot be imported.
    """
    writers = {each.writer for each in record.rounds}
    days = {each.daily_day for each in record.rounds}
    tallies = {name: it for name, it in record.subtotals.items() if name not in writers}
    parts = write_record(record) | {"tallies": tallies}
    for name, max_characters in _MAX_CHARACTERS.items():
        if len(write_json(parts[name])) > max_characters:
            raise _too_large(name)
    if len(record.dailies.keys() - days) > MAX_TENS:
        raise _too_large("daily")


def _too_large(part: str) -> SaveError:
    # Translators: {name} is a part of a JSON file.
    return SaveError(lambda: tr("{name} is larger than any player's could be.", name=repr(part)))


def capped(data: Json) -> Json:
    """A record's JSON with every count held to its limit, so that any export can be imported."""
    return data | {
        "tallies": {name: _cap_rows(it, COUNT_LIMITS) for name, it in data["tallies"].items()},
        "streaks": _cap_rows(data["streaks"], STREAK_LIMITS),
        "mastery": {name: _cap_rows(it, (COUNT, COST)) for name, it in data["mastery"].items()},
    }


def _cap_rows(rows: Json, limits: Sequence[Any]) -> Json:
    """Hold the first values of each row to these ranges."""
    capped_rows = {}
    for name, row in rows.items():
        values = list(row)
        for place, limit in enumerate(limits):
            values[place] = max(limit[0], min(values[place], limit[-1]))
        capped_rows[name] = values
    return capped_rows
