"""Merging two records. The order makes no difference, and neither does merging again."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from enum import Enum
from functools import partial
from operator import attrgetter
from typing import NamedTuple, TypeVar

from blackjack.app.record.daily import Dailies, Daily
from blackjack.app.record.mastery import Skill
from blackjack.app.record.record import ROUNDS_KEPT, Record, Subtotal, latest_scores
from blackjack.app.record.rounds import RoundRecord, round_id
from blackjack.app.record.totals import Counts, Streaks

T = TypeVar("T")

FORMAT_1 = "format-1"  # stands in for the writer of the rounds that were saved without one
_progress = attrgetter("progress")


class Overlap(Enum):
    """What the player says of rounds that may or may not be in both records."""

    NONE = "none"  # they are different rounds
    ALL = "all"  # they are here already


class ImportPreview(NamedTuple):
    """What Merge and Replace would each leave."""

    rounds_here: int
    rounds_in_file: int
    rounds_merged: int  # with Overlap.NONE
    rounds_merged_if_same: int  # with Overlap.ALL
    tens_here: int
    tens_in_file: int
    tens_merged: int
    hands_here: int  # that have been trained
    hands_in_file: int
    hands_merged: int
    tries_kept: tuple[str, ...] = ()  # days played on both, on which the try here counts
    tries_replaced: tuple[str, ...] = ()  # and those on which the file's does

    @classmethod
    def of(cls, here: Record, file: Record) -> "ImportPreview":
        merged = merge(here, file, Overlap.NONE)
        if_same = merge(here, file, Overlap.ALL) if FORMAT_1 in file.subtotals else merged
        tens = len(here.dailies), len(file.dailies), len(merged.dailies)
        hands = here.hands_trained, file.hands_trained, merged.hands_trained
        differ = sorted(day for day, it in here.dailies.items() if file.dailies.get(day, it) != it)
        days = [day for day in differ if not here.dailies[day].is_same_try(file.dailies[day])]
        kept = tuple(day for day in days if merged.dailies[day] is here.dailies[day])
        replaced = tuple(day for day in days if merged.dailies[day] is not here.dailies[day])
        return cls(here.size, file.size, merged.size, if_same.size, *tens, *hands, kept, replaced)

    @property
    def uncertain(self) -> int:
        """How many of the file's rounds may or may not be here already."""
        return self.rounds_merged - self.rounds_merged_if_same


def merge(ours: Record, theirs: Record, overlap: Overlap = Overlap.NONE) -> Record:
    """One record with all that is in either."""
    ours, theirs = _with_named_history(ours), _with_named_history(theirs)
    ours, theirs = _without_second_plays(ours, theirs), _without_second_plays(theirs, ours)
    merged = join(ours, theirs)
    if not (ours.histories <= theirs.histories or theirs.histories <= ours.histories):
        subtotals = {**merged.subtotals, FORMAT_1: _format_1_subtotal(ours, theirs, overlap)}
        merged = replace(merged, subtotals=subtotals, histories=ours.histories | theirs.histories)
    return with_kept_rounds_counted(merged)


def join(ours: Record, theirs: Record) -> Record:
    """The part of a merge that is enough for two copies of one record."""
    dailies = Dailies(_union(ours.dailies, theirs.dailies, _try_that_counts))
    rounds = (
        each
        for side in (ours, theirs)
        for each in side.rounds
        if not _is_in_a_dropped_try(each, side, dailies)
    )
    return replace(
        _with_both_branches(_with_subtotals_of(ours, theirs), ours, theirs),
        streaks=_union(ours.streaks, theirs.streaks, Streaks.join),
        dailies=dailies,
        mastery=_union(ours.mastery, theirs.mastery, partial(_union, both=Skill.join)),
        rounds=latest_rounds(rounds, dailies),
        scores=latest_scores(ours.scores + theirs.scores),
    )


def _union(
    ours: Mapping[str, T], theirs: Mapping[str, T], both: Callable[[T, T], T]
) -> dict[str, T]:
    return {**ours, **theirs} | {key: both(ours[key], theirs[key]) for key in ours if key in theirs}


