"""Converting a storage of format 1 or 2, in which each round and skill had a key of its own.

Erase and Replace began a new generation of the record. These keys follow `record:GENERATION:`.

    round:NUMBER:ID    a round that was played in format 1
    daily              format 1's daily tens (its totals were in the head)
    played:TIME:ID     a round that was played in format 2
    checkpoint         format 2's totals, with the names of the round keys that they count
    imported           all that format 2 took from files
    skill:RULES:KEY    one skill

Outside the generations, `open:ID` held a round on the table, and `note:NAME` a note.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from blackjack.app.record import merging
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import RoundRecord, round_id
from blackjack.app.saving import shapes
from blackjack.app.saving.checked_json import Where, checked, read_json
from blackjack.app.saving.format_3 import Json
from blackjack.app.saving.old_formats import format_1
from blackjack.app.saving.old_formats.exported import read_format_2_record
from blackjack.app.saving.old_formats.keys import OldKeys, SetAsideOnError
from blackjack.app.saving.old_formats.notes import read_notes, with_notes
from blackjack.app.saving.old_formats.training import (
    SKILL,
    OldRecord,
    OldSkill,
    Skills,
    with_training,
)
from blackjack.app.saving.save import OpenRound, Save
from blackjack.app.saving.shapes import COUNT, DAY, TIME, checked_round

_ROUND_KEY = "(?P<kind>played|round):(?P<number>[0-9]{1,15}):(?P<id>[0-9a-f]{16})"
# Only the latest daily tens are checked, because replaying years of them would delay the start.
_TENS_REPLAYED = 40

# By name, oldest first. A round's name is its key without `record:GENERATION:`.
_Rounds = Mapping[str, RoundRecord]


class _Checkpoint(NamedTuple):
    old: OldRecord
    counted: list[str]  # the names of the rounds that its totals include


def read_storage(texts: Mapping[str, str], set_aside_on_error: SetAsideOnError, today: str) -> Save:
    keys = OldKeys(texts, set_aside_on_error)
    head = keys.read("head", _read_head) or {}
    generation = head["generation"] if head else _latest_generation(keys)
    if head.get("erased"):
        return Save(generation=generation)
    prefix = f"record:{generation}:"

    rounds = _read_rounds(keys, prefix)
    checkpoint = keys.read(prefix + "checkpoint", _read_checkpoint)
    if checkpoint is None:
        checkpoint = _format_1_checkpoint(keys, prefix, head, rounds)
    imported = keys.read(prefix + "imported", _read_imported) or OldRecord(Record(), [])
    uncounted = _uncounted_rounds(rounds, checkpoint)
    skills = checkpoint.old.skills + _read_skills(keys, prefix) + imported.skills

    record = _join_parts(checkpoint.old.record, rounds, uncounted, imported.record)
    record = with_training(record, skills, today)
    record = with_notes(record, keys, writer=str(head.get("writer")))
    ungraded = [each for each in uncounted if not each.is_graded]
    save = Save(ungraded=ungraded, notes=read_notes(keys, record), generation=generation)
    save = save.with_record(record)
    for match in keys.matching("open:.*"):
        keys.read(match[0], partial(_put_on_table, save, today))
    return save


def _read_head(data: Json) -> Json:
    checked(data, {"generation": COUNT}, "head")
    if data["format"] == 1 or "totals" in data:
        checked(data, {"through": TIME}, "head")
        format_1.read_totals(data)
    return data


def _latest_generation(keys: OldKeys) -> int:
    matches = keys.matching("record:([0-9]{1,9}):.*")
    return max((int(match[1]) for match in matches), default=0)


# Rounds


def _read_rounds(keys: OldKeys, prefix: str) -> _Rounds:
    matches = keys.matching(prefix + _ROUND_KEY)
    rounds = {}
    for match in sorted(matches, key=lambda match: (match["number"], match["id"])):
        key = match[0]
        if finished := keys.read(key, partial(_read_round, match)):
            rounds[key.removeprefix(prefix)] = finished
    return rounds


def _read_round(key: re.Match[str], data: Json) -> RoundRecord:
    if key["kind"] == "round":
        finished = format_1.read_round(data, int(key["number"]))
    else:
        finished = checked_round(data, "round", may_be_ungraded=True)
    checked(finished.seed, Where(str, lambda seed: round_id(seed) == key["id"]), "round.seed")
    finished.replay()
    return finished


def _uncounted_rounds(rounds: _Rounds, checkpoint: _Checkpoint) -> list[RoundRecord]:
    """The rounds that came after the checkpoint. If two tabs stored one round, the first counts."""
    counted_ids = {name.rpartition(":")[2] for name in checkpoint.counted}
    uncounted = []
    for name, finished in rounds.items():
        if name in checkpoint.counted:
            continue
        # A daily ten knows which of its rounds it has counted, and skips those by itself.
        if finished.daily_day or finished.id not in counted_ids:
            counted_ids.add(finished.id)
            uncounted.append(finished)
    return uncounted


def _put_on_table(save: Save, today: str, data: Json) -> None:
    """Add the round of an `open:` key to the save."""
    shapes.check_deal(data, "open")
    if data.get("day"):
        checked(data, {"day": DAY}, "open")
    open_round = OpenRound.from_json(data)
    played = open_round.played

    is_from_erased_record = data.get("generation") not in (None, save.generation)
    if is_from_erased_record and (played.is_over or played.daily_day):
        return
    is_ungraded = any(each.id == played.id for each in save.ungraded)
    is_counted = is_ungraded or save.record.has_counted(played)
    if played.is_over and not is_counted:  # its tab was closed before it could count the round
        save.clock += len(played.round.view.moves) + 1
        day = open_round.day or today
        save.ungraded.append(RoundRecord.of(played, day, writer=played.id[:12], at=save.clock))
    if played.is_over or not is_counted:
        save.table[played.id] = open_round


# Totals and training


def _read_checkpoint(data: Json) -> _Checkpoint:
    old = _read_old_record(data)
    checked(data, {"counted": str})
    return _Checkpoint(old, data["counted"].split())


def _format_1_checkpoint(keys: OldKeys, prefix: str, head: Json, rounds: _Rounds) -> _Checkpoint:
    """What stands in for a missing checkpoint: format 1's totals and rounds, if there are any."""
    names_by_seed = {each.seed: name for name, each in rounds.items() if name.startswith("round")}
    names = list(names_by_seed.values())
    old = format_1.convert(
        totals=format_1.read_totals(head) if "totals" in head else {},
        rounds=[rounds[name] for name in names],
        through=head.get("through", 0),
        tens=keys.read(prefix + "daily", format_1.read_tens) or [],
    )
    return _Checkpoint(old, [name for name in names if rounds[name].is_graded])


