"""Merging is the same in either order, and counts nothing twice."""

import pytest

from blackjack.app.record import merging
from blackjack.app.record.merging import ImportPreview, merge
from blackjack.app.saving.storage import MemoryStorage
from tests.unit.app.saving.helpers import DAY, NOW, exported, new_tab, play, play_daily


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


@pytest.mark.parametrize("before", [0, 15], ids=["no checkpoint", "checkpoint"])
@pytest.mark.parametrize("hit_below", [(12, 19), (19, 12), (15, 21), (21, 15)])
def test_the_streaks_forget_a_try_that_is_dropped(before, hit_below):
    play_daily(early := new_tab(), 10, hit_below=hit_below[0])
    later = new_tab(storage := MemoryStorage(), now=NOW + 10**6)
    play(later, before)
    play_daily(later, 10, hit_below=hit_below[1])
    dropped = exported(later)
    for file in (exported(early), exported(early), dropped):
        later.merge(file)
        record = new_tab(storage).record
        found, recount = record.streaks["classic"], merging.streaks_of(record.rounds)
        assert (found.streak, found[3:5]) == (recount.streak, recount[3:5])
        assert record.streaks["classic"][1:] != dropped.streaks["classic"][1:]
