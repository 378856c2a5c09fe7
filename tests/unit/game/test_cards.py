from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import CLASSIC, THIRTEEN, Card, CardError, Hand
from blackjack.game.cards import ALL_CARDS

hands = st.lists(st.sampled_from(ALL_CARDS), unique=True, min_size=1, max_size=12).map(tuple)


def test_a_card_outside_the_deck_cannot_be_made():
    with pytest.raises(CardError):
        Card(14, "S")


def test_a_card_prints_as_its_code():
    assert (str(Card(10, "H")), repr(Card(1, "S"))) == ("10H", "<Card AS>")


@given(hands)
def test_a_total_is_the_best_of_all_ways_to_count_the_aces(cards):
    choices = [(1, 11) if card.rank == 1 else (min(card.rank, 10),) for card in cards]
    totals = [sum(values) for values in product(*choices)]
    hand = Hand(cards, CLASSIC)
    assert hand.total == max((t for t in totals if t <= 21), default=min(totals))
    assert hand.is_soft == (hand.total > min(totals))
    assert Hand(cards, THIRTEEN).total == sum(card.rank for card in cards)
