"""The page in other languages."""

import json
import re
from functools import cache
from string import ascii_letters

import pytest
from playwright.sync_api import expect

from blackjack.game.rules import RULE_SETS
from blackjack.text.how_to_play import rule_texts
from tests.e2e.game import saved
from tests.e2e.layout import (
    MENU,
    SCREENS,
    every_screen,
    import_file,
    layout_faults,
    link,
    menu,
    script,
    slot,
    until,
)
from tests.e2e.server import DIST
from tests.helpers import seed_for
from tests.unit.test_catalogues import CODES, forms, packed
from web.tools.catalogues import template

ACCENTS = str.maketrans(ascii_letters, "áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")
EVERY_TEXT = """(except) => {
  const texts = [document.title], skipped = "script, style, code, [translate=no]";
  for (const node of document.body.querySelectorAll("*")) {
    if (node.closest(skipped) || (except && node.closest(except))) continue;
    for (const name of ["aria-label", "alt", "placeholder", "title"])
      texts.push(node.getAttribute(name));
    for (const child of node.childNodes) if (child.nodeType === 3) texts.push(child.data);
    for (const part of ["::before", "::after"])
      texts.push(getComputedStyle(node, part).content.match(/^"(.*)"$/)?.[1]);
  }
  return texts.filter(Boolean);
}"""
# What the menu does. A late catalogue does the same to any screen, whether the menu is open or not.
CHOOSE_LANGUAGE = """(code) => {
  const select = Object.assign(document.createElement("select"), { id: "language" });
  select.add(new Option("", code));
  document.body.append(select);
  select.dispatchEvent(new Event("change", { bubbles: true }));
  select.remove();
}"""
FIRST_PAINT = """(function look() {
  const deal = document.getElementById("deal"), root = document.documentElement;
  if (!deal || !document.body.checkVisibility()) return requestAnimationFrame(look);
  window.firstPaint = [root.lang, root.dir, deal.firstChild.textContent];
})()"""

BACK_TO_PLAY = script("root.dataset.state = 'over'")  # `SCREENS` ends on a pretended failure
MESSAGE = "dialog[open] .stack[tabindex='-1'] > p:first-child"


def import_nonsense(game):
    file = {"name": "record.json", "mimeType": "application/json", "buffer": b"{"}
    game.dialog.locator("[type=file]").set_input_files(file)


# Dialogs that show a message, in the form of `SCREENS`.
MESSAGES = {
    "a file that is refused": [
        BACK_TO_PLAY,
        *menu("data"),
        import_nonsense,
        until(f"{MESSAGE}.error"),
    ],
    "exported": [*menu("data"), slot("export")],
    "not copied": [
        link("cards=K-9-5-9-2"),
        script("navigator.clipboard.writeText = () => Promise.reject(new Error())"),
        until("#review", "#stand"),
        "#review",
        slot("copy"),
        until(MESSAGE),
    ],
    "erased": [*menu("data"), slot("erase"), "dialog[open] .tiles > :last-child", until(MESSAGE)],
    "imported": [*menu("data"), import_file, until(MESSAGE + ":only-child")],
    "refused in the menu": [
        *menu("daily"),
        slot("start"),
        until("#stand", "#deal"),
        *menu("chart"),
    ],
}


def translation(code, text):
    """As the page shows it: in English, until it is translated."""
    [built] = DIST.glob(f"language-*/{code}.json")
    return json.loads(built.read_bytes())["texts"].get(text, text)


def made_up(text):
    """Longer, and with an accent on every letter outside its places."""
    parts = re.split(r"(\{\w+\})", text)
    return "".join(it if it[:1] == "{" else it.translate(ACCENTS) for it in parts) + " öñé"


def prefer(*tags):
    return f"Object.defineProperty(navigator, 'languages', {{ value: {json.dumps(tags)} }});"


def without_python(game):
    game.page.route("**/*.wasm", lambda route: route.fulfill(status=404))
    return game.visit()


