"""The page in other languages."""

import json
import re
from string import ascii_letters

import pytest
from playwright.sync_api import expect

from blackjack.game.rules import RULE_SETS
from blackjack.text.how_to_play import rule_texts
from tests.e2e.game import saved
from tests.e2e.layout import MENU, every_screen, layout_faults
from tests.e2e.server import DIST
from tests.helpers import seed_for
from tests.unit.test_catalogues import CODES, forms, packed
from web.tools.catalogues import template

ACCENTS = str.maketrans(ascii_letters, "áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")
EVERY_TEXT = """() => {
  const texts = [document.title], skipped = "script, style, code, [translate=no]";
  for (const node of document.body.querySelectorAll("*")) {
    if (node.closest(skipped)) continue;
    for (const name of ["aria-label", "alt", "placeholder", "title"])
      texts.push(node.getAttribute(name));
    for (const child of node.childNodes) if (child.nodeType === 3) texts.push(child.data);
    for (const part of ["::before", "::after"])
      texts.push(getComputedStyle(node, part).content.match(/^"(.*)"$/)?.[1]);
  }
  return texts.filter(Boolean);
}"""
FIRST_PAINT = """(function look() {
  const deal = document.getElementById("deal"), root = document.documentElement;
  if (!deal || !document.body.checkVisibility()) return requestAnimationFrame(look);
  window.firstPaint = [root.lang, root.dir, deal.firstChild.textContent];
})()"""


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


def test_no_text_escapes_translation(new_game):
    """The made-up language stands in for Russian, whose dates have no Latin letters either."""
    catalogue = template()
    for message in (each for each in catalogue if each.id):
        strings = tuple(map(made_up, forms(message.id)))
        message.string = strings if message.pluralizable else strings[0]
    file = json.loads(packed(catalogue))
    in_markup = (rule_texts(rules).values() for rules in RULE_SETS.values())
    file["texts"] |= {text: made_up(text) for each in in_markup for it in each for text in it}

    def new_made_up_game(*args, **options):
        game = new_game(*args, **options)
        game.page.route("**/ru.json", lambda route: route.fulfill(json=file))
        return game

    escaped, accented = set(), set()
    for game, _ in every_screen(new_made_up_game, "ru"):
        for text in game.page.evaluate(EVERY_TEXT):
            accented |= {text} if "öñé" in text else set()
            unquoted = re.sub(r"'.*?'|classic, casino, thirteen", "", text)  # as they are typed
            escaped |= {text} if re.search("[A-Za-z]{2}", unquoted) else set()
    assert (escaped, len(accented) > 300) == (set(), True)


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
