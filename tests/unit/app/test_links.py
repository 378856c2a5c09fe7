"""Practice, and the links that deal it."""

import pytest

from blackjack import CLASSIC, THIRTEEN, Result
from blackjack.app.actions import (
    FollowLink,
    Press,
    StartPractice,
)
from blackjack.app.modes.set_up import deal_position
from blackjack.game.rules import RULE_SETS
from blackjack.notation.links import Link
from blackjack.notation.position import read_position
from tests.helpers import (
    CASINO_ROUNDS,
    ROUNDS,
    Tab,
    deal,
    name_of,
)


@pytest.mark.parametrize("way_back", [Press.DEAL, Press.LEAVE, FollowLink("")], ids=str)
def test_practice_is_not_recorded_and_the_own_round_waits(tab, way_back):
    own = tab.view
    screen = tab.do(StartPractice(deal("K Q", "9 9")), Press.STAND)
    assert screen.buttons.tally[:2] == ("Back to your round", "Practice round")
    assert (tab.do(way_back).view, tab.saved.size, tab.saved.mastery("classic")) == (own, 0, {})


def test_practice_in_other_rules_leaves_the_saved_choice():
    tab = Tab()
    assert tab.do(FollowLink("#rules=thirteen&cards=9-9-9-9")).table.rules == THIRTEEN
    assert tab.do(Press.STAND).table.rules == THIRTEEN
    assert tab.do(Press.DEAL).view.rules == tab.reloaded().screen.table.rules == CLASSIC


@pytest.mark.parametrize("case", ROUNDS + CASINO_ROUNDS, ids=name_of)
def test_every_known_round_by_its_link(case):
    tab = Tab()
    tab.do(FollowLink(f"#rules={case['rules']}&cards={case['cards'].replace(' ', '-')}"))
    assert tab.response.drops_link == (not case["keys"])
    for key in case["keys"]:
        tab.do(Press.HIT if key == "h" else Press.STAND)
    assert (tab.view.result, tab.response.drops_link) == (Result(case["result"]), True)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_set_up_hand_grades_only_choices_made_and_its_link_gives_that_hand(rules):
    tab = Tab()
    start = tab.do(StartPractice(deal_position(read_position(rules, "10 4 2", "6"), "set up")))
    tab.do(Press.STAND)
    other = Tab()
    played = tab.session.state().played
    link = Link(played.round.rules, played.round.deck, played.given)
    assert other.do(FollowLink(str(link))).view == start.view
    other.do(Press.STAND)
    for each in (tab, other):
        [(view, _)] = each.session.state().played.choices
        assert (view.player.total, view.up) == (16, 6)
    assert other.view == tab.view


def test_rules_from_a_link_apply_after_the_round(tab):
    screen = tab.do(FollowLink("#rules=thirteen"))
    assert screen.status.notice.text == "The rules will be Thirteen for your next ordinary round."
    assert tab.do(Press.STAND).table.rules == tab.do(Press.DEAL).view.rules == THIRTEEN


@pytest.mark.parametrize(
    ("link", "cause"), [("#cards=KS-KS", "KS is given twice"), ("?rules=poker", "'poker'")]
)
def test_a_bad_link_says_why_and_offers_an_ordinary_game(link, cause):
    tab = Tab()
    notice = tab.do(FollowLink(link)).status.notice
    assert (cause in notice.text, tab.screen.state) == (True, "ready")
    screen = tab.do(notice.action)
    assert (screen.mode, len(screen.view.player), screen.status.notice) == ("ordinary", 2, None)


def test_a_doubtful_seed_is_dealt_with_a_warning():
    screen = Tab().do(FollowLink("#seed=hello."))
    assert (screen.mode, "ends with '.'" in screen.status.notice.text) == ("practice", True)


def test_a_link_leaves_the_address_once_when_it_is_used_up():
    tab = Tab()
    actions = (FollowLink("#cards=K-Q-9-9"), Press.HINT, Press.STAND, Press.DEAL)
    assert [tab.ask(each).drops_link for each in actions] == [False, False, True, False]
    assert tab.ask(FollowLink("#rules=casino")).drops_link
