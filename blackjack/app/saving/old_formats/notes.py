"""Format 2's notes: small values that it stored outside the record, under `note:NAME`."""

from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

from blackjack.app.record.daily import day_of
from blackjack.app.record.mastery import DrillScore
from blackjack.app.record.record import SCORES_KEPT, Record, latest_scores
from blackjack.app.saving.checked_json import Each, checked
from blackjack.app.saving.format_3 import Json
from blackjack.app.saving.old_formats.keys import OldKeys
from blackjack.app.saving.old_formats.training import best_runs_in_kept_rounds, with_best_runs
from blackjack.app.saving.save import HELD_BACK
from blackjack.app.saving.shapes import COUNT, SCORE
from blackjack.game.rules import RULE_SETS

_UNCHANGED_NOTES = "note:(drill|.*-waiting:.*|asked-to-keep)"


def with_notes(record: Record, keys: OldKeys, writer: str) -> Record:
    """The record with the longest runs and the drill scores, which are now part of it."""
    best_runs = keys.read("note:best-runs", lambda data: checked(data, Each(COUNT)))
    record = with_best_runs(record, best_runs or {})
    if "note:best-runs-counted" not in keys.texts:
        record = with_best_runs(record, best_runs_in_kept_rounds(record))
    scores = []
    for rules in RULE_SETS:
        rights = keys.read_field(f"note:drill-scores:{rules}", "scores", [SCORE])
        scores += _dated_scores(rights or [], rules, writer)
    return replace(record, scores=latest_scores(scores))


def _dated_scores(rights: Sequence[int], rules: str, writer: str) -> list[DrillScore]:
    """Give times to the drill scores, of which format 2 kept only the order.

    The times are in 1970, before any real one. They depend on the browser's writer name, because
    a merge treats equal scores with equal times as one drill.
    """
    latest = rights[-SCORES_KEPT:]
    places = range(SCORES_KEPT - len(latest), SCORES_KEPT)
    checksum = crc32(writer.encode(errors="replace"))  # less than 2**32
    return [
        DrillScore(place * 2**32 + checksum, rules, right)
        for place, right in zip(places, latest, strict=True)
    ]


def read_notes(keys: OldKeys, record: Record) -> Json:
    """The notes that are still notes in format 3, such as a drill in progress."""
    notes: Json = {}
    for match in keys.matching(_UNCHANGED_NOTES):
        notes[match[1]] = keys.read(match[0], lambda data: data)
    if seeds := _held_back(keys, record):
        notes[HELD_BACK] = seeds
    return notes


def _held_back(keys: OldKeys, record: Record) -> list[str]:
    """The seeds of daily rounds that were still to be added to training when the tab closed.

    An unfinished ten is left out, because all of it will be added when its last round is graded.
    """
    held_back = []
    for seed in keys.read_field("note:held-back", "seeds", [str]) or []:
        day = day_of(seed)
        if day and record.daily(day).is_finished:
            held_back.append(seed)
    return held_back
