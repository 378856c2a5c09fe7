import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import CLASSIC, THIRTEEN, Deck, Move, Round
from blackjack.play.hindsight import other_choice
from blackjack.text.coach import Advice, grades, percent
from blackjack.text.position import deal_position, read_position
from tests.helpers import deal


def test_a_right_hit_that_busts_is_right():
    [grade] = grades(deal("10 3", "10 9", "K", keys="h").view)
    assert (grade.label, grade.cost) == ("Best play", 0)


def test_a_wrong_hit_that_wins_is_wrong():
    [grade] = grades(deal("10 10", "6 9", "A", keys="h").view)
    assert grade.label == "Mistake"
    assert str(grade).startswith("Stand is better.")
    assert str(grade).endswith("Over 100 hands like this, hitting costs about 153 points.")


def test_a_near_tie_is_not_scolded():
    for keys, label in (("s", "Best play"), ("h", "Near tie")):
        [grade] = grades(deal("8 4", "3 9", "K", keys=keys).view)
        assert (grade.label, grade.is_mistake) == (label, False)
        assert "either choice is fine" in str(grade)


@settings(max_examples=60)
@given(st.sampled_from([CLASSIC, THIRTEEN]), st.integers(), st.integers(12, 19))
def test_the_hint_and_the_grade_always_agree(rules, seed, hit_below):
    round, hints = Round.deal(rules, Deck(str(seed))), []
    while not round.view.is_over:
        hints.append(Advice.on(round.view))
        round = round.play(Move.HIT if round.view.player.total < hit_below else Move.STAND)
    for hint, grade in zip(hints, grades(round.view), strict=True):
        assert (grade.label == "Best play") == (grade.move is hint.odds.best)
        assert grade.is_mistake == (grade.move is not hint.odds.best and not hint.is_near_tie)


@pytest.mark.parametrize(
    ("player", "dealer", "why"),
    [
        ("2 3", "10", "The next card cannot bust you, and hitting loses less often."),
        ("10 6", "10", "A card busts you 59% of the time, yet hitting still loses less often."),
        ("10 6", "6", "A card busts you 59% of the time; stand, and the dealer busts 41%."),
        ("10 10", "10", "A card busts you 92% of the time, so standing loses less often."),
        ("A 9", "6", "Another card tends to weaken your 20, so standing loses less often."),
    ],
)
def test_one_sentence_says_why(player, dealer, why):
    assert Advice.on(read_position(CLASSIC, player, dealer)).why == why


def test_a_doubt_is_never_rounded_to_a_certainty():
    assert [percent(p) for p in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_the_other_choice_comes_from_the_same_deck():
    assert other_choice(deal("10 3", "10 9", "2 5", keys="s"), 0) == (
        "Hitting would have drawn the 2 of clubs, then the 5 of clubs and won. "
        "Your 20 beats the dealer's 19."
    )
    assert other_choice(deal("10 3", "10 6", "K", keys="h"), 0) == (
        "Standing would have won. Dealer busts with 26."
    )


@pytest.mark.parametrize("player", ["10 6", "2 3 4 5", "A 10 5", "A 5 5 A", "A A A A 7 2"])
def test_a_set_up_hand_can_be_played_out(player):
    view = read_position(CLASSIC, player, "9")
    round = deal_position(view)
    assert set(round.view.player.cards) == set(view.player.cards)
    assert round.view.dealer == view.dealer
    assert round.stand().view.is_over
