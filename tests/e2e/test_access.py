"""Any eyes and any screen."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from blackjack.game.outcome import Ending
from blackjack.text.round_words import headline, sentence
from tests.e2e.axe import violations
from tests.e2e.game import link_to, saved
from tests.helpers import ROUNDS, Tab, played

LONGEST = [case for case in ROUNDS if len(case["cards"].split()) > 10]
LONGEST.append({"rules": "thirteen", "cards": "1 1 9 9 1 1 2 2 2 2 3 3 3 13", "keys": "h" * 10})

# layout.py checks what can be read. This checks the sizes of cards and controls.
MISFITS = """(narrowest) => {
  const box = (node) => node.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)].filter((n) => box(n).width);
  const name = (node) => node.id || node.alt || node.textContent.trim();
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

  for (const control of all("#app button, #rules"))
    if (Math.min(box(control).width, box(control).height) < 43.9)
      faults.push(`${name(control)} is too small to touch`);
  for (const card of all(".hand img"))
    if (card.width < narrowest) faults.push(`${name(card)} is too small to read`);
  return faults;
}"""
# Between a picture's commonest shade, which is its background, and the shade furthest from that.
CONTRAST = """async (png) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  const shades = [];
  for (let i = 0; i < data.length; i += 4) {
    const [red, green, blue] = [0, 1, 2].map((n) => (data[i + n] / 255) ** 2.2);
    shades.push(0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
  }
  shades.sort((a, b) => a - b);
  const ground = shades[shades.length >> 1];
  return Math.max(ground / shades[0], shades.at(-1) / ground);
}"""
PLACES = """() => [...app.querySelectorAll("#rail, #moves")]
  .map((node) => JSON.stringify(node.getBoundingClientRect()))"""


# (width, height, system font, narrowest card). 640x400 is 1280x800 at 200% zoom.
SCREENS = [
    *((*size, 16, 55) for size in [(320, 568), (568, 320), (390, 844), (844, 390), (640, 400)]),
    *((1280, 800, 16, 55), (1920, 1080, 16, 150)),
    *((800, 280, 16, 45), (667, 300, 16, 45), (320, 454, 16, 45)),
    *((375, 553, 16, 55), (375, 553, 32, 55), (390, 720, 28, 55)),
]


def on_every_screen(game):
    """The misfits, and where the buttons lie."""
    devtools = game.page.context.new_cdp_session(game.page)
    misfits, places = {}, {}
    for *screen, narrowest in SCREENS:
        width, height, font = screen = tuple(screen)
        game.page.set_viewport_size({"width": width, "height": height})
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        script = f"[({MISFITS})({narrowest}), ({PLACES})()]"
        misfits[screen], places[screen] = game.page.evaluate(script)
    return {screen: faults for screen, faults in misfits.items() if faults}, places


def test_the_longest_hands_and_texts_fit_every_screen_and_no_button_moves(new_game):
    stored = saved([played(f"tally/{n}") for n in range(300)], pace="instant", hints=True)
    game = new_game(stored, reduced_motion="reduce").visit()
    misfits, places = on_every_screen(game)
    assert misfits == {}

    def check():
        assert on_every_screen(game) == ({}, places)

    def play(keys):
        game.page.evaluate("(keys) => [...keys].map((k) => (k == 'h' ? hit : stand).click())", keys)

    for case in LONGEST:
        game.paste(link_to(case))
        play(case["keys"][:-1])
        game.expect("why").not_to_be_empty()
        check()
        play(case["keys"][-1])
        check()
    game.paste("#cards=A-9-A-5-K").press("Hit").expect("verdict").to_contain_text("soft 20")
    check()
    game.press("Menu", "Strategy chart", "Soft 18 against A", "Practise this hand")
    while game.state == "player":
        play("s")
    check()


def test_the_bottom_safe_area_and_a_forced_dark_theme_are_respected(game):
    devtools = game.page.context.new_cdp_session(game.page)
    game.paste("#cards=K-Q-9-9").press("Stand").expect("deal").to_be_enabled()
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    parts = [game.page.locator(part) for part in ("#deal", "#player-score")]
    for part in parts:
        box = part.bounding_box()
        middle = box | {"x": box["x"] + 10, "y": box["y"] + 6}
        middle |= {"width": box["width"] - 20, "height": box["height"] - 12}
        picture = b64encode(game.page.screenshot(clip=middle)).decode()
        assert game.page.evaluate(CONTRAST, picture) > 4.5

    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"bottom": 40}})
    box = parts[0].bounding_box()
    assert box["y"] + box["height"] <= 800 - 40


def test_the_keyboard_alone_never_loses_the_focus_on_the_table_or_in_dialogs(new_game):
    game = new_game(saved()).visit()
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
        game.page.wait_for_timeout(650)
        keyboard.press("Enter")
        game.wait()
    assert (game.focus, outlined()) == ("hit", True)
    keyboard.press("Tab")
    keyboard.press("Space")
    assert game.focus in ("stand", "deal")
    game.wait("over")
    assert (game.focus, outlined()) == ("deal", True)

    for name in ("How to play", "Menu", "Daily ten", "Your record"):
        game.press(name).page.keyboard.press("Escape")
        expect(game.dialog).to_have_count(0)
        expect(game.button(name)).to_be_focused()
    game.press("Menu", "Strategy chart", "Close")
    expect(game.button("Strategy chart")).to_be_focused()


def test_a_press_makes_one_announcement_and_the_live_region_keeps_no_other(new_game):
    game = new_game().visit()
    assert game.page.locator("[aria-live], [role=status], [role=alert], output").count() == 1
    game.expect("voice").to_have_attribute("aria-live", "polite")
    heard = game.listen()
    game.paste("#cards=AS-2H-9D-4C-5S-2S-KH")
    assert heard() == [
        "Practice round. "
        "You have ace of spades and 2 of hearts: soft 13. Dealer shows 9 of diamonds."
    ]
    game.press("Hint").expect("why").not_to_be_empty()
    assert len(heard()) == 1
    game.press("Hit")
    assert heard() == ["Best choice. You draw 5 of spades: soft 18."]
    game.key("r").wait_until_lit().button("Read the table").dispatch_event("click")
    assert heard() == 2 * [
        "You have ace of spades, 2 of hearts and 5 of spades: soft 18. "
        "Dealer shows 9 of diamonds. Hit or stand? Practice round."
    ]
    game.page.keyboard.press("?")
    game.expect("why").not_to_be_empty()
    [hint] = heard()
    assert hint.startswith("Hit is better.")
    assert "Stand wins 36%, ties 10% and loses 54%." in hint
    game.press("Stand")
    assert heard() == [game.text("voice")]
    assert game.text("voice") == (
        "Hitting on soft 18 was better. Dealer turns over 4 of clubs. "
        "Dealer draws 2 of spades and king of hearts. Dealer busts with 25: over 21. "
        + sentence(headline(Ending.DEALER_BUST))
    )


def test_in_forced_colours_the_live_buttons_and_the_bars_still_stand_out(new_game):
    game = new_game(saved(hints=True, odds=True), forced_colors="active").visit("#cards=K-3-9-9")

    def style(selector, name):
        return game.page.locator(selector).first.evaluate(f"(n) => getComputedStyle(n).{name}")

    assert style("#hit", "borderWidth") != style("#hint", "borderWidth")
    assert style(".bar", "backgroundColor") == style("#advice", "color")


def test_axe_finds_nothing_in_any_state_or_dialog(new_game):
    tab = Tab()
    tab.play(15, hit_below=19)
    tab.saved.change_settings(pace="instant")
    game = new_game(tab.storage.texts | {"simple-blackjack:record-a": "damaged"}).visit()
    page, sizes = game.page, [(1280, 800), (320, 568)]

    def check():
        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            found = violations(game)
            if width == 320 and game.dialog.locator(".chart thead th").count() > 13:
                # Thirteen's columns are under 24 px wide here, or the chart would scroll sideways.
                found = [(rule, nodes) for rule, nodes in found if rule != "target-size"]
            assert found == [], width
        sizes.reverse()  # which saves a change of size

    check()
    for cards in ("A-K-9-9", "K-5-9-9-K", "K-8-9-9", "K-2-9-9"):
        game.paste(f"#cards={cards}")
        game.play("h" if "5" in cards else "s" if game.state == "player" else "")
        check()
    game.paste("#cards=K-3-9-9").press("Hint").expect("why").not_to_be_empty()
    check()
    for *way, name in (
        *(["Stand", "Review", "Copy link"], ["Close", "Menu", "Is it rigged?", "Show the seed"]),
        *(["Close", "Close", "How to play"], ["Close", "Menu"], ["Your record"]),
        *(["Close", "Daily ten"], ["Close", "Strategy chart"], ["Thirteen"], ["2–11 against 5"]),
        *(["Close", "Close", "Export or import"], ["Erase"]),
        *(["Cancel", "Close", "Set up a hand", "Show the odds"], ["10", "6", "Show the odds"]),
    ):
        game.press(*way, name)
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
