"""What the empty table tells a returning player, and the personal best in the tally."""

import pytest

from blackjack import CLASSIC
from blackjack.app.actions import Dialog, Merge, PageEvent, Press, Removal
from blackjack.app.modes.daily_ten import DailyTen
from blackjack.app.record.merging import Overlap
from blackjack.app.table.reminders import Reminders
from tests.helpers import DAY, Tab, seed_for, seed_where, train
from web.dialogs.record.content import RecordContent


def play_ten(tab, rounds=10):
    tab.do(DailyTen(tab.day))
    tab.finish()
    tab.play(rounds - 1)


def test_a_newcomer_has_no_reminders():
    assert Tab().session.reminders() == {}


def test_the_ten_and_its_streak_are_known_ahead_for_every_date():
    tab = Tab(day="2026-12-31")
    play_ten(tab)
    tab.day = DAY
    play_ten(tab, 3)
    assert tab.session.reminders()[DAY][:2] == ("3 of 10 played", "Your streak: 1 day")
    tab.play(7)
    by_day = tab.session.reminders()
    assert [by_day[f"2027-01-0{day}"][:2] for day in (1, 2, 3)] == [
        ("See your score", "Your streak: 2 days"),
        ("Not played yet", "Your streak: 2 days"),
        ("Not played yet", ""),
    ]
    for day in by_day:
        assert by_day[day] == tab.reloaded(day=day).session.reminders()[day] or day < DAY


def test_hands_fall_due_on_their_dates():
    tab = Tab()
    train(tab.saved, "H12v2", "++")
    train(tab.saved, "H12-12hit", "++")
    for day in ("2026-10-01", "2026-10-01", "2026-11-01", "2026-12-01", DAY):
        train(tab.saved, "H13-16hit", "+", day)
    by_day = tab.session.reminders()
    assert by_day[DAY] == Reminders("Not played yet", "", "")
    assert by_day["2027-01-02"].due == "1 hand is due"
    assert by_day[max(by_day)].due == "2 hands are due"
    assert max(by_day) > "2027-01-07"


def test_a_tab_left_overnight_goes_back_to_the_empty_table_but_keeps_a_live_hand():
    tab = Tab(seeds=[seed_for(8, 10)])
    live = tab.do(Press.DEAL).view
    tab.day = "2027-01-02"
    assert tab.do(PageEvent.CATCH_UP).view == live
    assert tab.do(Press.STAND, PageEvent.CATCH_UP).state == "over"
    tab.day = "2027-01-03"
    assert tab.do(PageEvent.CATCH_UP).state == "ready"


def stand(tab, times):
    for _ in range(times):
        buttons = tab.do(Press.DEAL, Press.STAND).buttons
    return buttons.tally.label, buttons.is_new_best


def seeds(*totals):
    return [seed_for(total, 6, f"run {n}") for n, total in enumerate(totals)]


def test_passing_the_longest_run_is_marked_until_the_next_mistake():
    tab = Tab(seeds=seeds(*[20] * 5, 8, *[20] * 6, 8))
    assert stand(tab, 5) == ("Right in a row: 5", False)  # a first run passes nothing
    assert stand(tab, 6) == ("Right in a row: 5", False)
    assert stand(tab, 1) == ("New best: 6 in a row", True)
    assert tab.reloaded().screen.buttons.is_new_best
    assert stand(tab, 1) == ("Right in a row: 0", False)
    assert RecordContent(tab.session.state(), CLASSIC).best_run == 6
    tab.do(Removal.RECORD)
    assert RecordContent(tab.session.state(), CLASSIC).best_run == 0


@pytest.mark.parametrize("ending", [[], [8]], ids=["open", "ended"])
def test_after_a_merge_the_longest_run_is_the_longer_of_the_two(ending):
    theirs, ours = Tab(seeds=seeds(*[20] * 7, *ending)), Tab(seeds=seeds(*[19] * 3, 9))
    stand(theirs, 7 + len(ending))
    stand(ours, 4)
    for _ in range(2):
        ours.do(Merge(theirs.saved.record, Overlap.NONE))
        assert RecordContent(ours.reloaded().session.state(), CLASSIC).best_run == 7


def test_a_first_hand_with_no_choice_shows_no_run_and_can_be_reviewed():
    screen = Tab(seeds=[seed_where(lambda dealt: dealt.view.is_over)]).do(Press.DEAL)
    assert (screen.buttons.tally.label, Dialog.REVIEW in screen.allowed) == ("Your record", True)
