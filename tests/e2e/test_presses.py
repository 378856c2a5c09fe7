"""Any hands: the faults that players report in other games."""

from itertools import product
from random import Random

from playwright.sync_api import expect

from blackjack.app.saving.settings import PACES
from tests.e2e.game import losing_seed, saved
from tests.helpers import played

LOW = "#cards=2-2-10-9-2-2-A-A-3-A-A-3-3"
FOLLOW = """(link) => new Promise((done) => {
  addEventListener("hashchange", () => done(), { once: true });
  location.hash = link;
})"""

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


def set_pace(game, pace):
    """With the clock stopped."""
    game.pass_time(700)
    game.button("Menu").dispatch_event("click")
    game.page.select_option("#pace", pace)
    game.page.keyboard.press("Escape")


def test_a_double_click_a_double_tap_or_a_held_key_acts_once(new_game):
    game = new_game(saved(), size=(390, 844), has_touch=True).visit(LOW).stop_clock()
    hit_in_bursts(game)
    set_pace(game, "instant")
    hit_in_bursts(game.paste("#cards=9-9-9-9").paste(LOW))


def hit_in_bursts(game):
    page, spot = game.page, middle_of(game, "hit")
    page.focus("#hit")

    def slow_double_click():
        page.mouse.click(*spot)
        game.pass_time(450)
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

    def triple_tap():
        for _ in range(3):
            page.touchscreen.tap(*spot)
            game.pass_time(200)

    def drum():
        for _ in range(5):
            page.keyboard.press("h")
            game.pass_time(200)

    def hold(key):
        for _ in range(8):
            page.keyboard.down(key)
            game.pass_time(400)
        page.keyboard.up(key)

    presses = [
        lambda: page.mouse.dblclick(*spot),
        slow_double_click,
        triple_tap,
        drum,
        lambda: hold("h"),
        lambda: hold("Enter"),
        lambda: hold("Space"),
    ]
    for cards, press in enumerate(presses, 3):
        press()
        game.pass_time(1000)
        assert len(game.wait().cards("player")) == cards

    for cards in (10, 11):  # but a deliberate second Hit counts
        page.mouse.click(*spot)
        game.pass_time(510)
        assert len(game.cards("player")) == cards


def test_drumming_on_stand_or_deal_acts_once_and_keeps_what_it_brought(new_game):
    game = new_game(saved(seed=losing_seed())).visit()
    spot, page = middle_of(game, "stand"), game.stop_clock().page
    ways = product(["normal", "instant"], ["click", "s", "Enter", "Space"])
    for rounds, (pace, how) in enumerate(ways, 1):
        if how == "click":
            set_pace(game, pace)
        cards, stored = game.cards("player"), game.rounds_stored()
        page.focus("#stand")
        for _ in range(5 if pace == "instant" else 30):  # until after the result has come
            page.mouse.click(*spot) if how == "click" else page.keyboard.press(how)
            game.pass_time(200)
        assert (game.state, game.cards("player"), game.rounds_stored()) == (
            "over",
            cards,
            stored + 1,
        )
        assert rounds > 1 or game.text("tally-text") == "Match: you 0, dealer 1"

        while game.state != "player":
            game.pass_time(1100)
            page.focus("#deal")
            for _ in range(4):
                page.keyboard.press("Enter")
                game.pass_time(200)
            game.pass_time(1500)
            assert len(game.cards("player")) == 2


def test_a_tap_too_many_on_hit_or_stand_never_deals(new_game):
    game = new_game(saved(), size=(390, 760)).visit().stop_clock()
    page = game.page
    for pace, id, gap in product(["normal", "instant"], ["hit", "stand"], [400, 900]):
        set_pace(game, pace)
        page.evaluate(FOLLOW, f"#cards=K-Q-9-4-2-K&seed={pace}{id}{gap}")
        game.pass_time(2000)
        middle, y = middle_of(game, id)
        where_deal_comes = (middle + 195) / 2, y
        for _ in range(2):
            page.mouse.click(*where_deal_comes)
            game.pass_time(gap)
        game.pass_time(4000)
        page.mouse.click(middle, y)  # however late
        game.pass_time(2000)
        assert (game.state, game.cards("player")[:2]) == ("over", ["KC", "QC"])
    page.mouse.click(*where_deal_comes)
    assert "Practice" not in game.text("tally")


def test_a_double_click_opens_a_dialog_once_and_never_presses_what_a_dialog_hid(game):
    page = game.paste(LOW).page
    for name in ("Daily ten", "How to play", "Menu"):
        page.keyboard.press("Escape")
        game.button(name).dblclick()
        expect(page.locator("dialog[open]")).to_have_count(1)

    game.press("Close", "Daily ten").button("Close").hover()  # this waits until it is lit
    box = page.locator("#hit").bounding_box()
    page.mouse.dblclick(box["x"] + 20, box["y"] + box["height"] - 5)
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert len(game.cards("player")) == 2


