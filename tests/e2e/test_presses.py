"""Any hands: the faults that players report in other games."""

import pytest

from tests.e2e.game import losing_seed, saved

LOW = "#cards=2-3-10-9-2-2-2-3-3"
both_paces = pytest.mark.parametrize("pace", ["normal", "instant"])

# Looks after every change to the page, so it sees whatever any frame could have shown.
WATCH_FRAMES = """() => {
  window.frames_ = [];
  const look = () => {
    const text = (id) => document.getElementById(id).textContent;
    const cards = [...document.querySelectorAll("#dealer-hand img")];
    const moving = document.querySelector("#dealer-hand").getAnimations({ subtree: true });
    frames_.push({
      cards: cards.map((card) => card.dataset.card ?? "?").join(" "),
      hole: cards[1]?.src ?? "",
      moving: moving.some((a) => a.animationName && a.effect.getComputedTiming().progress < 0.5),
      total: text("dealer-score"),
      result: text("headline"),
      tally: text("tally-text"),
    });
  };
  const all = { subtree: true, childList: true, attributes: true };
  new MutationObserver(look).observe(document.body, all);
  look();
}"""


def middle_of(game, id):
    box = game.page.locator(f"#{id}").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@both_paces
def test_a_double_click_a_double_tap_or_a_held_key_acts_once(new_game, pace):
    game = new_game(saved(pace=pace), size=(390, 844), has_touch=True).visit(LOW)
    page, spot = game.stop_clock().page, middle_of(game, "hit")

    def slow_double_click():
        page.mouse.click(*spot)
        game.pass_time(450)
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

    def double_tap():
        page.touchscreen.tap(*spot)
        game.pass_time(200)
        page.touchscreen.tap(*spot)

    def hold(key):
        for _ in range(8):
            page.keyboard.down(key)
            game.pass_time(400)
        page.keyboard.up(key)

    presses = [
        lambda: page.mouse.dblclick(*spot),
        slow_double_click,
        double_tap,
        lambda: hold("h"),
        lambda: hold("Enter"),
    ]
    for cards, press in enumerate(presses, 3):
        press()
        game.pass_time(1000)
        assert len(game.wait().cards("player")) == cards


@both_paces
@pytest.mark.parametrize("how", ["click", "s", "Enter", "Space"])
def test_drumming_on_stand_settles_once_and_keeps_the_result(new_game, pace, how):
    game = new_game(saved(seed=losing_seed(), pace=pace)).visit()
    cards, spot = game.cards("player"), middle_of(game, "stand")
    game.stop_clock().page.focus("#stand")
    for _ in range(5 if pace == "instant" else 30):  # until after the result has come
        game.page.mouse.click(*spot) if how == "click" else game.page.keyboard.press(how)
        game.pass_time(120)
    assert (game.state, game.cards("player"), game.rounds_stored()) == ("over", cards, 1)
    game.expect("tally").to_contain_text("Won 0 · Lost 1 · Push 0")


def test_deal_or_a_change_of_rules_cannot_drop_a_hand(new_game):
    game = new_game(saved(seed=losing_seed())).visit()
    cards = game.cards("player")
    game.expect("deal").to_be_disabled()
    game.expect("rules").to_be_disabled()
    game.page.click("#deal", force=True)
    game.page.keyboard.press("d")
    game.page.eval_on_selector(
        "#rules", "(s) => { s.value = 'thirteen'; s.dispatchEvent(new Event('change')); }"
    )
    game.paste("#rules=thirteen")
    assert (game.state, game.cards("player")) == ("player", cards)
    game.expect("rules").to_have_value("classic")


def test_the_hole_card_never_shows_early_and_nothing_runs_ahead_of_the_cards(new_game):
    game = new_game().visit()
    game.page.evaluate(WATCH_FRAMES)
    game.paste("#cards=KS-QH-9D-4C-2S-KH")
    back = game.page.evaluate("blackjackPage.cards.back")
    assert {
        frame["hole"] for frame in game.page.evaluate("frames_.splice(0, frames_.length - 1)")
    } == {"", back}

    hole = game.page.query_selector("#dealer-hand img >> nth=1")
    game.press("Stand")
    frames = game.page.evaluate("frames_")
    assert hole.evaluate("(image) => image.isConnected && image.dataset.card") == "4C"
    totals = {"9D ?": "?", "9D 4C": "13", "9D 4C 2S": "15", "9D 4C 2S KH": "25"}
    assert list(dict.fromkeys(frame["cards"] for frame in frames)) == list(totals)
    for frame in frames:
        so_far = list(totals.values())[: list(totals).index(frame["cards"]) + 1]
        assert frame["total"] in so_far[-2:]
        assert not frame["result"] or frame["total"] == "25"
    for cards in list(totals)[1:]:
        first = next(frame for frame in frames if frame["cards"] == cards)
        assert first["moving"] and first["total"] != totals[cards]


def test_the_tally_waits_for_the_result(new_game):
    game = new_game(saved(seed=losing_seed())).visit()
    game.page.evaluate(WATCH_FRAMES)
    game.press("Stand")
    shown = {(frame["result"], frame["tally"]) for frame in game.page.evaluate("frames_")}
    assert shown == {("", "No rounds yet"), ("Dealer wins", "Won 0 · Lost 1 · Push 0")}


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_honoured(new_game, motion, moves):
    game = new_game(reduced_motion=motion).visit()
    game.page.evaluate("() => { window.moved = false; onanimationstart = () => (moved = true); }")
    game.paste(LOW).press("Stand")
    assert game.page.evaluate("moved") is moves


def test_keys_keep_out_of_the_way_and_can_be_turned_off(game):
    keyboard = game.paste(LOW).page.keyboard
    game.expect("hit").to_contain_text("HitH")
    for shortcut in ("Control+h", "Alt+h", "Meta+h"):
        keyboard.press(shortcut)
    game.press("Menu", "Set up a hand").page.get_by_role("textbox").press_sequentially("ah ks")
    assert game.page.get_by_role("textbox").input_value() == "ah ks"
    game.press("Close").page.get_by_label("Use the keys").uncheck()
    game.press("Close")
    keyboard.press("h")
    assert (game.state, len(game.cards("player"))) == ("player", 2)
    assert not game.page.is_visible("#hit kbd")

    game.press("Menu").page.get_by_label("Use the keys").check()
    game.press("Close")
    keyboard.press("H")
    assert len(game.cards("player")) == 3
