"""Any eyes and any screen."""

import pytest
from playwright.sync_api import expect

from tests.e2e.axe import violations
from tests.e2e.game import link_to, saved
from tests.helpers import DAY, ROUNDS, entry_for

LONGEST = [case for case in ROUNDS if len(case["cards"].split()) > 10]
LONGEST.append({"rules": "thirteen", "cards": "1 1 9 9 1 1 2 2 2 2 3 3 3 13", "keys": "h" * 10})

MISFITS = """() => {
  const box = (node) => node.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)].filter((n) => box(n).width);
  const name = (node) => node.id || node.alt || node.textContent.trim();
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

  const parts = all(".hand img, .score, #outcome, #advice, #app button, #rules");
  for (const part of parts) {
    const { left, top, right, bottom, width, height } = box(part);
    if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
      faults.push(`${name(part)} is off the screen`);
    if (part.matches("button, select") && Math.min(width, height) < 43.9)
      faults.push(`${name(part)} is too small to touch`);
    for (const other of parts) {
      if (other === part || (part.closest(".hand") ?? 0) === other.closest(".hand")) continue;
      const o = box(other);
      const across = Math.min(right, o.right) - Math.max(left, o.left);
      const down = Math.min(bottom, o.bottom) - Math.max(top, o.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  for (const card of all(".hand img")) {
    const { left, top, width, height } = box(card);
    if (width < 55) faults.push(`${name(card)} is too small to read`);
    if (document.elementFromPoint(left + width * 0.25, top + height * 0.2) !== card)
      faults.push(`the corner of ${name(card)} is covered`);
  }
  return faults;
}"""
PLACES = """() => [...document.querySelectorAll(".hand, .score, #moves button, #coach, #centre")]
  .map((node) => JSON.stringify(node.getBoundingClientRect()))"""


# 640x400 is 1280x800 at 200% zoom.
@pytest.mark.parametrize(
    "size", [(320, 568), (568, 320), (390, 844), (844, 390), (640, 400), (1280, 800)], ids=str
)
def test_the_longest_hands_fit_and_nothing_shifts(new_game, size):
    game = new_game(saved(pace="instant", hints=True), size=size).visit()
    places = game.page.evaluate(PLACES)
    assert game.page.evaluate(MISFITS) == []
    for case in LONGEST:
        game.paste(link_to(case)).play(case["keys"][:-1])
        game.expect("advice").to_contain_text("%")
        assert game.page.evaluate(MISFITS) == []
        assert game.page.evaluate(PLACES) == places
        game.play(case["keys"][-1]).wait("over")
        assert game.page.evaluate(MISFITS) == []
        assert game.page.evaluate(PLACES) == places


def test_cards_are_large_on_a_large_screen(new_game):
    game = new_game(size=(1920, 1080)).visit("#seed=hello")
    assert game.page.locator("#player-hand img").first.bounding_box()["height"] > 260


def test_a_round_by_keyboard_alone_never_loses_the_focus(new_game):
    game = new_game().visit()
    keyboard = game.page.keyboard

    def outlined():
        return (
            game.page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
        )

    for _ in range(6):
        keyboard.press("Tab")
        assert outlined()
    assert game.focus == "deal"
    while game.state != "player":
        game.page.wait_for_timeout(600)
        keyboard.press("Enter")
        game.wait()
    assert (game.focus, outlined()) == ("hit", True)
    keyboard.press("Tab")
    keyboard.press("Space")
    assert game.focus in ("stand", "deal")
    game.wait("over")
    assert (game.focus, outlined()) == ("deal", True)


def test_the_live_region_tells_each_event_once(new_game):
    game = new_game().visit()
    assert game.page.locator("[aria-live], [role=status], [role=alert], output").count() == 1
    game.expect("voice").to_have_attribute("aria-live", "polite")
    heard = game.listen()
    game.paste("#cards=AS-2H-9D-4C-5S-2S-KH")
    assert heard() == [
        "Practice round.",
        "You have ace of spades and 2 of hearts: soft 13. Dealer shows 9 of diamonds.",
    ]
    game.press("Hit").page.keyboard.press("r")
    assert heard() == [
        "You draw 5 of spades: soft 18.",
        "You have ace of spades, 2 of hearts and 5 of spades: soft 18. "
        "Dealer shows 9 of diamonds and a face-down card. Hit or stand?",
    ]
    game.page.keyboard.press("?")
    game.expect("advice").to_contain_text("%")
    [hint] = heard()
    assert hint.startswith("Hit is better. The next card cannot bust you")
    assert "Stand wins 36%, pushes 10% and loses 54%." in hint
    game.press("Stand")
    assert heard() == [
        "You stand on 18.",
        "Dealer turns over 4 of clubs: 13.",
        "Dealer draws 2 of spades: 15.",
        "Dealer draws king of hearts: 25.",
        "Dealer busts with 25. You win.",
    ]


