"""What a player sees, and can do, before Python has started."""

import pytest
from playwright.sync_api import expect

from blackjack import THIRTEEN
from blackjack.app.saving.storage import PREFIX
from tests.e2e.axe import violations
from tests.e2e.game import Game, saved
from tests.helpers import dealt, played, seed_for

SNAPSHOT = PREFIX + "picture"
SEED = seed_for(5, 9, rules=THIRTEEN)
SEEN = """() => [...document.querySelectorAll("#app *")]
  .filter((node) => !node.closest("#loading, #motto, #verdict, #voice"))
  .filter((node) => node.checkVisibility({ visibilityProperty: true }))
  .map((node) => [
    node.id, node.children.length ? "" : node.textContent, node.value, node.alt, node.src,
    node.ariaDisabled, node.disabled, JSON.stringify(node.getBoundingClientRect()),
  ])"""
# A tap that is made now, and delivered late, as one is while Python holds the main thread.
QUEUE_A_TAP = """() => {
  const tap = new MouseEvent("click", { bubbles: true });
  const root = document.documentElement;
  const deliver = () => root.dataset.state === "player" && hit.dispatchEvent(tap);
  new MutationObserver(deliver).observe(root, { attributeFilter: ["data-state"] });
}"""
KEY_AT_THE_START = """new MutationObserver((_, observer) => {
  if (!window.blackjackPage) return;
  observer.disconnect();
  document.documentElement.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
}).observe(document, { subtree: true, attributes: true, childList: true })"""
_left_by_a_visit = {}


class Held:
    """A visit on which Python waits until `release`."""

    def __init__(self, game):
        self.game, self._routes = game, []
        game.page.route("**/pyodide.asm.mjs", lambda route: self._routes.append(route))

    def visit(self):
        self._routes.clear()
        self.game.page.goto(self.game.site.url)
        while not self._routes:
            self.game.page.wait_for_timeout(20)
        return self.game

    def release(self):
        self._routes.pop().continue_()
        return self.game.wait()


def wait_for_snapshot(game, text):
    game.page.wait_for_function(
        "([key, text]) => localStorage.getItem(key)?.includes(text)", arg=[SNAPSHOT, text]
    )


@pytest.fixture
def stored(new_game):
    """What a returning player's browser holds. A real visit makes it, once for all the tests."""
    if not _left_by_a_visit:
        past = [played(f"past/{n}", THIRTEEN) for n in range(3)]
        game = new_game(saved(past, SEED, THIRTEEN, pace="instant")).visit()
        wait_for_snapshot(game, "Won")
        _left_by_a_visit.update(game.stored())
    return dict(_left_by_a_visit)


def test_the_own_table_shows_at_once_nothing_jumps_and_one_early_move_counts(new_game, stored):
    held = Held(new_game(stored, size=(390, 844)))
    game = held.visit()
    expect(game.page.locator("#player-hand img")).to_have_count(2)
    assert (game.state, game.text("player-score"), game.cards("dealer")[1]) == ("loading", "5", "?")
    game.expect("rules").to_have_value("thirteen")
    hole = str(dealt(SEED, THIRTEEN).deck.cards[3])
    assert hole not in game.stored()[SNAPSHOT]
    assert SEED not in game.stored()[SNAPSHOT]
    early = game.page.evaluate(SEEN)
    assert violations(game) == []
    assert held.release().page.evaluate(SEEN) == early

    held.visit().expect("player-score").to_have_text("5")
    expect(game.page.locator("#player-hand img")).to_have_count(2)
    for key in "dhs":
        game.page.keyboard.press(key)
    game.expect("early-note").to_have_text("After loading: Hit")
    game.expect("stand").to_be_disabled()
    game.button("Menu").click()
    game.expect("early-note").to_have_text("After loading: Hit · Menu")
    game.page.evaluate(QUEUE_A_TAP)
    assert (len(held.release().cards("player")), game.state) == (3, "player")
    expect(game.dialog).to_contain_text("Settings")


def test_no_move_is_lit_or_kept_before_its_cards_or_even_its_button(new_game, stored, site):
    game = new_game(stored, KEY_AT_THE_START)
    waiting = []
    game.page.route("**/cards.json", lambda route: waiting.append(route))
    game.page.goto(site.url)
    game.expect("tally").to_contain_text("Won")
    game.expect("stand").to_be_disabled()
    game.page.keyboard.press("s")
    game.expect("early-note").to_be_hidden()
    waiting.pop().continue_()
    assert game.wait().state == "player"


@pytest.mark.logs_errors
def test_a_stale_or_damaged_snapshot_is_ignored(new_game, stored, site):
    game = new_game()
    game.page.route("**/*.{wasm,bin,mjs,js}", lambda _: None)  # held for good

    def visit_with(text, **other):
        game.page.goto(site.url + "notices.txt")
        game.page.evaluate(
            "(s) => Object.assign(localStorage, s)", stored | {SNAPSHOT: text} | other
        )
        with game.page.expect_request("**/pyodide.asm.mjs"):  # by then the snapshot is up
            game.page.goto(site.url)
        return game

    def changed(old, new):
        assert old in stored[SNAPSHOT]
        return stored[SNAPSHOT].replace(old, new)

    for text, other in (
        (stored[SNAPSHOT][:-40], {}),
        ('{"version":1,"of":1,"picture":{}}', {}),  # as an earlier release left it
        (changed('"data-turn"', '"onclick"'), {}),
        (stored[SNAPSHOT], {PREFIX + "settings": "{}"}),
    ):
        visit_with(text, **other)
        assert (game.text("player-score"), game.cards("player"), game.state) == ("", [], "loading")
        assert "No rounds yet" not in game.text("tally")
    assert visit_with(stored[SNAPSHOT]).text("player-score") == "5"


def test_a_press_on_a_table_that_has_changed_since_is_dropped(new_game, stored, site):
    other = new_game(stored).visit()
    held = Held(Game(other.page.context.new_page(), site))
    game = held.visit()
    expect(game.page.locator("#player-hand img")).to_have_count(2)
    game.page.click("#stand")
    other.press("Hit")
    assert (len(held.release().cards("player")), game.state) == (3, "player")
    game.expect("notice").to_contain_text("Your press did not count")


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
