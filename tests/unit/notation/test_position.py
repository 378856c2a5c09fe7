import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import CASINO, CLASSIC, THIRTEEN, BlackjackError, language
from blackjack.game.rules import RULE_SETS
from blackjack.notation.position import (
    ace_note,
    cards_read,
    read_back,
    read_position,
    refusal,
    undo_last_card,
    with_card,
)
from blackjack.text.round_words import situation


@pytest.mark.parametrize(
    ("rules", "typed", "cards"),
    [
        (CLASSIC, "16", "10 6"),
        (CLASSIC, " Hard 12 ", "10 2"),
        (CLASSIC, "11", "6 5"),
        (CLASSIC, "4", "2 2"),
        (CLASSIC, "20", "10 10"),
        (CASINO, "soft 18", "A 7"),
        (CASINO, "SOFT12", "A A"),
        (CASINO, "13, soft", "A 2"),
        (THIRTEEN, "16", "9 7"),
        (THIRTEEN, "21", "8 7 6"),
        (CLASSIC, "1 6", "A 6"),
    ],
)
def test_a_total_takes_typical_cards(rules, typed, cards):
    assert str(read_position(rules, typed, "10").player) == cards


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_total_with_a_decision_can_be_asked_for(rules):
    totals = [("hard", total) for total in range(4, 21)]
    totals += [("soft", total) for total in range(12, 21) if rules.soft_aces]
    for kind, total in totals:
        hand = read_position(rules, f"{kind} {total}", "A").player
        assert (hand.total, hand.is_soft, len(hand)) == (total, kind == "soft", 2)


@pytest.mark.parametrize(
    ("rules", "player", "dealer", "cause"),
    [
        (CLASSIC, "A K", "5", "no decision left. Blackjack!"),
        (CASINO, "soft 21", "A", "no decision left. Blackjack!"),
        (CLASSIC, "21", "5", "21 wins at once"),
        (CASINO, "7 7 7", "5", "On 21 you always stand"),
        (THIRTEEN, "13 12", "5", "bust with 25"),
        (CLASSIC, "40", "5", "bust with 40"),
        (CLASSIC, "88", "5", "For two cards, type 8 8"),
        (CLASSIC, "106", "5", "For two cards, type 10 6"),
        (CLASSIC, "16", None, "as in 16 vs 10"),
        (CLASSIC, "16 vs", "5", "what 'vs' refers to"),
        (CLASSIC, "16 v A 7", "5", "only the up card"),
        (CLASSIC, "2 " * 600, "5", "too long"),
        (CLASSIC, "3", "5", "total of only 3"),
        (CLASSIC, "soft 11", "5", "No hand is soft 11"),
        (THIRTEEN, "soft 18", "5", "no soft totals"),
        (CLASSIC, "K", "5", "at least two cards"),
        (CLASSIC, "K Z", "5", "Your cards: Unknown card 'Z'"),
        (CLASSIC, "K 5", "16", "dealer's card: Unknown card '16'"),
        (CLASSIC, "A A A A", "1", "fifth ace"),
    ],
)
def test_a_hand_that_cannot_be_asked_about_says_why(rules, player, dealer, cause):
    with pytest.raises(BlackjackError, match=cause):
        read_position(rules, player, dealer)


def test_the_rules_say_how_many_copies_there_are():
    assert len(read_position(CASINO, "AS AS A A A", "AS").player) == 5


def test_the_cards_are_shown_back():
    assert cards_read(read_position(CLASSIC, "11 6", "1")) == (
        "Your cards are J 6 (total 16). The dealer's card is A."
    )
    assert cards_read(read_position(CLASSIC, "a 7", "ten")) == (
        "Your cards are A 7 (soft 18). The dealer's card is 10."
    )


def test_11_and_1_get_a_word_on_aces():
    assert ace_note(CLASSIC, "11h,6") == "As a card, 11 means a jack. For an ace, type A."
    assert ace_note(CASINO, "6 1") == "As a card, 1 means an ace. You can also type A."
    assert ace_note(CLASSIC, "A 10 12") == ace_note(THIRTEEN, "11 1") == ""


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("11", "One number is read as a total. Your cards are 6 5 (total 11). {dealer}"),
        ("11 6", "Your cards are J 6 (total 16). {dealer} As a card, 11 means a jack. {ace}"),
        ("9 6", "Your cards are 9 6 (total 15). {dealer}"),
    ],
    ids=["total", "jack", "plain"],
)
def test_the_page_says_how_it_read_what_was_typed(typed, text):
    text = text.format(dealer="The dealer's card is 2.", ace="For an ace, type A.")
    assert read_back(read_position(CLASSIC, typed, "2"), typed) == text


