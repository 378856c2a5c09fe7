"""The record's values as JSON, and back again with every field checked (docs/saves.md)."""

import re
from dataclasses import replace

from blackjack.app.record.daily import DAILY_RULES, ROUNDS, Dailies, Daily, day_of, is_day
from blackjack.app.record.mastery import Skill
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import POINT, RoundRecord
from blackjack.app.record.totals import Counts, Streaks
from blackjack.app.saving.checked_json import LARGEST, CheckedObject
from blackjack.errors import NewerSaveError, SeedError
from blackjack.game.rules import RULE_SETS
from blackjack.game.seed import read_seed
from blackjack.game.view import Result
from blackjack.language import tr

FORMAT = 2
_MOVES = re.compile("h{0,20}s?")
_RESULTS = tuple(result.value for result in Result)


def read_format(fields: CheckedObject) -> int:
    version = fields.number("format", least=1)
    if version > FORMAT:
        raise NewerSaveError(tr("It is from a newer version of the game."))
    return version


def write_round(finished: RoundRecord) -> dict[str, object]:
    return vars(finished) | {"result": finished.result.value}


def read_round(fields: CheckedObject) -> RoundRecord:
    finished = read_outcome(fields)
    return replace(
        finished,
        exceptions=_read_choices(fields, "exceptions", len(finished.moves)),
        is_blackjack=fields.get("is_blackjack", bool),
        writer=fields.text("writer", lambda writer: len(writer) <= 32),
        at=fields.number("at"),
    )


def read_outcome(fields: CheckedObject) -> RoundRecord:
    """The fields that a finished round has in every format."""
    rules, seed, moves, hinted = read_deal(fields)
    costs = None if fields.is_null("costs") else fields.numbers("costs", below=2 * POINT + 1)
    if costs is not None and len(costs) != len(moves):
        raise fields.error("costs")
    result = Result(fields.choice("result", _RESULTS))
    return RoundRecord(rules, seed, moves, hinted, fields.day("day"), result, costs)


def read_deal(fields: CheckedObject) -> tuple[str, str, str, tuple[int, ...]]:
    """The rules, seed, moves and hints of a round, finished or not."""
    try:
        seed = read_seed(fields.text("seed"))
    except SeedError:
        raise fields.error("seed") from None
    moves = fields.text("moves", _MOVES.fullmatch)
    rules = fields.choice("rules", [DAILY_RULES] if day_of(seed) else RULE_SETS)
    return rules, seed, moves, _read_choices(fields, "hinted", len(moves) + 1)


def _read_choices(fields: CheckedObject, name: str, below: int) -> tuple[int, ...]:
    return tuple(sorted({*fields.numbers(name, below)}))


def write_summary(record: Record) -> dict[str, object]:
    """All of a record but its rounds."""
    return {
        "tallies": record.subtotals,
        "histories": sorted(record.histories),
        "streaks": record.streaks,
        "daily": {day: _write_daily(daily) for day, daily in record.dailies.items()},
        "mastery": record.mastery,
    }


def read_summary(fields: CheckedObject) -> Record:
    mastery = fields.each("mastery", lambda inner, rules: inner.each(rules, read_skill))
    return Record(
        subtotals=fields.each("tallies", lambda inner, writer: inner.each(writer, _read_counts)),
        histories=frozenset(fields.texts("histories")),
        streaks=fields.each("streaks", _read_streaks),
        dailies=Dailies(fields.each("daily", read_daily)),
        mastery={**Record().mastery, **mastery},
    )


def _read_counts(fields: CheckedObject, name: str) -> Counts:
    return checked_counts(Counts(*fields.row(name, len(Counts._fields))), fields, name)


def checked_counts(counts: Counts, fields: CheckedObject, name: str) -> Counts:
    if counts.unaided_best > counts.unaided or counts.hinted_best > counts.hinted:
        raise fields.error(name)
    return counts


def _read_streaks(fields: CheckedObject, rules: str) -> Streaks:
    streaks = Streaks(*fields.row(rules, len(Streaks._fields), least=-LARGEST))
    if min(streaks._replace(streak=0)) < 0:
        raise fields.error(rules)
    return streaks


def _write_daily(daily: Daily) -> dict[str, object]:
    return {"moves": daily.moves, "late": daily.late, "at": daily.begun_at, "counts": daily.counts}


def read_daily(dailies: CheckedObject, day: str) -> Daily:
    fields = dailies.inside(day)
    moves, counts = fields.texts("moves"), _read_counts(fields, "counts")
    if not is_daily(day, moves):
        raise dailies.error(day)
    if counts.rounds != len(moves):
        raise fields.error("counts")
    return Daily(day, moves, fields.get("late", bool), fields.number("at"), counts)


def is_daily(day: str, moves: tuple[str, ...]) -> bool:
    return is_day(day) and len(moves) <= ROUNDS and all(map(_MOVES.fullmatch, moves))


def read_skill(fields: CheckedObject, key: str) -> Skill:
    match fields.get(key, list):
        case [int(answers), int(level), str(day), int(misses), int(cost)] if all(
            0 <= number <= LARGEST for number in (answers, level, misses, cost)
        ) and (is_day(day) or (day == "" and level == 0)):
            return Skill(answers, level, day, misses, cost)
    raise fields.error(key)
