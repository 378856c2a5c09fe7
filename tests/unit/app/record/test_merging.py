"""Merging is the same in either order, and counts nothing twice."""

import pytest

from blackjack import CLASSIC
from blackjack.analysis.syllabus import Syllabus
from blackjack.app.actions import Merge
from blackjack.app.record.import_preview import ImportPreview
from blackjack.app.record.mastery import Miss, SkillAnswer
from blackjack.app.record.merging import Overlap, merge
from blackjack.app.training.progress import Progress
from tests.charts import chart
from tests.helpers import Tab, read_backup
from tests.unit.app.saving.helpers import DAY, FIXTURES, NOW, exported, new_tab, play, play_daily
from tests.unit.app.saving.histories import upgraded


def test_back_and_forth_counts_nothing_twice_after_rounds_are_dropped(monkeypatch):
    for module in ("merging", "record"):
        monkeypatch.setattr(f"blackjack.app.record.{module}.ROUNDS_KEPT", 5)
    phone, laptop, alone = new_tab(), new_tab(), new_tab()
    for turn in range(3):
        for name, device, other in (("phone", phone, laptop), ("laptop", laptop, phone)):
            for tab in (device, alone):
                play(tab, 45, f"{name} {turn}")
            other.merge(exported(device))
            other.merge(exported(device))
    assert phone.record.totals == laptop.record.totals == alone.record.totals
    assert (phone.size, len(phone.record.rounds)) == (270, 5)


@pytest.mark.parametrize(("first", "second"), [(10, 10), (4, 10), (10, 4)])
def test_of_one_daily_ten_the_longer_try_counts_or_else_the_first(first, second):
    early, later = new_tab(), new_tab(now=NOW + 10**6)
    play_daily(early, first, hit_below=12)
    play_daily(later, second, hit_below=19)
    ours, theirs = exported(early), exported(later)
    tries = ((DAY,), ()) if first >= second else ((), (DAY,))
    assert ImportPreview.of(ours, theirs) == (first, second, 10, 10, 1, 1, 1, 0, 0, 0, *tries)
    assert merge(ours, theirs) == merge(theirs, ours)
    counts = ours if first >= second else theirs
    early.merge(theirs)
    later.merge(ours)
    for record in (exported(early), exported(later)):
        assert record.dailies == counts.dailies
        assert record.totals["classic"].cost == counts.totals["classic"].cost
        assert [each.moves for each in record.rounds] == [each.moves for each in counts.rounds]


def test_a_daily_ten_carries_on_from_another_device():
    phone, laptop = new_tab(), new_tab()
    play_daily(phone, 4)
    laptop.merge(exported(phone))
    play_daily(laptop, 6)
    phone.merge(exported(laptop))
    assert (phone.daily(DAY).is_finished, phone.size) == (True, 10)


def test_the_current_streaks_are_the_latest_and_the_longest_are_kept():
    early, later = new_tab(), new_tab(now=NOW + 10**6)
    play(early, 60, "early")
    play(later, 2, "later")
    long, short = early.totals("classic"), later.totals("classic")
    assert long.best_streak > short.best_streak
    assert (long.streak, long.run) != (short.streak, short.run)
    early.merge(exported(later))
    merged = early.totals("classic")
    assert (merged.streak, merged.run) == (short.streak, short.run)
    assert (merged.best_streak, merged.worst_streak) == (long.best_streak, long.worst_streak)
    assert early.record.rounds[-1] == later.record.rounds[-1]


def merge_case(name):
    return read_backup((FIXTURES / "merges" / f"{name}.json").read_bytes())


def test_the_longest_streaks_survive_a_try_that_is_dropped():
    ours, theirs = merge_case("streak-a"), merge_case("streak-b")
    assert merge(ours, theirs).totals["classic"].best_streak == 5
    assert merge(theirs, ours).totals["classic"].best_streak == 5


@pytest.mark.parametrize("hit_below", [(12, 19), (19, 12), (15, 21), (21, 15)])
def test_the_longest_streaks_are_the_larger_of_the_two(hit_below):
    early, later = new_tab(), new_tab(now=NOW + 10**6)
    play_daily(early, 10, hit_below=hit_below[0])
    play(later, 15)
    play_daily(later, 10, hit_below=hit_below[1])
    sides = [tab.totals("classic") for tab in (early, later)]
    merged = merge(early.record, later.record).totals["classic"]
    assert merged.best_streak == max(side.best_streak for side in sides)
    assert merged.worst_streak == max(side.worst_streak for side in sides)


def test_a_converted_miss_does_not_undo_what_was_learnt_on_another_device():
    learnt, missed = merge_case("training-a"), merge_case("training-b")
    for merged in (merge(learnt, missed), merge(missed, learnt)):
        progress = Progress(Syllabus(chart(CLASSIC)), merged.mastery["classic"])
        assert len(progress.known_rules) == 7
        assert progress.mastery["S17v4"].misses == 3


@pytest.mark.parametrize("name", ["format-2-rules-from-hands", "format-3-rules-from-hands"])
@pytest.mark.parametrize("is_in_file", [False, True])
def test_a_rule_that_is_known_through_its_hands_survives_an_earlier_miss(name, is_in_file):
    learnt, missed = upgraded(name), Tab()
    known = learnt.services.progress(CLASSIC).known_rules
    for rule_move in Syllabus(chart(CLASSIC)).rule_moves:
        missed.saved.change(SkillAnswer("classic", (rule_move.key,), Miss(1, "long ago", 7)))
    here, there = (missed, learnt) if is_in_file else (learnt, missed)
    here.do(Merge(there.saved.record, Overlap.NONE))
    assert known
    assert here.services.progress(CLASSIC).known_rules == known
