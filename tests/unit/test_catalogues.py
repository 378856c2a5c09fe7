"""The catalogues in web/locales translate the page's texts, with the same places."""

import ast
import json
import re
from functools import cache
from string import Formatter
from unicodedata import bidirectional
from warnings import warn

import pytest

from blackjack import CLASSIC, Card, CardError, language
from blackjack.game.cards import ALL_CARDS
from blackjack.language import Language, joined, tr, tr_plural
from blackjack.notation.position import read_position, refusal
from blackjack.text.figures import listed, percent, signed
from blackjack.text.round_words import card_name, situation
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


@every_language
def test_every_card_can_be_typed_as_the_page_names_it(code):
    speak(code)
    two = Card(2, "C")
    for card in set(ALL_CARDS) - {two}:
        names = [card_name(each, CLASSIC) for each in (card, two)]
        view = read_position(CLASSIC, tr("{cards} and {last}", cards=names[0], last=names[1]), "9")
        assert view.player.cards == (card, two)


@pytest.mark.parametrize(
    ("code", "typed", "read"),
    [
        ("zh-Hans", "16点", "10 6 vs 2"),
        ("zh-Hans", "16对10", "10 6 vs 10"),
        ("zh-Hans", "10和6", "10 6 vs 2"),
        ("zh-Hans", "黑桃A 红桃7", "A 7 vs 2"),
        ("zh-Hans", "软18点对庄家A", "A 7 vs A"),
        ("ru", "16 против 10", "10 6 vs 10"),
        ("ru", "жесткие 12", "10 2 vs 2"),
        ("ru", "Туз 7", "A 7 vs 2"),
        ("ru", "мягкая 18 против туза", "A 7 vs A"),
        ("ru", "у вас 13, у дилера туз", "10 3 vs A"),  # noqa: RUF001
        ("ru", "13, у дилера туз", "10 3 vs A"),  # noqa: RUF001
        ("es", "16 contra 10", "10 6 vs 10"),
        ("es", "10 y 6", "10 6 vs 2"),
        ("es", "18 suave contra un as", "A 7 vs A"),
        ("es", "as as", "A A vs 2"),
        ("es", "five seven against an ace", "5 7 vs A"),
        ("pt-BR", "ás 7", "A 7 vs 2"),
        ("pt-BR", "um rei e um 5 contra o ÁS", "K 5 vs A"),
        ("ar", "10 و 6", "10 6 vs 2"),
        ("ar", "ملكة وولد ضد الآس", "Q J vs A"),
    ],
)
def test_a_hand_can_be_typed_in_the_players_own_words(code, typed, read):
    speak(code)
    view = read_position(CLASSIC, typed, "2")
    assert f"{view.player} vs {view.dealer}" == read


def test_the_ace_of_spades_keeps_its_code_in_spanish():
    speak("es")
    assert read_position(CLASSIC, "AS 7", "2").player.cards[0] == Card(1, "S")


@every_language
def test_a_refusal_blames_the_unknown_word_and_its_examples_work(code):
    speak(code)
    typed = tr("soft {total}", total=18) + " йx 9"
    with pytest.raises(CardError, match="'йx'") as caught:
        read_position(CLASSIC, typed, "2")
    examples = re.findall("[“«](.*?)[”»]", refusal(caught.value, CLASSIC, typed))
    assert [read_position(CLASSIC, it, "10").player.total for it in examples] == [16, 16]


@every_language
def test_a_letter_on_the_chart_cannot_be_taken_for_the_other_move(code):
    speak(code)
    assert tr("H") != tr("S")
    assert not (tr("Hit").startswith(tr("S")) or tr("Stand").startswith(tr("H")))


def test_plurals_follow_the_languages_own_rule():
    speak("ru")
    words = [tr_plural("{count} deck", "{count} decks", n).split()[1] for n in (1, 2, 5, 21)]
    assert words == ["колода", "колоды", "колод", "колода"]


@pytest.mark.parametrize("code", ["es", "pt-BR"])
def test_none_takes_the_plural_as_people_say_it(code):
    speak(code)
    words = [tr_plural("{count} deck", "{count} decks", n) for n in (0, 1, 2)]
    assert [word.endswith("s") for word in words] == [True, False, True]


@every_language
def test_a_moves_letter_on_the_chart_does_not_begin_the_other_button(code):
    speak(code)
    assert not tr("Stand").startswith(tr("H"))
    assert not tr("Hit").startswith(tr("S"))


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