@cache
def made_up_catalogue():
    """It stands in for Russian, whose dates have no Latin letters either."""
    catalogue = template()
    for message in (each for each in catalogue if each.id):
        strings = tuple(map(made_up, forms(message.id)))
        message.string = strings if message.pluralizable else strings[0]
    file = json.loads(packed(catalogue))
    for rules in RULE_SETS.values():
        for texts in rule_texts(rules).values():
            file["texts"] |= {text: made_up(text) for text in texts}
    return file


@pytest.fixture
def new_made_up_game(new_game):
    def new_made_up_game(*args, **options):
        game = new_game(*args, **options)
        game.page.route("**/ru.json", lambda route: route.fulfill(json=made_up_catalogue()))
        return game

    return new_made_up_game


def in_english(texts):
    """The texts with two Latin letters in a row, apart from links and what the player types."""
    typed = re.compile(r"'.*?'|classic, casino, thirteen|http\S+")
    return {text for text in texts if re.search("[A-Za-z]{2}", typed.sub("", text))}


def in_made_up(texts):
    return {text for text in texts if "öñé" in text}


def texts_on_show(game):
    """All but what is `hidden`, which Python draws again before it shows it."""
    return game.page.evaluate(EVERY_TEXT, "[hidden]")


def wait_for_language(game, code):
    game.page.wait_for_selector(f"html[lang={code}]", state="attached")


def switch_to(game, code):
    game.page.evaluate(CHOOSE_LANGUAGE, code)
    wait_for_language(game, code)


def stall_catalogue(game):
    """Returns a function that lets the made-up catalogue through."""
    requests = []
    game.page.route("**/ru.json", lambda route: requests.append(route))

    def deliver():
        [request] = requests
        request.fulfill(json=made_up_catalogue())
        wait_for_language(game, "ru")

    return deliver


def test_no_text_escapes_translation(new_made_up_game):
    texts = set()
    for game, _ in every_screen(new_made_up_game, "ru"):
        texts.update(game.page.evaluate(EVERY_TEXT))
    assert in_english(texts) == set()
    assert len(in_made_up(texts)) > 300


def test_no_text_stays_in_the_old_language(new_made_up_game):
    """Each screen is reached in English, switched to the made-up language, and switched back."""
    left_behind = {}
    for game, screen in every_screen(new_made_up_game, screens=SCREENS | MESSAGES):
        messages = game.page.locator(MESSAGE).count()
        switch_to(game, "ru")
        stale = in_english(texts_on_show(game))
        switch_to(game, "en")
        stale |= in_made_up(texts_on_show(game))
        if stale:
            left_behind[screen] = stale
        if screen in MESSAGES:
            assert game.page.locator(MESSAGE).count() == messages == 1, screen
    assert left_behind == {}


def test_a_stalled_catalogue_lets_the_game_be_played_in_english_until_it_arrives(new_game):
    game = new_game(saved(seed=seed_for(8, 10), pace="instant"), locale="ru")
    deliver = stall_catalogue(game)
    cards = game.visit().press("Hit").cards("player")
    assert (len(cards), game.page.get_attribute("html", "lang")) == (3, "en")
    game.press("How to play")
    deliver()
    assert in_english(texts_on_show(game)) == set()
    assert game.cards("player") == cards
    assert "simple-blackjack:language" not in game.stored()  # the player has not chosen it


@pytest.mark.logs_errors
def test_a_late_catalogue_translates_a_failure(new_game):
    game = new_game(locale="ru")
    deliver = stall_catalogue(game)
    without_python(game).expect("failure-text").to_contain_text("is missing")
    deliver()
    texts = [text.replace("pyodide.asm.wasm", "") for text in texts_on_show(game)]
    assert in_english(texts) == set()


def test_a_late_catalogue_does_not_undo_a_choice_made_meanwhile(new_game):
    game = new_game(locale="ru")
    requests = []
    game.page.route("**/ru.json", lambda route: requests.append(route))
    game.visit().press("Menu").page.select_option("#language", "es")
    wait_for_language(game, "es")
    with game.page.expect_request_finished(lambda request: request.url.endswith("ru.json")):
        requests[0].fulfill(json=made_up_catalogue())
    game.page.keyboard.press("Escape")
    game.page.click(MENU)
    expect(game.dialog.locator("h2")).to_have_text(translation("es", "Menu"))


