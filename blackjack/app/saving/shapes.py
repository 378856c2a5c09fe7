"""What a record from outside may hold. The limits are the most that a player could reach."""

import re
from collections.abc import Sequence
from typing import Any

from blackjack.app.record.daily import DAILY_RULES, ROUNDS, day_of, is_day
from blackjack.app.record.mastery import MISSES_KEPT, TOP_LEVEL
from blackjack.app.record.record import LATEST, Record
from blackjack.app.record.rounds import POINT, RoundRecord
from blackjack.app.record.totals import Counts, Streaks
from blackjack.app.saving.checked_json import Each, Where, checked, impossible, write_json
from blackjack.app.saving.format_3 import Json, read_round, write_record
from blackjack.app.training.scheduler import QUESTIONS
from blackjack.errors import SaveError, SeedError
from blackjack.game.outcome import Result
from blackjack.game.rules import RULE_SETS
from blackjack.game.seed import read_seed
from blackjack.language import tr

MOST = 10**9  # rounds or answers: one a second for thirty years
MOST_TENS = 15_000  # one a day for forty years
_CHARACTERS = {"tallies": 400_000, "mastery": 1_200_000, "histories": 40_000, "streaks": 1000}


def _is_seed(text: str) -> bool:
    try:
        return len(text) <= 1000 and bool(read_seed(text))
    except SeedError:
        return False


def _in_order(item: object, most: int) -> Where:
    return Where([item], lambda items: len(items) <= most and items == sorted(items))


COUNT, TIME, COST = range(MOST + 1), range(LATEST + 1), range(2 * POINT * MOST + 1)
DAY, NAME = Where(str, is_day), Where(str, lambda name: len(name) <= 32)
CHOICE_COST, MOVES = range(2 * POINT + 1), Where(str, re.compile("h{0,20}s?").fullmatch)
SCORE = range(QUESTIONS + 1)

COUNT_LIMITS = Counts._make([COUNT] * 8 + [COST])
STREAK_LIMITS = Streaks._make([TIME, range(-MOST, MOST + 1), COUNT, COUNT, COUNT, COUNT])
COUNTS = Where(COUNT_LIMITS, lambda row: row[5] <= row[4] and row[7] <= row[6])  # best, of made
SKILL = (
    COUNT,
    COST,
    _in_order((TIME, NAME, CHOICE_COST), MISSES_KEPT),
    _in_order((TIME, DAY), 2 * TOP_LEVEL),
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
    """The fields of any round, finished or not."""
    checked(data, DEAL, path)
    rules = {DAILY_RULES} if day_of(read_seed(data["seed"])) else str
    checked(data, {"rules": rules, "hinted": [range(len(data["moves"]) + 1)]}, path)


def checked_round(data: Json, path: str, may_be_ungraded: bool = False) -> RoundRecord:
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
    counts, choices = Counts(*data["counts"]), sum(map(len, data["moves"]))
    is_too_many = counts.unaided + counts.hinted > choices or counts.cost > 2 * POINT * choices
    if is_too_many or counts.rounds != len(data["moves"]) or counts.blackjacks > ROUNDS:
        raise impossible(path + ".counts", data["counts"])


def check_sizes(record: Record) -> None:
    """Refuse a record that is too large, not counting its kept rounds' writers and tens."""
    writers = {each.writer for each in record.rounds}
    days = {each.daily_day for each in record.rounds}
    tallies = {name: it for name, it in record.subtotals.items() if name not in writers}
    parts = write_record(record) | {"tallies": tallies}
    too_large = [name for name, most in _CHARACTERS.items() if len(write_json(parts[name])) > most]
    if len(record.dailies.keys() - days) > MOST_TENS:
        too_large.append("daily")
    if too_large:
        # Translators: {name} is a part of a JSON file.
        raise SaveError(tr("{name} is larger than any player's could be.", name=repr(too_large[0])))


def capped(data: Json) -> Json:
    """So that playing on from a file that was at a limit gives a file that can be imported."""

    def cap(rows: Json, limits: Sequence[Any]) -> Json:
        def cap_row(row: Sequence[Any]) -> list[Any]:
            figures = (max(it[0], min(n, it[-1])) for n, it in zip(row, limits, strict=False))
            return [*figures, *row[len(limits) :]]

        return {name: cap_row(row) for name, row in rows.items()}

    return data | {
        "tallies": {name: cap(rows, COUNT_LIMITS) for name, rows in data["tallies"].items()},
        "streaks": cap(data["streaks"], STREAK_LIMITS),
        "mastery": {name: cap(rows, (COUNT, COST)) for name, rows in data["mastery"].items()},
    }
