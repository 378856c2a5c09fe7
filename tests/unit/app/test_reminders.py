"""What the empty table tells a returning player, and the longest run of right choices."""

import pytest

from blackjack import CLASSIC
from blackjack.app.actions import Dialog, Merge, PageEvent, Press, Removal, StartDaily
from blackjack.app.record.merging import Overlap
from blackjack.app.table.reminders import reminders
from tests.helpers import DAY, Tab, seed_for, seed_where
from web.dialogs.daily.content import DailyContent
from web.dialogs.record.content import RecordContent


def play_ten(tab, rounds=10):
    tab.do(StartDaily(tab.day))
    tab.finish()
    tab.play(rounds - 1)


def test_a_newcomer_has_no_reminders():
    assert Tab().screen.status.reminders is None


def test_the_ten_and_its_streak_follow_the_date():
    tab = Tab(day="2026-12-31")
    play_ten(tab)
    tab.day = DAY
    play_ten(tab, 3)
    assert reminders(tab.services)[:2] == ("3 of 10 played", "Your streak: 1 day")
    tab.play(7)
    tab.do(Dialog.SCORE)
    assert [tab.reloaded(day=f"2027-01-0{n}").screen.status.reminders[:2] for n in (1, 2, 3)] == [
        ("See your score", "Your streak: 2 days"),
        ("Not played yet", "Your streak: 2 days"),
        ("Not played yet", ""),
    ]


@pytest.mark.parametrize("presses", [[Press.DEAL], [Press.DEAL, Press.STAND]], ids=len)
@pytest.mark.parametrize("reloads", [False, True])
def test_midnight_never_clears_a_hand_or_its_result_and_offers_the_new_ten(presses, reloads):
    tab = Tab(seeds=[seed_for(8, 10)])
    for press in presses:
        view = tab.send(press).view
    tab.day = "2027-01-02"
    tab = tab.reloaded() if reloads else tab
    screen = tab.do(PageEvent.CATCH_UP)
    assert (screen.view, screen.status.notice.text) == (view, "Today's ten is ready.")
    assert tab.ask(screen.status.notice.action).opens is Dialog.DAILY
    assert tab.do(PageEvent.CATCH_UP).status.notice is None


def test_a_ten_that_was_played_early_counts_for_the_streak_from_its_own_day():
    tab = Tab()
    for day in (DAY, "2027-01-02"):
        tab.do(StartDaily(day))
        tab.finish()
        tab.play(9)
    assert DailyContent(tab.session.state()).streaks == ["Your streak: 1 day", "Longest: 1 day"]
    tab.day = "2027-01-02"
    assert DailyContent(tab.session.state()).streaks == ["Your streak: 2 days", "Longest: 2 days"]


def stand(tab, times):
    """Returns the current run of right choices, and the longest."""
    for _ in range(times):
        tab.do(Press.DEAL, Press.STAND)
    record = RecordContent(tab.session.state(), CLASSIC)
    return record.totals.run, record.best_run


def seeds(*totals):
    return [seed_for(total, 6, f"run {n}") for n, total in enumerate(totals)]


def test_the_record_has_the_run_of_right_choices_and_the_longest():
    tab = Tab(seeds=seeds(*[20] * 5, 8, *[20] * 6, 8))
    assert [stand(tab, times) for times in (5, 6, 1, 1)] == [(5, 5), (5, 5), (6, 6), (0, 6)]
    tab.do(Removal.RECORD)
    assert stand(tab, 0) == (0, 0)


@pytest.mark.parametrize("ending", [[], [8]], ids=["open", "ended"])
def test_after_a_merge_the_longest_run_is_the_longer_of_the_two(ending):
    theirs, ours = Tab(seeds=seeds(*[20] * 7, *ending)), Tab(seeds=seeds(*[19] * 3, 9))
    stand(theirs, 7 + len(ending))
    stand(ours, 4)
    for _ in range(2):
        ours.do(Merge(theirs.saved.record, Overlap.NONE))
        assert RecordContent(ours.reloaded().session.state(), CLASSIC).best_run == 7


def test_a_first_hand_with_no_choice_can_be_reviewed():
    screen = Tab(seeds=[seed_where(lambda dealt: dealt.view.is_over)]).do(Press.DEAL)
    assert Dialog.REVIEW in screen.allowed
