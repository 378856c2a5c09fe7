"""Merging two records. The order makes no difference, and neither does merging again.

Each browser keeps its own counters, its subtotal, and only ever increases them. A merge can
therefore take the larger of two copies without counting a round twice. Most of this module is
about the two cases in which that is not enough:

- A storage was copied or restored from a backup, so one writer has two branches of rounds.
- Format 1 had no writers, so the rounds of different browsers share one subtotal.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from enum import Enum
from operator import attrgetter
from typing import TypeVar

from blackjack.app.record.daily import Dailies, Daily
from blackjack.app.record.mastery import Mastery, Skill
from blackjack.app.record.record import ROUNDS_KEPT, Record, Subtotal, latest_scores
from blackjack.app.record.rounds import RoundRecord, round_id
from blackjack.app.record.totals import Counts, Streaks

T = TypeVar("T")

FORMAT_1 = "format-1"  # stands in for the writer of the rounds that were saved without one


class Overlap(Enum):
    """The player's answer when the game cannot tell whether some rounds are in both records."""

    NONE = "none"  # they are different rounds
    ALL = "all"  # they are here already


def merge(ours: Record, theirs: Record, overlap: Overlap = Overlap.NONE) -> Record:
    """One record with everything that is in either."""
    ours = _with_named_history(ours)
    theirs = _with_named_history(theirs)
    ours, theirs = _without_second_plays(ours, theirs), _without_second_plays(theirs, ours)
    merged = join(ours, theirs)
    one_includes_other = ours.histories <= theirs.histories or theirs.histories <= ours.histories
    if not one_includes_other:
        subtotals = {**merged.subtotals, FORMAT_1: _format_1_subtotal(ours, theirs, overlap)}
        merged = replace(merged, subtotals=subtotals, histories=ours.histories | theirs.histories)
    return with_kept_rounds_counted(merged)


def join(ours: Record, theirs: Record) -> Record:
    """The core of a merge, which is enough by itself for two parts of one stored record."""
    dailies = Dailies(_union(ours.dailies, theirs.dailies, _try_that_counts))
    rounds = _outside_dropped_tries(ours, dailies) + _outside_dropped_tries(theirs, dailies)
    joined = _with_larger_subtotals(ours, theirs)
    joined = _with_branch_added(joined, ours, theirs)
    joined = _with_branch_added(joined, theirs, ours)
    return replace(
        joined,
        streaks=_union(ours.streaks, theirs.streaks, Streaks.join),
        dailies=dailies,
        mastery=_union(ours.mastery, theirs.mastery, _join_mastery),
        rounds=latest_rounds(rounds, dailies),
        scores=latest_scores(ours.scores + theirs.scores),
    )


def _union(
    ours: Mapping[str, T], theirs: Mapping[str, T], combine: Callable[[T, T], T]
) -> dict[str, T]:
    """The items of both. Where a key is in both, its two values are combined."""
    union = dict(ours)
    for key, value in theirs.items():
        union[key] = combine(ours[key], value) if key in ours else value
    return union


def _join_mastery(ours: Mastery, theirs: Mastery) -> Mastery:
    return _union(ours, theirs, Skill.join)


# Subtotals


def add_up_rounds(rounds: Iterable[RoundRecord]) -> Counts:
    return Counts().plus(*(each.counts for each in rounds))


def with_kept_rounds_counted(record: Record) -> Record:
    """The record, with a recount of any subtotal that has fewer rounds than the record lists."""
    for (writer, rules), kept in _kept_by_writer(record).items():
        if record.subtotal(writer, rules).rounds < len(kept):
            record = _raised_to(record, writer, rules, add_up_rounds(kept.values()))
    return record


def _with_larger_subtotals(ours: Record, theirs: Record) -> Record:
    """Our record, with the larger of each writer's two subtotals."""
    subtotals = _union(ours.subtotals, theirs.subtotals, _larger_subtotal)
    # The format 1 subtotal can also shrink, so take the one that includes more merged records.
    wider = max(ours, theirs, key=lambda record: len(record.histories))
    if ours.histories != theirs.histories and FORMAT_1 in wider.subtotals:
        subtotals[FORMAT_1] = wider.subtotals[FORMAT_1]
    return replace(ours, subtotals=subtotals, histories=wider.histories)


