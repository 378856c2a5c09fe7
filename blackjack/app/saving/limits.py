"""The most that a player could reach. A file with more is refused.

An export is capped at the same figures, so playing on from a file that was at a limit still
gives a file that can be imported.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from blackjack.app.record.daily import DAILY_RULES, Dailies
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import POINT
from blackjack.app.saving.checked_json import impossible, write_json
from blackjack.errors import SaveError
from blackjack.language import tr

MOST = 10**9  # rounds or answers: one a second for thirty years
LATEST = 864 * 10**13  # the last millisecond that a browser's clock can give
MOST_TENS = 15_000  # one a day for forty years
_LIMITS = {"at": LATEST, "cost": 2 * POINT * MOST}
_CHARACTERS = {"tallies": 400_000, "mastery": 400_000, "histories": 40_000, "streaks": 1000}


def check_figures(record: Record) -> None:
    def refuse(path: str, value: int, _: int) -> int:
        raise impossible(path, value)

    _within_limits(record, refuse)


def capped(record: Record) -> Record:
    return _within_limits(record, lambda _, value, limit: limit if value > 0 else -limit)


def check_sizes(record: Record) -> None:
    """Refuse a record that is too large, not counting its kept rounds' writers and tens."""
    writers = {each.writer for each in record.rounds}
    days = {each.daily_day for each in record.rounds}
    parts = {
        "tallies": {name: it for name, it in record.subtotals.items() if name not in writers},
        "mastery": record.mastery,
        "histories": list(record.histories),
        "streaks": record.streaks,
    }
    too_large = [name for name, part in parts.items() if len(write_json(part)) > _CHARACTERS[name]]
    if len(record.dailies.keys() - days) > MOST_TENS:
        too_large.append("daily")
    if too_large:
        # Translators: {name} is a part of a JSON file.
        raise SaveError(tr("{name} is larger than any player's could be.", name=repr(too_large[0])))


def _within_limits(record: Record, on_excess: Callable[[str, int, int], int]) -> Record:
    """The record, with `on_excess(path, value, limit)` for each figure over its limit."""

    def figure(path: str, value: Any, limit: int) -> Any:
        is_over = type(value) is int and abs(value) > limit
        return on_excess(path, value, limit) if is_over else value

    def walk(path: str, part: Any) -> Any:
        if isinstance(part, dict):
            return {name: walk(f"{path}.{name}", each) for name, each in part.items()}
        figures = part._asdict().items()
        return part._make(figure(f"{path}.{n}", it, _LIMITS.get(n, MOST)) for n, it in figures)

    streaks, dailies = walk("streaks", record.streaks), Dailies(record.dailies)
    last_round = min(record.last_at(DAILY_RULES), LATEST)
    for day, daily in record.dailies.items():
        *counted, cost = daily.counts  # a quick look first, as there may be thousands
        if daily.begun_at > last_round or max(counted) > MOST or cost > _LIMITS["cost"]:
            begun_at = figure(f"daily.{day}.at", daily.begun_at, last_round)
            counts = walk(f"daily.{day}.counts", daily.counts)
            dailies[day] = daily._replace(begun_at=begun_at, counts=counts)
    rounds = tuple(
        each if each.at <= LATEST else replace(each, at=figure(f"rounds[{n}].at", each.at, LATEST))
        for n, each in enumerate(record.rounds)
    )
    subtotals, mastery = walk("tallies", record.subtotals), walk("mastery", record.mastery)
    return Record(subtotals, record.histories, streaks, dailies, mastery, rounds)
