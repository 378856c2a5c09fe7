from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import CLASSIC, THIRTEEN, Card, CardError, Hand, read_cards
from blackjack.game.cards import ALL_CARDS

hands = st.lists(st.sampled_from(ALL_CARDS), unique=True, min_size=1, max_size=12).map(tuple)


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("ks Qh", "KS QH"),
        ("T 10 th", "10C 10D 10H"),
        ("1 11 12 13s", "AC JC QC KS"),
        ("K♣ K♦ K♥ K♠", "KC KD KH KS"),
        ("A♥\ufe0f 2♤", "AH 2S"),
        (" 2,3;4-5 ,\t6\r\n", "2C 3C 4C 5C 6C"),
        ("2\u20133\u00a04", "2C 3C 4C"),
        ("\uff2b \uff11\uff10", "KC 10C"),
        ("K KC K", "KD KC KH"),
    ],
)
def test_cards_are_read_as_people_type_them(text, codes):
    assert " ".join(map(str, read_cards(text))) == codes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("K 14", "Unknown card '14'"),
        ("0", "Unknown card '0'"),
        ("KX", "Unknown card 'KX'"),
        ("S", "Unknown card 'S'"),
        ("KS 13♠", "KS is given twice"),
        ("A A A A 1", "fifth ace"),
        ("AC AD AH AS A", "fifth ace"),
        (" , ", "No cards"),
        ("2" + " " * 1000, "1,001 characters"),
    ],
)
def test_bad_cards_get_a_message_with_the_cause(text, cause):
    with pytest.raises(CardError, match=cause):
        read_cards(text)


def test_a_card_outside_the_deck_cannot_be_made():
    with pytest.raises(CardError):
        Card(14, "S")


@given(st.text() | st.text("AKQJT0123456789cdhs♣ ,;-\n"))
def test_any_text_gives_distinct_cards_or_a_one_line_error(text):
    try:
        cards = read_cards(text)
    except CardError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert len(set(cards)) == len(cards) > 0


@given(hands)
def test_codes_read_back(cards):
    assert read_cards(" ".join(map(str, cards))) == cards


@given(hands)
def test_a_total_is_the_best_of_all_ways_to_count_the_aces(cards):
    choices = [(1, 11) if card.rank == 1 else (min(card.rank, 10),) for card in cards]
    totals = [sum(values) for values in product(*choices)]
    hand = Hand(cards, CLASSIC)
    assert hand.total == max((t for t in totals if t <= 21), default=min(totals))
    assert hand.is_soft == (hand.total > min(totals))
    assert Hand(cards, THIRTEEN).total == sum(card.rank for card in cards)