@pytest.mark.parametrize(
    ("typed", "player", "up"),
    [
        ("s18 v 9", "A 7", "9"),
        ("H16 vs T", "10 6", "10"),
        ("soft 18 V 9", "A 7", "9"),
        ("A,7 vs. 9", "A 7", "9"),
        ("15vA", "10 5", "A"),
        ("KQvsJ", "K Q", "J"),
        ("16 versus a", "10 6", "A"),
        ("five seven against an ace", "5 7", "A"),
        ("16 against a 10.", "10 6", "10"),
        ("16 against the dealer's 7", "10 6", "7"),
        ("\u0661\u0660\u060c\u0666 v \u0669", "10 6", "9"),  # Arabic-Indic
        ("s\u06f1\u06f8 v \u06f2", "A 7", "2"),  # Persian
        ("\u0967\u096c v \u096f", "10 6", "9"),  # Devanagari
        ("\uff21\uff0c\uff17\u3001\uff12 \uff56 \uff19\u3002", "A 7 2", "9"),  # full-width
        ("\u2066\u061c16\u2069 v 9", "10 6", "9"),  # marks of direction
    ],
)
def test_a_position_as_players_write_it(typed, player, up):
    view = read_position(CLASSIC, typed)
    assert (str(view.player), str(view.dealer)) == (player, up)


@pytest.mark.parametrize(
    "words",
    [
        ("{total} suave", "{total} duro", "{hand} contra {up}", "as"),
        ("软{total}点", "硬{total}点", "{hand}对庄家{up}", "A"),
        ("{total} مرن", "{total} صلب", "{hand} مقابل {up}", "آس"),
        ("Mäh ({total})", "vast {total}", "tegenover {up} met {hand}", "Aas"),
    ],
    ids=["after", "no spaces", "right to left", "turned round"],
)
@pytest.mark.parametrize(("cards", "up"), [("A 7", "A"), ("10 5 A", "9"), ("10 6", "10")])
def test_a_position_reads_as_the_page_writes_it(words, cards, up):
    english = ("soft {total}", "hard {total}", "{hand} against {up}", "ace")
    other = language.Language(json.dumps({"texts": dict(zip(english, words, strict=True))}))
    other.number = lambda n: "".join(chr(0x660 + int(digit)) for digit in str(n))
    language.use(other)
    view = read_position(CLASSIC, f"{cards} vs {up}")
    read = read_position(CLASSIC, situation(view))
    assert read.player.total == view.player.total
    assert (read.player.is_soft, read.up) == (view.player.is_soft, view.up)


@pytest.mark.parametrize(
    ("typed", "with_a_2", "after_undo"),
    [
        ("", "2 +", ""),
        ("10 +", "10 2", ""),
        ("10", "10 2", ""),
        ("10 6", "10 6 2", "10 +"),
        ("16", "10 6 2", ""),
        ("soft 18", "A 7 2", ""),
        ("h12", "10 2 2", ""),
        ("88", "2 +", ""),
        ("9 7 vs 10", "9 7 2", "9 +"),
        ("9 7, dealer 10", "9 7 2", "9 +"),
    ],
)
def test_the_pad_carries_on_from_what_was_typed(typed, with_a_2, after_undo):
    added = with_card("2", lambda: read_position(CLASSIC, typed, "10"), typed)
    assert (added, undo_last_card(typed)) == (with_a_2, after_undo)


@pytest.mark.parametrize("card", [str(rank) for rank in range(1, 14)])
def test_a_picked_card_is_never_read_as_a_total(card):
    for typed in (with_card(card, None, ""), undo_last_card(f"{card} 5")):
        with pytest.raises(BlackjackError, match="at least two cards"):
            read_position(THIRTEEN, typed, "10")


def test_undo_works_on_text_that_is_refused():
    assert undo_last_card("8 3 6 dealer") == "8 3 6"


@given(st.lists(st.sampled_from([*"aA83:,+( )", "16", "vs", "dealer", "me", "has", "the", "soft"])))
def test_any_words_give_a_hand_or_a_refusal(words):
    typed = " ".join(words)
    try:
        assert read_back(read_position(CLASSIC, typed, "2"), typed)
    except BlackjackError as error:
        assert str(error) in refusal(error, CLASSIC, typed)
    assert isinstance(undo_last_card(typed), str)


def test_text_that_is_too_long_gets_no_note():
    assert ace_note(CLASSIC, "1 " * 600) == ""
