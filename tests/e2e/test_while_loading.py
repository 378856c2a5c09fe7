"""What a player sees, and can do, before Python has started."""

import pytest
from playwright.sync_api import expect

from blackjack import THIRTEEN
from tests.e2e.axe import violations
from tests.e2e.game import saved
from tests.helpers import played, seed_for

LIT = "#app :is(button:not([aria-disabled=true]), select:enabled):visible"


class Held:
    """A visit on which Python waits until `release`."""

    def __init__(self, game):
        self.game, self._routes = game, []
        game.page.route("**/pyodide.asm.mjs", lambda route: self._routes.append(route))

    def visit(self):
        self.game.page.goto(self.game.site.url)
        while not self._routes:
            self.game.page.wait_for_timeout(20)
        return self.game

    def release(self):
        self._routes.pop().continue_()
        return self.game.wait()


def test_only_deal_and_help_are_lit_and_deal_waits_for_the_game(new_game):
    past = saved([played("past", THIRTEEN)], pace="instant")
    held = Held(new_game(past, size=(390, 844)))
    game = held.visit()
    game.expect("progress").to_be_visible()
    expect(game.page.locator(LIT)).to_have_text(["How to play", "DealD"])
    assert violations(game) == []
    game.button("How to play").click()
    expect(game.dialog).to_contain_text("Add up your cards")
    game.page.keyboard.press("Escape")
    game.button("Menu").click(force=True)
    game.page.click("#deal")
    game.expect("deal").to_be_disabled()
    assert len(held.release().cards("player")) == 2
    expect(game.dialog).to_have_count(0)
    assert "simple-blackjack:picture" not in game.stored()


@pytest.mark.parametrize(
    ("stored", "cards"),
    [({}, 2), ({"keys": False}, 0), ({"seed": seed_for(5, 9)}, 2)],
    ids=["it deals", "keys are off", "a round is waiting"],
)
def test_d_pressed_during_loading(new_game, stored, cards):
    held = Held(new_game(saved(pace="instant", **stored)))
    game = held.visit()
    for key in "hsd":
        game.page.keyboard.press(key)
    assert len(held.release().cards("player")) == cards
    if "seed" in stored:
        assert (game.state, game.text("player-score")) == ("player", "5")


def test_a_newcomer_gets_three_pictures_and_no_key_letters_on_a_phone(new_game):
    held = Held(new_game(size=(390, 844), has_touch=True, is_mobile=True))
    game = held.visit()
    expect(game.page.locator("#primer .picture:visible")).to_have_count(3)
    assert not game.page.is_visible("#deal kbd")
    held.release().expect("primer").to_be_visible()
    game.press("Menu").expect("keys").to_be_hidden()
    game.press("Close").deal_a_choice()
    game.expect("primer").to_be_hidden()
    assert violations(game) == []
    assert game.key("x").page.is_visible("#hit kbd")
