"""Formats 1 and 2 in storage, where each round, skill and note had a key of its own."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from blackjack.app.record import merging
from blackjack.app.record.daily import day_of
from blackjack.app.record.mastery import DrillScore
from blackjack.app.record.record import SCORES_KEPT, Record, latest_scores
from blackjack.app.record.rounds import RoundRecord, round_id
from blackjack.app.saving import shapes
from blackjack.app.saving.checked_json import Each, Where, checked, read_json, write_json
from blackjack.app.saving.format_3 import Json
from blackjack.app.saving.old_formats.exported import read_summary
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
from blackjack.app.saving.save import HELD_BACK, OpenRound, Save
from blackjack.app.saving.shapes import COUNT, DAY, TIME, checked_round
from blackjack.game.rules import RULE_SETS

T = TypeVar("T")

KEY_STARTS = ("record:", "open:", "note:")
_ROUND_KEY = "(played|round):([0-9]{1,15}):([0-9a-f]{16})"
_NOTE_KEY = "note:(drill|.*-waiting:.*|asked-to-keep)"
_SCORES = {"scores": [shapes.SCORE]}
_TENS_REPLAYED = 40  # the latest in storage: to replay ten years of them would hold up the start


class _Keys(NamedTuple):
    texts: Mapping[str, str]
    setting_aside: Callable[[str], AbstractContextManager[None]]

    def read(self, key: str, reader: Callable[[Any], T]) -> T | None:
        """None if the key is missing, or has had to be set aside."""
        with self.setting_aside(key):
            return reader(read_json(self.texts[key])) if key in self.texts else None
        return None

    def matching(self, pattern: str) -> list[re.Match[str]]:
        return [*filter(None, map(re.compile(pattern).fullmatch, self.texts))]


def erased_head(generation: int) -> str:
    """A head that is shorter than any other, and says that all the other keys are erased."""
    return write_json({"format": 2, "generation": generation, "erased": True})


def read_storage(
    texts: Mapping[str, str],
    setting_aside: Callable[[str], AbstractContextManager[None]],
    today: str,
) -> Save:
    keys = _Keys(texts, setting_aside)
    head = keys.read("head", _read_head) or {}
    generations = (int(key[1]) for key in keys.matching("record:([0-9]{1,9}):.*"))
    generation = head.get("generation", max(generations, default=0))
    if head.get("erased"):
        return Save(generation=generation)
    start = f"record:{generation}:"

    rounds = {}  # by the end of the key, oldest first
    for key in sorted(keys.matching(start + _ROUND_KEY), key=lambda key: key.group(2, 3)):
        if finished := keys.read(key[0], partial(_read_keyed, key)):
            rounds[key[0].removeprefix(start)] = finished
    checkpoint = keys.read(start + "checkpoint", _read_checkpoint)
    if not checkpoint:
        old = {each.seed: name for name, each in rounds.items() if name.startswith("round")}
        totals, tens = read_totals({"totals": {}} | head), keys.read(start + "daily", read_tens)
        in_order = [rounds[name] for name in old.values()]
        summary = summary_of(totals, in_order, head.get("through", 0), tens or [])
        checkpoint = summary, [name for name in old.values() if rounds[name].is_graded]
    (own, skills), counted = checkpoint
    imported, more_skills = keys.read(start + "imported", _read_imported) or (Record(), [])
    record, ungraded = _put_together(own, counted, rounds, imported)

    for key in keys.matching(start + "skill:([^:]*):(.*)"):
        if row := keys.read(key[0], lambda data: checked(data, {"skill": SKILL})["skill"]):
            skills.append((key[1], key[2], OldSkill(*row)))
    record = _with_notes(with_training(record, skills + more_skills, today), keys, head)
    notes = {key[1]: keys.read(key[0], lambda data: data) for key in keys.matching(_NOTE_KEY)}
    if seeds := _held_back(record, keys):
        notes[HELD_BACK] = seeds
    save = Save(ungraded=ungraded, notes=notes, generation=generation).with_record(record)
    for key in keys.matching("open:.*"):
        if found := keys.read(key[0], _read_open):
            _put_on_table(save, *found, today)
    return save


def _with_notes(record: Record, keys: _Keys, head: Json) -> Record:
    """Format 2 kept the longest runs and the drills' scores outside the record."""
    best = keys.read("note:best-runs", lambda data: checked(data, Each(COUNT))) or {}
    record = with_best_runs(record, best)
    if "note:best-runs-counted" not in keys.texts:
        record = with_best_runs(record, best_runs_in_kept_rounds(record))
    scores = []
    for rules in RULE_SETS:
        listed = keys.read(f"note:drill-scores:{rules}", lambda it: checked(it, _SCORES)["scores"])
        scores += _dated_scores(listed or [], rules, str(head.get("writer")))
    return replace(record, scores=latest_scores(scores))


