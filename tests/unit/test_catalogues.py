"""The catalogues in web/locales translate the page's texts, with the same places."""

import ast
import json
import re
from functools import cache
from string import Formatter
from unicodedata import bidirectional
from warnings import warn

import pytest

from blackjack import CLASSIC, language
from blackjack.language import Language, joined, tr, tr_plural
from blackjack.notation.position import read_position
from blackjack.text.figures import listed, percent, signed
from blackjack.text.table import situation
from web.tools.catalogues import FOLDER, PROJECT, Markup, read, template

CALLS = ("tr", "tr_later", "tr_plural")
CODES = sorted(path.stem for path in FOLDER.glob("*.po"))
every_language = pytest.mark.parametrize("code", CODES)
template, read = cache(template), cache(read)


def packed(catalogue):
    """As the build packs it."""
    done = (it for it in catalogue if it.id and all(forms(it.string)) and not it.fuzzy)
    texts = {"|".join(forms(it.id)): it.string for it in done}
    return json.dumps({"texts": texts, "plural": catalogue.plural_expr})


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def places(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def speak(code):
    language.use(Language(packed(read(FOLDER / f"{code}.po")), code == "ar"))


def test_the_promised_languages_are_there():
    assert set(CODES) >= {"ar", "es", "pt-BR", "ru", "zh-Hans"}


def translated(code):
    """A text with no translation, or with a fuzzy one, shows in English."""
    texts = (it for it in read(FOLDER / f"{code}.po") if it.id and not it.fuzzy)
    return [it for it in texts if any(forms(it.string))]


@every_language
def test_a_translation_has_the_same_places_and_a_missing_one_only_warns(code):
    texts, plurals, wrong = translated(code), read(FOLDER / f"{code}.po").num_plurals, []
    for message in texts:
        wanted, given = places(forms(message.id)[-1]), forms(message.string)
        spare = {"count"} if message.pluralizable else set()  # "one card" needs no digit
        fits = all(form and places(form) | spare == wanted | spare for form in given)
        has_all = len(given) == (plurals if message.pluralizable else 1)
        if not (fits and has_all and places(given[-1]) == wanted):
            wrong.append(message.id)
    assert wrong == []
    if missing := {it.id for it in template() if it.id} - {it.id for it in texts}:
        warn(f"{code} shows {len(missing)} texts in English. See npm run texts.", stacklevel=1)


@every_language
def test_a_hand_can_be_typed_as_the_page_writes_it(code):
    views = [read_position(CLASSIC, *hand) for hand in (("A 7", "A"), ("10 6", "10"))]
    speak(code)
    assert [read_position(CLASSIC, situation(view), "") for view in views] == views


def test_plurals_follow_the_languages_own_rule():
    speak("ru")
    words = [tr_plural("{count} deck", "{count} decks", n).split()[1] for n in (1, 2, 5, 21)]
    assert words == ["колода", "колоды", "колод", "колода"]


def test_sentences_are_joined_with_a_space_but_not_in_chinese():
    assert joined("Hit.", "", "Why?") == "Hit. Why?"
    speak("zh-Hans")
    assert " " not in joined(tr("No mistakes."), tr("Hit or stand?"), tr("Best choice."))


def test_a_sum_keeps_its_order_in_arabic():
    speak("ar")
    assert "\u206810 + 3\u2069" in tr("With {hand}, hit.", hand="10 + 3")


def test_a_sign_stays_on_the_left_of_its_figure_in_arabic():
    speak("ar")
    figures = [signed(-2), signed(1.5, 1), percent(0.001), percent(0.999)]
    assert figures == [f"\u2068{each}\u2069" for each in ("−2", "+1.5", "<1%", ">99%")]


def test_a_list_with_no_letters_runs_from_the_right_in_arabic():
    speak("ar")
    for line in (listed(["12", "15"]), language.current().directed("✅❌")):
        assert "R" in map(bidirectional, line)


def test_latin_examples_are_isolated_in_arabic():
    """Left bare after an Arabic word, `10 6` shows as `6 10`, and `#drill` as `drill#`."""
    texts = [form for it in read(FOLDER / "ar.po") if it.id for form in forms(it.string)]
    bare = [re.sub("\u2066.*?\u2069", "", text) for text in texts]
    assert [text for text in bare if re.search(r"\d[ -]\d|[#+−]\w|\d%", text)] == []


def test_the_markups_texts_are_found_but_not_those_to_be_left_alone():
    html = """<p title="Tip">Two\n words<kbd translate="no"><b>D</b> key</kbd> = 17</p>
        <input aria-label="Cards" /><script>run()</script><b>Last</b>"""
    assert Markup(html).texts == ["Tip", "Two words", "Cards", "Last"]


def test_no_text_hides_from_babel_in_an_f_string():
    sources = [*PROJECT.glob("blackjack/**/*.py"), *PROJECT.glob("web/**/*.py")]
    nodes = (node for path in sources for node in ast.walk(ast.parse(path.read_bytes())))
    calls = [it for it in nodes if isinstance(it, ast.Call) and getattr(it.func, "id", "") in CALLS]
    assert not any(isinstance(call.args[0], ast.JoinedStr) for call in calls)
    texts = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    assert texts - {forms(each.id)[0] for each in template()} == set()