# Subtotals


def _with_subtotals_of(ours: Record, theirs: Record) -> Record:
    """Our record, with the larger of each writer's two subtotals."""
    subtotals = _union(ours.subtotals, theirs.subtotals, _larger)
    wider = max(ours, theirs, key=lambda record: len(record.histories))
    if ours.histories != theirs.histories and FORMAT_1 in wider.subtotals:
        subtotals[FORMAT_1] = wider.subtotals[FORMAT_1]
    return replace(ours, subtotals=subtotals, histories=wider.histories)


def _larger(ours: Subtotal, theirs: Subtotal) -> Subtotal:
    return _union(ours, theirs, lambda *both: max(both, key=_progress))


def with_kept_rounds_counted(record: Record) -> Record:
    """The record, with any subtotal that is short of its own kept rounds counted again."""
    for (writer, rules), kept in _kept_by_writer(record).items():
        if record.subtotal(writer, rules).rounds < len(kept):
            record = _raised_to(record, writer, rules, add_up_rounds(kept.values()))
    return record


def _with_both_branches(joined: Record, ours: Record, theirs: Record) -> Record:
    """Restoring or copying a storage gives one writer two histories. Count the rounds of both."""
    start = max(min((each.at for each in it.rounds), default=0) for it in (ours, theirs))
    sides = [(record, _kept_by_writer(record, start)) for record in (ours, theirs)]
    for (one, kept), (other, other_kept) in (sides, sides[::-1]):
        for (writer, rules), rounds in other_kept.items():
            counts, known = one.subtotal(writer, rules), kept.get((writer, rules), {})
            if writer == FORMAT_1 or not counts.rounds:
                continue
            # Both keep all their rounds from `start` on, but for any that was counted and then
            # damaged. If `one` may have such a round, only later ones are surely new to it.
            others_before = max(0, other.subtotal(writer, rules).rounds - len(rounds))
            last = one.last_at(rules) if counts.rounds - len(known) > others_before else -1
            new = (each for seed, each in rounds.items() if seed not in known and each.at > last)
            joined = _raised_to(joined, writer, rules, counts.plus(add_up_rounds(new)))
    return joined


def _raised_to(record: Record, writer: str, rules: str, counts: Counts) -> Record:
    subtotal = _larger(record.subtotals.get(writer, {}), {rules: counts})
    return replace(record, subtotals={**record.subtotals, writer: subtotal})


def _kept_by_writer(
    record: Record, start: int = 0
) -> dict[tuple[str, str], dict[str, RoundRecord]]:
    """The kept rounds that subtotals count, by writer and rule set, and then by seed."""
    kept: dict[tuple[str, str], dict[str, RoundRecord]] = defaultdict(dict)
    for each in record.rounds:
        if each.at >= start and not each.daily_day:
            kept[each.writer, each.rules][each.seed] = each
    return kept


def add_up_rounds(rounds: Iterable[RoundRecord]) -> Counts:
    return Counts().plus(*(each.counts for each in rounds))


# Kept rounds and daily tens


def latest_rounds(
    rounds: Iterable[RoundRecord], dailies: Mapping[str, Daily]
) -> tuple[RoundRecord, ...]:
    """The rounds to keep, oldest first: one for each deck, and only a try that counts."""
    by_seed: dict[str, RoundRecord] = {}
    for each in sorted(rounds, key=_place_in_time):
        if each.seed not in by_seed and _is_in_a_try_that_counts(each, dailies):
            by_seed[each.seed] = each
    return tuple(by_seed.values())[-ROUNDS_KEPT:]


def _is_in_a_try_that_counts(finished: RoundRecord, dailies: Mapping[str, Daily]) -> bool:
    """False for a daily round from another try at its ten, or one that came out of turn."""
    if not (day := finished.daily_day):
        return True
    daily = dailies.get(day) or Daily(day)
    moves = daily.moves_by_seed().get(finished.seed)
    if finished.writer == FORMAT_1:  # its subtotal counts what no ten does
        return moves in (None, finished.moves)
    return moves == finished.moves and finished.at >= daily.begun_at


