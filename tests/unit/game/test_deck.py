from collections import Counter
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import CardError, Deck, SeedError, read_cards
from blackjack.game.cards import ALL_CARDS
from blackjack.game.deck import fingerprint
from tests.helpers import SHUFFLES


@pytest.mark.parametrize(("seed", "top"), SHUFFLES.items())
def test_published_shuffles(seed, top):
    assert Deck.shuffled(seed).cards[:8] == read_cards(top)


def test_a_seed_is_trimmed_and_normalised():
    assert Deck.shuffled(" cafe\u0301\r\n").cards == Deck.shuffled("caf\u00e9").cards
    assert Deck.shuffled("e\u0301" * 200).seed == "\u00e9" * 200


@pytest.mark.parametrize(
    ("seed", "cause"), [("", "empty"), (" \n", "empty"), ("x" * 201, "201"), ("\ud800", "Unicode")]
)
def test_bad_seeds(seed, cause):
    with pytest.raises(SeedError, match=cause):
        Deck.shuffled(seed)


def test_no_seed_means_128_fresh_bits():
    seeds = {Deck.shuffled().seed for _ in range(20)}
    assert len(seeds) == 20
    assert {len(bytes.fromhex(seed)) for seed in seeds} == {16}


@given(st.integers(), st.lists(st.sampled_from(ALL_CARDS), unique=True).map(tuple))
def test_given_cards_go_on_top_and_the_rest_keep_their_shuffle(number, top):
    plain, stacked = Deck.shuffled(str(number)), Deck.shuffled(str(number), top)
    assert stacked.cards == (*top, *(card for card in plain.cards if card not in top))
    assert Counter(stacked.cards) == Counter(ALL_CARDS)


def test_a_card_cannot_be_stacked_twice():
    with pytest.raises(CardError, match="twice"):
        Deck.shuffled(top=read_cards("KS") * 2)


def test_the_shuffle_is_uniform():
    decks = 5200
    seen = Counter(pair for n in range(decks) for pair in enumerate(Deck(f"chi/{n}").cards))
    expected = decks / 52
    cells = (seen[position, card] for position in range(52) for card in ALL_CARDS)
    # Rows and columns have fixed sums, which makes the plain statistic 52/51 too large.
    chi_square = sum((count - expected) ** 2 / expected for count in cells) * 51 / 52
    freedom = 51 * 51
    assert abs(chi_square - freedom) < 3.3 * sqrt(2 * freedom)


def test_the_fingerprint_is_what_sha256sum_prints():
    assert fingerprint("hello").startswith("2cf24dba5fb0a30e26e83b2ac5b9e29e")