def test_dialogs_return_the_focus(game):
    for name in ("How to play", "Menu", "Daily ten", "Your record"):
        game.press(name).page.keyboard.press("Escape")
        expect(game.dialog).to_have_count(0)
        expect(game.button(name)).to_be_focused()
    game.press("Menu", "Strategy chart", "Close")
    expect(game.button("Strategy chart")).to_be_focused()


def test_in_forced_colours_the_live_buttons_and_the_bars_still_stand_out(new_game):
    game = new_game(saved(hints=True), forced_colors="active").visit("#cards=K-3-9-9")

    def style(selector, name):
        return game.page.locator(selector).first.evaluate(f"(n) => getComputedStyle(n).{name}")

    assert style("#hit", "color") == style("#stand", "color") != style("#deal", "color")
    assert style("#hit", "borderWidth") != style("#deal", "borderWidth")
    assert style(".bar", "backgroundColor") == style("#advice", "color")


@pytest.mark.parametrize("size", [(320, 568), (1280, 800)], ids=str)
def test_axe_finds_nothing_in_any_state_or_dialog(new_game, size):
    stored = saved([entry_for(f"axe/{n}", hit_below=19) for n in range(15)], pace="instant")
    stored["simple-blackjack:open:0"] = "damaged"
    stored["simple-blackjack:record:0:daily"] = f'{{"{DAY}": []}}'
    game = new_game(stored, size=size).visit()

    def check():
        assert violations(game) == []
        wide = "[...document.querySelectorAll('.sheet')].some((s) => s.scrollWidth > s.clientWidth)"
        assert not game.page.evaluate(wide)

    check()
    for cards in ("A-K-9-9", "K-5-9-9-K", "K-8-9-9", "K-2-9-9"):
        game.paste(f"#cards={cards}")
        game.play("h" if "5" in cards else "s" if game.state == "player" else "")
        check()
    game.paste("#cards=K-3-9-9").press("Hint").expect("advice").to_contain_text("%")
    check()
    for name in (
        *("Stand", "Review", "Copy link", "Is it rigged?", "Show the seed", "Close", "Close"),
        *("How to play", "Close", "Menu", "Your record", "Close", "Daily ten", "Close"),
        *("Strategy chart", "Thirteen", "Close", "Export or import", "Erase", "Cancel", "Close"),
        *("Set up a hand", "Show the odds", "10", "6", "Show the odds"),
    ):
        game.press(name)
        if name not in ("Close", "Cancel", "10", "6"):
            check()


@pytest.mark.logs_errors
def test_axe_finds_nothing_while_loading_dealing_or_failed(new_game, site):
    game = new_game(saved(pace="relaxed")).visit("#cards=10-9-2-2-2-2-3-A-A-A-A-3")
    game.button("Stand").click()
    assert (game.state, violations(game)) == ("dealer", [])  # ten seconds of dealing
    for fault, state in (("stall", "loading"), ("missing", "failed")):
        site.faults[".wasm"] = fault
        game.page.reload()
        assert violations(game.wait(state)) == []


def test_the_tally_shows_hundreds_of_rounds_whole(new_game):
    game = new_game(saved([entry_for(f"tally/{n}") for n in range(300)])).visit()
    for width, height in ((320, 568), (568, 320), (844, 390), (768, 1024), (1280, 800)):
        game.page.set_viewport_size({"width": width, "height": height})
        cut = game.page.locator("#tally-text").evaluate("(t) => t.scrollWidth - t.clientWidth")
        button = game.page.locator("#tally").bounding_box()
        assert (cut, button["height"]) == (0, 44), f"at {width} x {height}"