def _read_imported(data: Json) -> OldRecord:
    checked(data, {"rounds": str})  # JSON inside a JSON string
    listed = checked(read_json(data["rounds"]), list, "rounds")
    rounds = tuple(checked_round(each, "round") for each in listed)
    for each in rounds:
        each.replay()
    old = _read_old_record(data)
    return OldRecord(replace(old.record, rounds=rounds), old.skills)


def _read_old_record(data: Json) -> OldRecord:
    old = read_format_2_record(data)
    for day in sorted(old.record.dailies)[-_TENS_REPLAYED:]:
        old.record.dailies[day].rounds()
    return old


def _read_skills(keys: OldKeys, prefix: str) -> Skills:
    skills = []
    for match in keys.matching(prefix + "skill:(?P<rules>[^:]*):(?P<key>.*)"):
        if row := keys.read_field(match[0], "skill", SKILL):
            skills.append((match["rules"], match["key"], OldSkill(*row)))
    return skills


def _join_parts(
    checkpoint: Record, rounds: _Rounds, uncounted: list[RoundRecord], imported: Record
) -> Record:
    """Build one record from the three places in which format 2 counted rounds."""
    both = merging.join(checkpoint, replace(imported, rounds=()))
    streaks = dict(both.streaks)
    for rules, imported_streaks in imported.streaks.items():
        # A merge after the checkpoint wrote the streaks of the whole record into `imported`.
        if imported_streaks.at >= checkpoint.last_at(rules):
            streaks[rules] = imported_streaks

    graded = tuple(each for each in rounds.values() if each.is_graded)
    own = replace(checkpoint, dailies=both.dailies, streaks=streaks, rounds=graded)
    own = own.counting(each for each in uncounted if each.is_graded)

    # `imported` also counts the rounds played here before the last merge, but does not list them.
    before_merge = [each for each in graded if each.at <= imported.last_at(each.rules)]
    imported = replace(imported, rounds=(*before_merge, *imported.rounds))
    return merging.with_kept_rounds_counted(merging.join(own, imported))
