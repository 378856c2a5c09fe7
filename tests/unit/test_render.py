"""A screen as the texts and attributes that the page is painted with."""

import re

from blackjack.app.actions import (
    ChangeSetting,
    Dialog,
    FollowLink,
    Press,
    StartDaily,
    StartDrill,
)
from tests.helpers import DAY, HERE, Tab, seed_for
from tests.pupils import answer_drill
from web.table import render

PAGE = (HERE.parent / "index.html").read_text("utf-8")
IDS = {"root", *re.findall(r' id="(.+?)"', PAGE)}
RAIL = {
    **{name: Press(name) for name in ("deal", "next", "hit", "stand", "train", "hint")},
    "see-score": Dialog.SCORE,
    "review": Dialog.REVIEW,
}


def shown(screen):
    still = render.when_still(screen, RAIL)
    return [id for id in RAIL if still[id]["hidden"] is None]


def test_only_elements_of_the_page_are_painted():
    tab = Tab(seeds=[seed_for(8, 10)])
    screens = [tab.do(action) for action in (Press.DEAL, Press.HINT, Press.STAND, Press.TRAIN)]
    answer_drill(tab, lambda view: True)
    screens += [tab.screen, tab.reloaded(day="2027-01-02").screen]
    for screen in screens:
        patches = render.at_once(screen), render.while_moving(screen)
        assert set().union(*patches, render.when_still(screen, RAIL)) <= IDS


def test_nothing_painted_while_cards_move_tells_the_result():
    win, loss = (Tab().do(FollowLink(f"#cards=K-9-K-{hole}"), Press.STAND) for hole in "7Q")
    assert win.view.result != loss.view.result
    for patch in (render.at_once, render.while_moving):
        assert patch(win) == patch(loss)


def test_a_hint_that_always_shows_waits_for_the_card():
    screen = Tab().do(ChangeSetting("hints", True), FollowLink("#cards=2-3-K-9-4"), Press.HIT)
    assert render.while_moving(screen)["advice"]["hidden"] == ""
    assert render.when_still(screen, RAIL)["advice"]["hidden"] is None


def test_only_what_works_is_on_the_rail():
    tab = Tab(seeds=[seed_for(8, 10)])
    assert shown(tab.screen) == ["deal", "train"]
    assert shown(tab.do(Press.DEAL)) == ["hit", "stand", "train", "hint"]
    assert render.allowed_buttons(tab.screen, RAIL, is_moving=True) == ["train"]
    assert shown(tab.do(Press.STAND)) == ["deal", "train", "review"]
    assert shown(tab.do(StartDrill(tab.screen.table.rules, "H15v4"))) == ["hit", "stand"]
    assert shown(tab.do(Press.HIT)) == ["next"]
    assert render.when_still(tab.do(Press.LEAVE), RAIL)["train-note"] == {"text": "paused"}
    tab.do(StartDaily(DAY))
    tab.finish()
    tab.play(9)
    assert (render.main_button(tab.screen), "deal" in shown(tab.screen)) == ("see-score", False)
    assert render.main_button(tab.do(Dialog.SCORE)) == "deal"


def test_the_last_round_of_a_ten_does_not_show_that_it_is_over_before_its_card_lands():
    tab = Tab()
    tab.do(StartDaily(DAY))
    tab.finish()
    tab.play(8)
    before = tab.do(Press.DEAL).buttons.tally
    tab.finish()
    assert tab.screen.buttons.tally == before