def _place_in_time(finished: RoundRecord) -> tuple[object, ...]:
    is_old = finished.writer == FORMAT_1  # then `at` is only its number in its own history
    when = (0, finished.day, finished.at) if is_old else (1, "", finished.at)
    return *when, finished.seed, finished.moves, finished.hinted, finished.writer


def _try_that_counts(ours: Daily, theirs: Daily) -> Daily:
    return ours if ours == theirs else max(ours, theirs, key=attrgetter("precedence"))


def _is_in_a_dropped_try(finished: RoundRecord, side: Record, merged: Dailies) -> bool:
    tried = side.dailies.get(finished.daily_day or "")
    return tried is not None and not tried.is_same_try(merged[tried.day])


def _second_plays(record: Record, other: Record) -> list[RoundRecord]:
    """Its rounds that the other had finished first, as when a restored copy plays a hand again."""
    firsts = {each.seed: each for each in other.rounds if each.writer != FORMAT_1}
    return [
        each
        for each in record.rounds
        if (first := firsts.get(each.seed, each)) != each
        and not each.daily_day
        and _place_in_time(first) < _place_in_time(each)
    ]


def _without_second_plays(record: Record, other: Record) -> Record:
    for each in _second_plays(record, other):
        counts = record.subtotal(each.writer, each.rules).minus(each.counts)
        subtotal = {**record.subtotals.get(each.writer, {}), each.rules: counts}
        rounds = tuple(kept for kept in record.rounds if kept is not each)
        record = replace(
            record, subtotals={**record.subtotals, each.writer: subtotal}, rounds=rounds
        )
    return record


# Format 1 had no writers, so all its rounds share one subtotal.


def _with_named_history(record: Record) -> Record:
    """The record with a name for its history, which old rounds lose with their totals."""
    if record.histories or FORMAT_1 not in record.subtotals:
        return record
    name = round_id(repr(sorted(record.subtotals[FORMAT_1].items())))
    return replace(record, histories=frozenset([name]))


def _format_1_subtotal(ours: Record, theirs: Record, overlap: Overlap) -> Subtotal:
    first, second = (record.subtotals.get(FORMAT_1, {}) for record in (ours, theirs))
    subtotal = _union(first, second, Counts.plus)
    for rules in first.keys() & second.keys():
        subtotal[rules] = subtotal[rules].minus(_format_1_in_both(ours, theirs, rules, overlap))
    return subtotal


def _format_1_in_both(ours: Record, theirs: Record, rules: str, overlap: Overlap) -> Counts:
    """What two format 1 subtotals have both counted. With no writers, only kept rounds can tell."""
    records = ours, theirs
    subtotals = [record.subtotal(FORMAT_1, rules) for record in records]
    kept = [_format_1_rounds(record) for record in records]
    shared = {each.seed for each in kept[0]} & {each.seed for each in kept[1]}

    def add_up(rounds: Iterable[RoundRecord]) -> Counts:
        return add_up_rounds(each for each in rounds if each.rules == rules)

    def least(candidates: Iterable[Counts]) -> Counts:
        return min(candidates, key=_progress)

    # One history is a line: whoever has one of its rounds has all that came before it too.
    known = []
    for record, subtotal, rounds in zip(records, subtotals, kept, strict=True):
        if shared and len(record.histories) == 1:
            first = min(each.at for each in rounds if each.seed in shared)
            only_here = (each for each in rounds if each.at > first and each.seed not in shared)
            known.append(subtotal.minus(add_up(only_here)))
    if known:
        return least(known)
    certain = least(add_up(each for each in rounds if each.seed in shared) for rounds in kept)
    if overlap is Overlap.NONE:
        return certain
    dropped = [
        subtotal.minus(add_up(rounds)) for subtotal, rounds in zip(subtotals, kept, strict=True)
    ]
    return least([*subtotals, certain.plus(max(dropped, key=_progress))])


def _format_1_rounds(record: Record) -> list[RoundRecord]:
    return [each for each in record.rounds if each.writer == FORMAT_1 and not each.daily_day]