@pytest.mark.parametrize("code", CODES)
def test_no_text_is_cut_off(new_game, code):
    faults = layout_faults(new_game, code, sizes=[(320, 568)])
    assert not faults, "\n".join(faults)


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["es-MX"], "es"),
        (["pt-PT", "en"], "pt-BR"),
        (["zh-CN"], "zh-Hans"),
        (["zh-TW", "zh", "en-US"], "en"),
        (["zh-HK", "zh-CN"], "zh-Hans"),
        (["uk", "ru", "en"], "ru"),
        (["ar-EG"], "ar"),
        (["en-US@posix", "fr"], "en"),
        (["en-US", "en", "zh-yue"], "en"),
        (["zh-yue", "ru"], "ru"),
    ],
    ids=str,
)
def test_the_browser_chooses_the_first_paint_and_the_words_of_a_failure(new_game, site, tags, code):
    game = without_python(new_game(script=prefer(*tags) + FIRST_PAINT))
    deal, missing = "Deal", "The file {file} is missing: the server answered {answer}."
    if code != "en":
        deal, missing = translation(code, deal), translation(code, missing)
    game.page.wait_for_function("window.firstPaint")
    assert game.page.evaluate("firstPaint") == [code, "rtl" if code == "ar" else "ltr", deal]
    assert game.text("failure-text") == missing.format(file="pyodide.asm.wasm", answer=404)
    files = {path.rpartition("/")[2] for path, _, _ in site.log if "language-" in path}
    assert files == {f"{code}.json"} - {"en.json"}


@pytest.mark.logs_errors
def test_a_language_that_cannot_be_had_gives_way_to_english(new_game):
    game = new_game(locale="es")
    game.page.route("**/es.json", lambda route: route.abort())
    without_python(game).expect("failure-text").to_contain_text("is missing")
    assert game.page.get_attribute("html", "lang") == "en"


def test_the_setting_works_at_once_and_offline_keeps_the_hand_and_is_remembered(new_game, site):
    stored = saved(seed=seed_for(16, 10), pace="instant", odds=True)
    game = new_game(stored, service_workers="allow").visit()
    game.press("Hint").expect("advice").to_contain_text("Lose")
    cards, english, stored = game.cards("player"), game.text("advice"), game.stored()
    game.wait_until_offline()
    site.stop()
    game.page.click(MENU)
    for code in ("ar", "zh-Hans", "en", "ru"):
        game.page.focus("#language")
        game.page.select_option("#language", code)
        say = (lambda text: text) if code == "en" else lambda text, it=code: translation(it, text)
        expect(game.dialog.locator("h2")).to_have_text(say("Menu"))
        game.expect("hit").to_contain_text(say("Hit"))
        game.expect("advice").to_contain_text(say("Lose"))
        hole = game.page.locator("#dealer-hand img").last
        expect(hole).to_have_attribute("alt", say("face-down card"))
        assert (game.focus, game.text("advice") == english) == ("language", code == "en")
        assert (game.cards("player"), game.state) == (cards, "player")
    changed = {key for key, text in game.stored().items() if stored.get(key) != text}
    assert changed == {"simple-blackjack:language"}
    assert (game.reload().page.get_attribute("html", "lang"), game.cards("player")) == ("ru", cards)


def test_numbers_dates_and_the_week_follow_the_region(new_game):
    game = new_game(locale="pt-BR")
    game.page.clock.set_fixed_time("2027-01-09T12:00:00Z")
    expect(game.visit("#daily").dialog).to_contain_text("9 de janeiro")
    days = game.dialog.locator(".calendar > *").all_text_contents()
    assert (days[0], days.index("1")) == ("D", 7 + 5)  # from domingo; the 1st is a Friday
    game.paste("#rules=casino&cards=10-6-10-9").page.click("#hint")
    game.expect("advice").to_contain_text(re.compile(r"\d,\d%"))