def test_a_button_does_only_its_own_action_however_input_is_queued(new_game):
    """All in one task, so no `close` event can come between the presses."""
    game = new_game(saved([played(f"queued/{n}") for n in range(3)])).visit()
    game.press("Your record").page.evaluate(
        """() => {
          const top = () => [...document.querySelectorAll("dialog[open]")].pop();
          const find = (text) =>
            [...top().querySelectorAll("button")].find((b) => b.textContent.includes(text));
          const row = top().querySelector(".round");
          row.click(), top().close(), row.click(), top().close();
          find("Export, import").click();
          const exportIt = find("Export");
          find("Erase").click();
          const confirm = find("Erase");
          top().close(), exportIt.click(), confirm.click();
        }"""
    )
    expect(game.dialog).to_contain_text("Exported your record of 3 rounds")
    assert (game.state, game.rounds_stored()) == ("ready", 3)


def test_a_random_walk_over_every_button_never_fails(game):
    dice = Random(7)
    states = game.page.evaluate(
        """async (steps) => {
          const states = new Set();
          for (const [pick, escapes] of steps) {
            const top = [...document.querySelectorAll("dialog[open]")].pop();
            const buttons = [...(top ?? app).querySelectorAll("button, summary, [type=checkbox]")]
              .filter((b) => b.checkVisibility() && !/^(Import|Share)$/.test(b.textContent));
            if (top && escapes) top.close();
            else buttons[Math.floor(pick * buttons.length)].click();
            await new Promise((go) => setTimeout(go));
            states.add(document.documentElement.dataset.state);
            if (states.has("failed")) break;
          }
          return [...states];
        }""",
        [[dice.random(), dice.random() < 0.2] for _ in range(250)],
    )
    assert "failed" not in states
    assert "player" in states


def test_a_move_counts_exactly_when_its_button_is_lit_at_every_pace(new_game):
    game = new_game(saved()).visit(LOW).stop_clock()
    page, seen = game.page, set()
    spots = {id: middle_of(game, id) for id in ("hit", "stand", "hint")}
    spots["deal"] = middle_of(game, "moves")[0] + 20, spots["hit"][1]
    pairs = [("hit", "stand"), ("hint", "stand"), ("stand", "deal")]
    for pace in PACES:
        set_pace(game, pace)
        for number, ((first, second), gap) in enumerate(product(pairs, [50, 400, 600, 1100])):
            page.evaluate(FOLLOW, f"#cards=2-2-10-9-2&seed={pace}{number}")
            game.pass_time(2000)
            page.mouse.click(*spots[first])
            game.pass_time(gap)
            is_lit = page.evaluate(f"getComputedStyle({second}).opacity === '1'")
            page.mouse.click(*spots[second])
            game.pass_time(3000)
            if second == "deal":
                has_acted = page.get_attribute("html", "data-mode") == "ordinary"
            else:
                has_acted = game.state == "over"
            assert has_acted == is_lit, (pace, first, gap)
            seen.add((first, is_lit))
    assert seen == {*product(["hit", "stand"], [False, True]), ("hint", True)}


def test_deal_or_a_change_of_rules_cannot_drop_a_hand_and_the_tally_waits(new_game):
    game = new_game(saved(seed=losing_seed())).visit()
    cards = game.cards("player")
    game.expect("deal").to_be_disabled()
    game.expect("rules").to_be_disabled()
    game.expect("deal").to_be_hidden()
    game.page.keyboard.press("d")
    game.page.eval_on_selector(
        "#rules", "(s) => { s.value = 'thirteen'; s.dispatchEvent(new Event('change')); }"
    )
    assert (game.state, game.cards("player")) == ("player", cards)
    game.expect("rules").to_have_value("classic")

    game.page.evaluate(WATCH_FRAMES)
    game.press("Stand")
    shown = {(frame["result"], frame["tally"]) for frame in game.page.evaluate("frames_")}
    assert shown == {("", "Match: you 0, dealer 0"), ("Dealer wins", "Match: you 0, dealer 1")}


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


def test_reduced_motion_is_honoured(new_game):
    game = new_game().visit()
    for motion, moves in (("reduce", False), ("no-preference", True)):
        game.page.emulate_media(reduced_motion=motion)
        game.page.evaluate(
            "() => { window.moved = false; onanimationstart = () => (moved = true) }"
        )
        game.paste("#cards=A-K-9-9" if moves else "#cards=A-Q-9-9")
        assert game.page.evaluate("moved") is moves


def test_keys_keep_out_of_the_way_and_can_be_turned_off(game):
    keyboard = game.paste(LOW).page.keyboard
    game.expect("hit").to_contain_text("HitH")
    for shortcut in ("Control+h", "Alt+h", "Meta+h"):
        keyboard.press(shortcut)
    game.press("Menu", "Set up a hand").page.get_by_role("textbox").press_sequentially("ah ks")
    assert game.page.get_by_role("textbox").input_value() == "ah ks"
    game.press("Close").page.get_by_label("Use the keys").uncheck()
    game.press("Close").key("h")
    assert (game.state, len(game.cards("player"))) == ("player", 2)
    assert not game.page.is_visible("#hit kbd")

    game.press("Menu").page.get_by_label("Use the keys").check()
    game.press("Close").key("H")
    assert len(game.cards("player")) == 3

    def key(letter, code):
        event = {"key": letter, "code": code, "bubbles": True}
        game.wait_until_lit().page.locator("body").dispatch_event("keydown", event)
        return len(game.cards("player"))

    assert key("\N{CYRILLIC SMALL LETTER ER}", "KeyH") == 4
    assert (key("x", "KeyH"), key("ğ", "KeyH"), key("h", "KeyJ")) == (4, 4, 5)
