"""A screen as the texts and attributes that the page is painted with."""

import re

from blackjack.app.actions import Dialog, FollowLink, Press
from blackjack.app.modes.daily_ten import DailyTen
from blackjack.app.training.drill import StartDrill
from tests.helpers import DAY, HERE, Tab, seed_for
from web.table import render

IDS = {"root", *re.findall(r' id="(.+?)"', (HERE.parent / "index.html").read_text("utf-8"))}


def shown(screen):
    still = render.when_still(screen)
    return [id for id in render.BUTTONS if still[id].get("hidden") is None]


def test_the_snapshot_names_only_elements_of_the_page_and_never_the_hole_card():
    tab = Tab(seeds=[seed_for(8, 10)])
    for intent in (Press.DEAL, Press.HINT, Press.TRAIN, FollowLink("#cards=K-Q-9-7D")):
        snapshot = render.snapshot(tab.do(intent), tab.session.reminders())
        patches = (
            *snapshot["patches"],
            *snapshot["reminders"].values(),
            render.while_moving(tab.screen),
            render.advice(tab.screen),
        )
        assert {id for patch in patches for id in patch} <= IDS
        assert [face["image"] for face in snapshot["hands"]["dealer"]][1] == "back"


def test_nothing_painted_while_cards_move_tells_the_result():
    win, loss = (Tab().do(FollowLink(f"#cards=K-9-K-{hole}"), Press.STAND) for hole in "7Q")
    assert win.view.result != loss.view.result
    for patch in (render.at_once, render.while_moving):
        assert patch(win) == patch(loss)


def test_only_what_works_is_on_the_rail():
    tab = Tab(seeds=[seed_for(8, 10)])
    assert shown(tab.screen) == ["deal", "train"]
    assert shown(tab.do(Press.DEAL)) == ["hit", "stand", "hint", "train"]
    assert shown(tab.do(Press.STAND)) == ["deal", "train", "review"]
    assert shown(tab.do(StartDrill(tab.screen.table.rules, "H15v4"))) == ["hit", "stand"]
    assert shown(tab.do(Press.HIT)) == ["next"]
    assert render.when_still(tab.do(Press.LEAVE))["train-note"] == {"text": "paused"}
    tab.do(DailyTen(DAY))
    tab.finish()
    tab.play(9)
    assert (render.main_button(tab.screen), "deal" in shown(tab.screen)) == ("see-score", False)
    assert render.main_button(tab.do(Dialog.SCORE)) == "deal"
