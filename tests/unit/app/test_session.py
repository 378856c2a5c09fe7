"""The ordinary game, and other tabs."""

import pytest

from blackjack import CASINO, CLASSIC, THIRTEEN, Move
from blackjack.analysis.grades import Grade
from blackjack.app.actions import (
    ChangeSetting,
    ChooseRules,
    Dialog,
    FollowLink,
    PageEvent,
    Press,
    Removal,
)
from blackjack.text.verdict import verdict_line
from tests.helpers import (
    Tab,
    seed_for,
    seed_where,
)

EIGHT, TWENTY = seed_for(8, 10), seed_for(20, 6)


def test_an_unfinished_round_is_resumed_with_its_hint(tab):
    tab.do(Press.HINT)
    again = tab.reloaded()
    assert (again.view, again.screen.coaching.hint_is_asked) == (tab.view, True)


def test_a_result_not_yet_seen_is_shown_again_and_counted_once(tab):
    tab.send(Press.STAND)
    again = tab.reloaded()
    assert (again.view, again.saved.size) == (tab.view, 1)
    again.do(PageEvent.SHOWN)
    assert (tab.reloaded().view, tab.reloaded().saved.size) == (None, 1)


@pytest.mark.parametrize(
    "dodge",
    [Press.DEAL, Press.LEAVE, ChooseRules(THIRTEEN), FollowLink("#rules=casino"), Removal.RECORD],
    ids=str,
)
def test_a_live_round_cannot_be_dodged(tab, dodge):
    before = tab.view
    tab.do(dodge)
    assert tab.view == tab.reloaded().view == before
    assert tab.screen.table.rules == CLASSIC


def test_hinted_choices_are_counted_apart_and_master_nothing(tab):
    tab.do(ChangeSetting("hints", True))
    assert tab.screen.coaching.advice.odds.best is Move.HIT
    while tab.screen.state == "player":
        tab.answer()
    totals = tab.saved.totals("classic")
    assert (totals.hinted, totals.unaided) == (len(tab.view.moves), 0)
    assert tab.saved.mastery("classic") == {}


def test_no_press_waits_for_the_solver(monkeypatch):
    tab = Tab(seeds=[EIGHT])
    monkeypatch.setattr("blackjack.app.training.coach.odds", None)
    for press in (Press.DEAL, Press.HINT, Press.STAND):
        assert (screen := tab.send(press)).coaching.advice is None
    assert (screen.state, screen.coaching.verdict) == ("over", None)
    monkeypatch.undo()
    tab.session.think()
    assert tab.screen.coaching.verdict.grade is Grade.MISTAKE


def test_a_verdict_comes_with_the_press_and_review_shows_it(tab):
    screen = tab.send(Press.STAND)
    assert (verdict_line(screen.coaching.verdict), screen.coaching.to_review) == (
        "Hitting on 8 was better.",
        1,
    )
    screen = tab.do(Press.DEAL)
    assert screen.coaching.verdict is None
    screen = tab.do(Press.STAND)
    assert (verdict_line(screen.coaching.verdict), screen.coaching.to_review) == ("Best choice.", 0)
    assert Dialog.REVIEW in screen.allowed


def test_verdicts_can_be_turned_off(tab):
    screen = tab.do(ChangeSetting("verdicts", False), Press.STAND)
    assert (screen.coaching.verdict, screen.coaching.to_review, screen.buttons.tally.label) == (
        None,
        0,
        "Your record",
    )


def test_the_tally_leads_with_the_run_of_best_choices():
    tab = Tab(seeds=[TWENTY, seed_for(5, 10), EIGHT])
    tab.play()
    assert tab.screen.buttons.tally.label == "Right in a row: 1"
    assert tab.do(Press.DEAL, Press.HIT).buttons.tally.label == "Right in a row: 2"
    assert tab.reloaded().screen.buttons.tally.label == "Right in a row: 2"
    while tab.screen.state == "player":
        tab.answer()
    assert tab.screen.buttons.tally.label == f"Right in a row: {1 + len(tab.view.moves)}"
    assert tab.do(Press.DEAL, Press.STAND).buttons.tally.label == "Right in a row: 0"


def test_following_the_chart_into_an_exception_is_no_mistake():
    def ten_three(round):
        return (sorted(round.view.player.values), round.view.up) == ([3, 10], 2)

    tab = Tab(seeds=[seed_where(ten_three)])
    screen = tab.do(Press.DEAL, Press.STAND)
    assert (screen.coaching.verdict.grade, screen.coaching.verdict.cost > 0.01) == (
        Grade.EXCEPTION,
        True,
    )
    assert tab.reloaded().screen.buttons.tally.label == "Right in a row: 1"
    assert tab.services.progress(CLASSIC).weak_spots == []


def test_a_setting_is_saved_alone_and_not_over_another_tabs():
    first = Tab()
    second = first.reloaded()
    first.do(ChangeSetting("pace", "instant"), ChooseRules(THIRTEEN))
    second.do(ChangeSetting("keys", False))
    assert first.reloaded().screen.status.settings[:4] == ("thirteen", "instant", False, False)


def test_the_selector_follows_another_tab_and_names_what_deal_brings():
    first = Tab()
    first.play()
    second = first.reloaded()
    second.do(ChooseRules(CASINO))
    assert first.do(PageEvent.CATCH_UP).table.rules == CASINO
    assert first.do(Press.DEAL).view.rules == CASINO


def test_a_stale_tab_catches_up_instead_of_moving(tab):
    other = tab.reloaded()
    tab.do(Press.STAND)
    screen = other.do(Press.HIT)
    assert (screen.state, screen.status.notice, other.saved.record) == (
        "ready",
        None,
        tab.saved.record,
    )


def test_two_tabs_take_turns_at_one_hand(tab):
    other = tab.reloaded()
    other.do(ChangeSetting("pace", "instant"))
    assert tab.do(Press.HIT).view.moves == (Move.HIT,)  # its cards had not changed
    assert (other.do(Press.HIT).view, tab.saved.settings.pace) == (tab.view, "instant")


def test_deal_in_a_second_tab_joins_the_unfinished_round():
    first = Tab(seeds=[EIGHT])
    second = first.reloaded()
    first.do(Press.DEAL)
    assert second.do(PageEvent.CATCH_UP, Press.DEAL).view == first.view


def test_the_last_rounds_seed_can_be_had_after_a_reload(tab):
    tab.do(Press.STAND)
    assert tab.reloaded().saved.record.rounds[-1].seed == EIGHT


def test_leaving_the_chart_where_that_happens_to_be_best_does_not_teach_its_cell():
    def ten_three(round):
        return (sorted(round.view.player.values), round.view.up) == ([3, 10], 2)

    tab = Tab(seeds=[seed_where(ten_three)])
    assert tab.do(Press.DEAL, Press.HIT).coaching.verdict.grade is Grade.BEST
    tab.finish()
    assert "H13v2" not in tab.saved.mastery("classic")
