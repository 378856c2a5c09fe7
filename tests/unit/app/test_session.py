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
    StartDaily,
    StartDrill,
)
from blackjack.app.saving.storage import PREFIX, MemoryStorage
from tests.helpers import (
    DAY,
    Tab,
    new_save,
    played,
    seed_for,
    seed_where,
)

EIGHT, TWENTY = seed_for(8, 10), seed_for(20, 6)


def test_an_unfinished_round_is_resumed_with_its_hint(tab):
    tab.do(Press.HINT)
    again = tab.reloaded()
    assert (again.view, again.screen.coaching) == (tab.view, tab.screen.coaching)
    assert again.screen.coaching.advice


def test_a_result_not_yet_seen_is_shown_again_and_counted_once(tab):
    tab.send(Press.STAND)
    again = tab.reloaded()
    assert (again.view, again.saved.size) == (tab.view, 1)
    again.session.table_was_seen()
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


def test_the_screen_and_the_record_are_complete_when_the_press_returns():
    tab = Tab(seeds=[EIGHT])
    tab.send(Press.DEAL)
    assert tab.send(Press.HINT).coaching.sentence.startswith("Hit is better.")
    assert tab.send(Press.STAND).coaching.verdict.grade is Grade.MISTAKE
    stored = new_save(tab.storage)
    assert (stored.ungraded(), stored.record.rounds[0].grades) == (None, (Grade.MISTAKE,))


def test_a_save_with_an_ungraded_round_and_a_picture_opens_and_is_graded():
    storage = MemoryStorage({PREFIX + "picture": "as version 1.2 left it"})
    saved = new_save(storage)
    saved.keep(played(EIGHT, hit_below=1))
    saved.write()
    assert new_save(storage).ungraded()
    tab = Tab(storage)
    assert tab.saved.record.rounds[0].grades == (Grade.MISTAKE,)
    assert tab.saved.mastery("classic")["H8v10"].misses == 1
    assert PREFIX + "picture" not in storage.texts


def test_deal_pressed_during_loading_has_nothing_in_its_way_only_on_the_empty_table():
    assert Tab().screen.has_nothing_waiting
    assert Tab().do(FollowLink("#rules=casino")).has_nothing_waiting
    for action in (Press.DEAL, Press.TRAIN, StartDaily(DAY)):
        tab = Tab(seeds=[EIGHT])
        tab.send(action)
        assert not tab.reloaded().screen.has_nothing_waiting
    tab.finish()
    assert not tab.reloaded().screen.has_nothing_waiting  # between two rounds of the ten
    for link in ("#seed=hello", "#cards=ZZ"):
        assert not Tab().do(FollowLink(link)).has_nothing_waiting


def test_a_verdict_comes_with_the_press_and_goes_with_its_round(tab):
    assert tab.send(Press.STAND).verdict_text == "Hitting on 8 was better."
    assert tab.do(Press.DEAL).verdict_text == ""
    screen = tab.do(Press.STAND)
    assert (screen.verdict_text, Dialog.REVIEW in screen.allowed) == ("Best choice.", True)


def test_verdicts_can_be_turned_off(tab):
    assert tab.do(ChangeSetting("verdicts", False), Press.STAND).coaching.verdict is None


@pytest.mark.parametrize("rules", [CASINO, THIRTEEN], ids=str)
@pytest.mark.parametrize(
    "detour", [StartDaily(DAY), FollowLink("#rules=classic&seed=a"), StartDrill(CLASSIC)], ids=str
)
def test_after_any_other_mode_the_selector_names_what_deal_brings(rules, detour):
    tab = Tab()
    assert tab.do(ChooseRules(rules), detour).status.selected_rules == CLASSIC
    while not tab.screen.status.may_choose_rules:
        tab.do(next(it for it in (Press.STAND, Press.NEXT, Press.DEAL) if it in tab.screen.allowed))
    assert tab.do(Dialog.SCORE).status.selected_rules == rules
    assert tab.do(Press.DEAL).view.rules == rules


def test_following_the_chart_into_an_exception_is_no_mistake():
    def ten_three(round):
        return (sorted(round.view.player.values), round.view.up) == ([3, 10], 2)

    tab = Tab(seeds=[seed_where(ten_three)])
    screen = tab.do(Press.DEAL, Press.STAND)
    assert (screen.coaching.verdict.grade, screen.coaching.verdict.cost > 0.01) == (
        Grade.EXCEPTION,
        True,
    )
    assert tab.reloaded().saved.totals("classic").run == 1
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
