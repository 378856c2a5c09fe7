"""The personal best for "Right in a row". A note holds each rule set's longest run that has ended.

The kept rounds can show it too, so the note is no part of the record, and no file carries it.
"""

from collections.abc import Iterable, Iterator

from blackjack.analysis.grades import Grade
from blackjack.app.record.totals import runs
from blackjack.app.saving.checked_json import CheckedObject
from blackjack.app.saving.saved_game import SavedGame
from blackjack.game.rules import RULE_SETS

WORTH_PASSING = 5  # choices: a newcomer passes a shorter best too often for it to mean anything
_NOTE, _COUNTED = "best-runs", "best-runs-counted"


def longest_ended(run: int, grades: Iterable[Grade]) -> int:
    """The longest run that a mistake among these has ended. The first carries on from `run`."""
    return max(runs(run, grades)[:-1], default=0)


def best_runs(saved: SavedGame) -> dict[str, int]:
    """By rule set."""
    return saved.note(_NOTE, _read) or dict.fromkeys(RULE_SETS, 0)


def note_run(saved: SavedGame, rules: str, run: int) -> None:
    if run > (best := best_runs(saved))[rules]:
        saved.set_note(_NOTE, best | {rules: run})


def recount_later(saved: SavedGame, is_new_record: bool) -> None:
    saved.set_note(_COUNTED, None)
    if is_new_record:
        saved.set_note(_NOTE, None)


def recount(saved: SavedGame) -> Iterator[object]:
    """Take in the kept rounds in short steps, if that is due after an upgrade or an import."""
    if not saved.size or saved.note(_COUNTED, bool):
        return
    rounds = (yield from saved.read_ahead()).rounds
    for rules in RULE_SETS:
        grades = (grade for each in rounds if each.rules == rules for grade in each.grades)
        note_run(saved, rules, longest_ended(0, grades))
    saved.set_note(_COUNTED, True)


def _read(data: object) -> dict[str, int]:
    fields = CheckedObject(data, "The best runs")
    return {rules: fields.get(rules, int) for rules in RULE_SETS}
