"""The match: first to five wins in the player's own rounds."""

from functools import cache
from itertools import count

import pytest

from blackjack import CASINO, Result
from blackjack.app.actions import (
    ChangeSetting,
    ChooseRules,
    FollowLink,
    Press,
    Removal,
    StartDaily,
)
from blackjack.app.modes.match import Match
from blackjack.app.table.animation import Animation
from tests.helpers import DAY, Tab, seed_where
from tests.pupils import answer_drill
from web.table import render

RESULTS = {"w": Result.WIN, "l": Result.LOSE, "p": Result.PUSH}
_rounds = count()


@cache
def seed(letter, number):
    def wanted(round):
        return not round.view.is_over and round.stand().view.result is RESULTS[letter]

    return seed_where(wanted, prefix=f"match {number}")


def stand_through(tab, letters):
    """Play rounds that a Stand wins, loses or pushes."""
    for letter in letters:
        tab.deal_next(seed(letter, next(_rounds)))
        tab.do(Press.DEAL, Press.STAND)
    return tab


def said(screen):
    animation = Animation()
    animation.start(screen, skip_animation=True)
    return animation.next_frame().says


@pytest.mark.parametrize(
    ("letters", "score", "headline"),
    [
        ("wlpw", (2, 1), "You win"),
        ("pppppp", (0, 0), "Push"),
        ("wwlwwlw", (5, 2), "You win the match!"),
        ("wwwwllllpl", (4, 5), "Dealer wins the match"),
        ("wwwwwl", (0, 1), "Dealer wins"),
    ],
)
def test_the_first_to_five_wins_and_a_push_counts_for_neither(letters, score, headline):
    tab = stand_through(Tab(), letters)
    assert (tab.screen.status.match, tab.screen.headline) == (score, headline)
    assert tab.reloaded().screen.status.match == score
    assert Press.DEAL in tab.screen.allowed


def test_a_decided_match_stays_until_the_next_deal_even_across_a_reload():
    tab = stand_through(Tab(), "wwwww").reloaded()
    assert tab.screen.status.match.winner == "player"
    tab.deal_next(seed("l", "next"))
    assert tab.do(Press.DEAL).status.match == (0, 0)


def test_a_round_that_ends_on_the_deal_counts_in_the_new_match():
    tab = stand_through(Tab(), "lllll")
    tab.deal_next(seed_where(lambda round: round.view.result is Result.WIN))
    screen = tab.do(Press.DEAL)
    assert screen.status.match == (1, 0)
    assert render.while_moving(screen)["match"]["data-player"] == "0"


def test_practice_drills_and_the_daily_ten_do_not_count_and_the_rules_may_change():
    tab = stand_through(Tab(), "wwwwl")
    assert tab.do(FollowLink("#cards=A-K-9-9")).headline == "Blackjack!"
    tab.do(Press.TRAIN)
    answer_drill(tab, lambda view: True)
    tab.do(StartDaily(DAY))
    tab.finish()
    tab.play(3)
    assert "Match" not in said(tab.screen)
    assert tab.do(Press.LEAVE, ChooseRules(CASINO)).status.match == (4, 1)
    assert tab.do(Removal.RECORD).status.match == (0, 0)


def test_two_tabs_keep_one_score():
    first = stand_through(Tab(), "w")
    second = stand_through(first.reloaded(), "l")
    assert stand_through(first, "w").screen.status.match == Match(2, 1)
    assert stand_through(second, "p").screen.status.match == Match(2, 1)


def test_nothing_painted_while_cards_move_tells_how_the_match_stands_after_them():
    win, loss = (stand_through(Tab(), "wwwwllll" + last).screen for last in "wl")
    for patch in (render.at_once, render.while_moving):
        assert patch(win) == patch(loss)
    assert render.while_moving(win)["stakes"]["text"] == "The next win takes the match"


@pytest.mark.parametrize(
    ("letters", "ending"),
    [
        ("wl", "Dealer wins. Match: you 1, dealer 1."),
        ("wwww", "You win. Match: you 4, dealer 0. One more win and the match is yours."),
        ("llll", "Match: you 0, dealer 4. The dealer needs one more win."),
        ("wlwwww", "You win. Match: you 5, dealer 1. You win the match!"),
    ],
)
def test_a_screen_reader_hears_the_score_after_each_result(letters, ending):
    assert said(stand_through(Tab(), letters).screen).endswith(ending)


@pytest.mark.parametrize(
    ("cards", "hits", "verdicts", "shown"),
    [
        ("10-5-K-9-K", 1, True, ("Bad luck", "Hitting was the right choice.")),
        ("10-9-K-9-K", 1, True, ("Dealer wins", "Standing on 19 was better.")),
        ("10-3-5-9-A-K", 2, True, ("Dealer wins", "Standing on hard 14 was better.")),
        ("10-5-K-9-K", 1, False, ("Dealer wins", "")),
    ],
)
def test_a_bust_is_bad_luck_only_if_the_round_had_no_mistake(cards, hits, verdicts, shown):
    start = ChangeSetting("verdicts", verdicts), FollowLink(f"#cards={cards}")
    screen = Tab().do(*start, *[Press.HIT] * hits)
    assert (screen.headline, screen.verdict_text) == shown
