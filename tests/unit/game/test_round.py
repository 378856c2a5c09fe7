from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import CASINO, CLASSIC, THIRTEEN, Deck, IllegalMoveError, Move, Result, Round
from blackjack.app.record.replay import read_moves
from blackjack.text import round_words as wording
from blackjack.text.events import events
from tests.helpers import ROUNDS, deal, deal_case, name_of
from tests.unit.game.tables import variant

rounds = st.builds(
    lambda rules, seed: Round.deal(rules, Deck(seed, decks=rules.decks)),
    st.sampled_from([CLASSIC, CASINO, THIRTEEN]) | st.integers(0, 999).map(variant),
    st.integers(),
)


def states(round, hits):
    """Every state of a round in which the player hits up to `hits` times and then stands."""
    yield round
    while not round.view.is_over:
        round = round.hit() if len(round.view.moves) < hits else round.stand()
        yield round


@pytest.mark.parametrize("case", ROUNDS, ids=name_of)
def test_known_rounds(case):
    view = deal_case(case).play(*read_moves(case["keys"])).view
    assert view.player.total == case["player"]
    assert (None if view.hole_is_hidden else view.dealer.total) == case["dealer"]
    assert view.result is Result(case["result"])


@pytest.mark.parametrize("move", Move)
def test_an_illegal_move_raises(move):
    round = deal("K Q", "9 9", keys="s")
    with pytest.raises(IllegalMoveError, match=f"Cannot {move.value}: the round is over"):
        round.play(move)


def test_a_variant_is_a_value():
    assert deal("10 8", "10 7", "4", keys="s").view.result is Result.WIN
    stricter = replace(CLASSIC, dealer_stands_on=18)
    assert deal("10 8", "10 7", "4", stricter, keys="s").view.result is Result.LOSE


def test_printing_a_round_gives_nothing_away():
    text = repr(deal("2 3", "4 K"))
    assert "K" not in text
    assert "test" not in text


@given(rounds, st.integers(0, 52))
def test_every_round_ends_with_no_card_too_often(round, hits):
    view = list(states(round, hits))[-1].view
    cards = view.player.cards + view.dealer.cards
    assert view.result in Result
    assert len(view.player) <= (12 if view.rules.decks == 1 else 22)
    assert max(Counter(cards).values()) <= view.rules.decks


@given(rounds, st.integers(0, 4), st.integers())
def test_swapping_the_hidden_cards_never_changes_the_view(round, hits, seed):
    for state in states(round, hits):
        view = state.view
        cards, decks = round.deck.cards, round.deck.decks
        if view.hole_is_hidden:
            seen = (*view.player.cards, *view.dealer.cards)
            hole = Deck(seed, seen, decks).cards[len(seen)]
            if view.dealer_peeked and view.dealer.add(hole).is_blackjack:
                continue  # the peek has ruled this card out
            top = (*cards[:3], hole, *view.player.cards[2:])
        else:
            top = cards[: len(view.player) + len(view.dealer)]
        twin = Round.deal(round.rules, Deck(seed, top, decks))
        assert twin.play(*view.moves).view == view


@given(rounds, st.integers(0, 4))
def test_the_story_only_grows(round, hits):
    told = []
    for state in states(round, hits):
        story = events(state.view)
        assert story[: len(told)] == told != story
        told = story


@pytest.mark.parametrize(
    ("round", "words"),
    [
        (deal("A K", "9 9"), "You win with 21 on two cards"),
        (deal("7 7", "9 9", "7", keys="h"), "21 wins at once"),
        (deal("K 7", "9 9", "7", keys="h"), "You bust with 24: over 21"),
        (deal("K 7", "9 9", keys="s"), "The dealer's 18 beats your 17"),
        (
            deal("13 12", "9 9", rules=THIRTEEN),
            "You bust on the deal with 25: over 21",
        ),
        (deal("K 8", "9 9", keys="s"), "A tie: you both have 18"),
        (deal("K 9", "9 9", keys="s"), "Your 19 beats the dealer's 18"),
    ],
)
def test_a_result_says_why(round, words):
    outcome = wording.outcome(round.view)
    assert f"{words}." in outcome
    assert wording.headline(round.view.ending) in outcome