def _larger_subtotal(ours: Subtotal, theirs: Subtotal) -> Subtotal:
    return _union(ours, theirs, _largest)


def _largest(*counts: Counts) -> Counts:
    return max(counts, key=attrgetter("progress"))


def _smallest(*counts: Counts) -> Counts:
    return min(counts, key=attrgetter("progress"))


def _with_branch_added(joined: Record, base: Record, other: Record) -> Record:
    """Count, on top of each of `base`'s subtotals, that writer's rounds that only `other` has.

    For example, a phone with 60 rounds is backed up, plays 4 more, is restored, and plays 7. The
    subtotals say 64 and 67, and only the lists of rounds show that the answer is 71.
    """
    start = max(_oldest_kept_at(base), _oldest_kept_at(other))  # both list their rounds from here
    kept_in_base = _kept_by_writer(base, start)
    for (writer, rules), rounds in _kept_by_writer(other, start).items():
        counts = base.subtotal(writer, rules)
        if writer == FORMAT_1 or counts.rounds == 0:
            continue
        known = kept_in_base.get((writer, rules), {})
        new = [each for each in rounds.values() if each.seed not in known]
        unlisted_in_base = counts.rounds - len(known)
        unlisted_in_other = max(0, other.subtotal(writer, rules).rounds - len(rounds))
        if unlisted_in_base > unlisted_in_other:
            # `base` may have counted a round and then lost it to damage. Only the rounds that
            # came after its last one are certainly new.
            new = [each for each in new if each.at > base.last_at(rules)]
        joined = _raised_to(joined, writer, rules, counts.plus(add_up_rounds(new)))
    return joined


def _oldest_kept_at(record: Record) -> int:
    return min((each.at for each in record.rounds), default=0)


def _raised_to(record: Record, writer: str, rules: str, counts: Counts) -> Record:
    subtotal = _larger_subtotal(record.subtotals.get(writer, {}), {rules: counts})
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


# Kept rounds and daily tens


def latest_rounds(
    rounds: Iterable[RoundRecord], dailies: Mapping[str, Daily]
) -> tuple[RoundRecord, ...]:
    """The rounds to keep, oldest first. Of two plays of one deck, only the first is kept."""
    by_seed: dict[str, RoundRecord] = {}
    for each in sorted(rounds, key=_place_in_time):
        if each.seed not in by_seed and _agrees_with_its_ten(each, dailies):
            by_seed[each.seed] = each
    return tuple(by_seed.values())[-ROUNDS_KEPT:]


def _agrees_with_its_ten(finished: RoundRecord, dailies: Mapping[str, Daily]) -> bool:
    """False for a daily round that is from another try at its ten, or was played out of turn."""
    day = finished.daily_day
    if day is None:
        return True
    daily = dailies.get(day, Daily(day))
    moves = daily.moves_by_seed().get(finished.seed)
    if finished.writer == FORMAT_1 and moves is None:
        return True  # no ten counts it, so the format 1 subtotal does
    if finished.writer != FORMAT_1 and finished.at < daily.begun_at:
        return False
    return moves == finished.moves


def _place_in_time(finished: RoundRecord) -> tuple[object, ...]:
    """A sort key that gives the same order on every device."""
    tie_break = (finished.seed, finished.moves, finished.hinted, finished.writer)
    if finished.writer == FORMAT_1:
        # These come before all other rounds. Their `at` is only a number in their own record.
        return (0, finished.day, finished.at, tie_break)
    return (1, finished.at, tie_break)


def _try_that_counts(ours: Daily, theirs: Daily) -> Daily:
    return ours if ours == theirs else max(ours, theirs, key=attrgetter("precedence"))