def _dated_scores(rights: Sequence[int], rules: str, writer: str) -> list[DrillScore]:
    """Give times to the drill scores, of which format 2 kept only the order.

    The times are in 1970, before any real one. They depend on the browser's writer name, because
    a merge takes equal scores with equal times for the same drill.
    """
    latest = rights[-SCORES_KEPT:]
    places = range(SCORES_KEPT - len(latest), SCORES_KEPT)
    checksum = crc32(writer.encode(errors="replace"))  # less than 2**32
    return [
        DrillScore(place * 2**32 + checksum, rules, right)
        for place, right in zip(places, latest, strict=True)
    ]


def _held_back(record: Record, keys: _Keys) -> list[str]:
    """The seeds of daily rounds that were still to be added to training when the tab closed.

    An unfinished ten is left out, because all of it will be added when its last round is graded.
    """
    seeds = keys.read("note:held-back", lambda data: checked(data, {"seeds": [str]})["seeds"])
    return [seed for seed in seeds or [] if record.daily(day_of(seed) or "").is_finished]


def _put_on_table(save: Save, found: OpenRound, generation: object, today: str) -> None:
    played = found.played
    if generation not in (None, save.generation) and (played.is_over or played.daily_day):
        return  # it was erased with its record
    is_counted = save.record.has_counted(played) or played.id in [it.id for it in save.ungraded]
    if played.is_over and not is_counted:  # its tab was closed between two writes
        at = save.clock = save.clock + len(played.round.view.moves) + 1
        save.ungraded.append(RoundRecord.of(played, found.day or today, played.id[:12], at))
    if played.is_over or not is_counted:
        save.table[played.id] = found


def _put_together(
    own: Record, counted: Sequence[str], rounds: Mapping[str, RoundRecord], imported: Record
) -> tuple[Record, list[RoundRecord]]:
    """The record that a checkpoint, the rounds' own keys and the files merged in come to."""
    seen, new = {name.rpartition(":")[2] for name in counted}, []
    for name, each in rounds.items():  # if two tabs stored one round, the first counts
        if name not in counted and (each.daily_day or name.rpartition(":")[2] not in seen):
            seen.add(each.id)
            new.append(each)
    both = merging.join(own, replace(imported, rounds=()))
    # A merge that came after the checkpoint may have shortened a streak, by dropping a try.
    streaks = {name: it for name, it in imported.streaks.items() if it.at >= own.last_at(name)}
    own = replace(own, dailies=both.dailies, streaks={**both.streaks, **streaks})
    graded = tuple(each for each in rounds.values() if each.is_graded)
    own = replace(own.counting(each for each in new if each.is_graded), rounds=graded)
    merged_in = (each for each in graded if each.at <= imported.last_at(each.rules))
    record = merging.join(own, replace(imported, rounds=(*merged_in, *imported.rounds)))
    return merging.with_kept_rounds_counted(record), [each for each in new if not each.is_graded]


def _read_head(data: Json) -> Json:
    checked(data, {"generation": COUNT}, "head")
    if data["format"] == 1 or "totals" in data:
        read_totals(checked(data, {"through": TIME}, "head"))
    return data


def _read_keyed(key: re.Match[str], data: Json) -> RoundRecord:
    finished = (
        read_round_1(data, int(key[2]))
        if key[1] == "round"
        else checked_round(data, "round", may_be_ungraded=True)
    )
    checked(finished.seed, Where(str, lambda seed: round_id(seed) == key[3]), "round.seed")
    finished.replay()
    return finished


def _read_stored_summary(data: Json) -> OldRecord:
    summary = read_summary(data)
    for day in sorted(summary.record.dailies)[-_TENS_REPLAYED:]:
        summary.record.dailies[day].rounds()
    return summary


def _read_checkpoint(data: Json) -> tuple[OldRecord, list[str]]:
    return _read_stored_summary(data), checked(data, {"counted": str})["counted"].split()


def _read_imported(data: Json) -> OldRecord:
    listed = checked(read_json(checked(data, {"rounds": str})["rounds"]), list, "rounds")
    rounds = tuple(checked_round(each, "round") for each in listed)
    for each in rounds:
        each.replay()
    record, skills = _read_stored_summary(data)
    return OldRecord(replace(record, rounds=rounds), skills)


def _read_open(data: Json) -> tuple[OpenRound, object]:
    shapes.check_deal(data, "open")
    if data.get("day"):
        checked(data, {"day": DAY}, "open")
    return OpenRound.from_json(data), data.get("generation")