def _outside_dropped_tries(record: Record, merged: Dailies) -> list[RoundRecord]:
    """The record's rounds, without those of any try at a daily ten that the merge drops."""
    dropped_days = {
        day for day, tried in record.dailies.items() if not tried.is_same_try(merged[day])
    }
    return [each for each in record.rounds if each.daily_day not in dropped_days]


def _without_second_plays(record: Record, other: Record) -> Record:
    """The record without the rounds that `other` finished first.

    That happens when a storage is restored with a round on the table, which is then played again.
    """
    for each in _second_plays(record, other):
        counts = record.subtotal(each.writer, each.rules).minus(each.counts)
        subtotal = {**record.subtotals.get(each.writer, {}), each.rules: counts}
        rounds = tuple(kept for kept in record.rounds if kept is not each)
        record = replace(
            record, subtotals={**record.subtotals, each.writer: subtotal}, rounds=rounds
        )
    return record


def _second_plays(record: Record, other: Record) -> list[RoundRecord]:
    others = {each.seed: each for each in other.rounds if each.writer != FORMAT_1}
    return [
        each
        for each in record.rounds
        if each.seed in others
        and not each.daily_day
        and _place_in_time(others[each.seed]) < _place_in_time(each)
    ]


# Format 1


def _with_named_history(record: Record) -> Record:
    """Give a name to a format 1 subtotal that has none, because its totals were recounted."""
    if record.histories or FORMAT_1 not in record.subtotals:
        return record
    name = round_id(repr(sorted(record.subtotals[FORMAT_1].items())))
    return replace(record, histories=frozenset([name]))


def _format_1_subtotal(ours: Record, theirs: Record, overlap: Overlap) -> Subtotal:
    """The sum of two different format 1 subtotals, less what both of them count."""
    our_subtotal = ours.subtotals.get(FORMAT_1, {})
    their_subtotal = theirs.subtotals.get(FORMAT_1, {})
    subtotal = _union(our_subtotal, their_subtotal, Counts.plus)
    for rules in our_subtotal.keys() & their_subtotal.keys():
        subtotal[rules] = subtotal[rules].minus(_format_1_in_both(ours, theirs, rules, overlap))
    return subtotal


def _format_1_in_both(ours: Record, theirs: Record, rules: str, overlap: Overlap) -> Counts:
    """What two format 1 subtotals both count. With no writers, only the kept rounds can tell."""
    records = (ours, theirs)
    our_seeds = {each.seed for each in _format_1_rounds(ours)}
    shared_seeds = {each.seed for each in _format_1_rounds(theirs) if each.seed in our_seeds}

    never_merged = [record for record in records if len(record.histories) == 1]
    if shared_seeds and never_merged:
        return _smallest(*(_shared_start(each, shared_seeds, rules) for each in never_merged))

    subtotals = []
    shared = []
    unlisted = []
    for record in records:
        subtotal = record.subtotal(FORMAT_1, rules)
        rounds = [each for each in _format_1_rounds(record) if each.rules == rules]
        subtotals.append(subtotal)
        shared.append(add_up_rounds(each for each in rounds if each.seed in shared_seeds))
        unlisted.append(subtotal.minus(add_up_rounds(rounds)))
    certain = _smallest(*shared)
    if overlap is Overlap.NONE:
        return certain
    return _smallest(*subtotals, certain.plus(_largest(*unlisted)))


def _shared_start(record: Record, shared_seeds: set[str], rules: str) -> Counts:
    """The part of a format 1 subtotal that another record also counts.

    This record was never merged, so its rounds form one sequence. A record that has one of them
    was copied from it, and so counts all the earlier ones too.
    """
    rounds = _format_1_rounds(record)
    first_shared_at = min(each.at for each in rounds if each.seed in shared_seeds)
    only_here = [
        each
        for each in rounds
        if each.rules == rules and each.at > first_shared_at and each.seed not in shared_seeds
    ]
    return record.subtotal(FORMAT_1, rules).minus(add_up_rounds(only_here))


def _format_1_rounds(record: Record) -> list[RoundRecord]:
    return [each for each in record.rounds if each.writer == FORMAT_1 and not each.daily_day]
