import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import CASINO, CLASSIC, THIRTEEN, Move, Result
from blackjack.analysis.advice import Advice, Verdict
from blackjack.analysis.grades import Grade
from blackjack.app.actions import FollowLink, Press
from blackjack.app.training.hindsight import other_choice
from blackjack.app.training.lessons import explain
from blackjack.notation.position import read_position
from blackjack.text.hint import Hint
from blackjack.text.verdict import grade_name, price, verdict_line
from tests.charts import chart
from tests.helpers import Tab, deal, dealt
from web.dialogs.review.content import in_review_order


def verdict(player, dealer, move, rules=CLASSIC):
    return Verdict(Advice.on(read_position(rules, player, dealer), chart(rules)), Move(move))


def test_a_right_hit_that_busts_is_right():
    view = deal("10 3", "10 9", "K", keys="h").view
    right = Verdict(Advice.on(view.before(0)), Move.HIT)
    assert (grade_name(right.grade), right.cost) == ("Best choice", 0)


def test_a_mistake_is_explained_by_its_rule_and_priced():
    wrong = verdict("10 10", "6", "hit")
    assert (grade_name(wrong.grade), verdict_line(wrong)) == (
        "Mistake",
        "Standing on 20 was better.",
    )
    assert explain(wrong, chart(CLASSIC)) == (
        "With 17 or more, always stand.\n92% of cards take you over 21."
    )
    assert (
        price(wrong) == "Over 100 hands like this, that costs about 153 points. A win is 1 point."
    )


def test_a_near_tie_is_not_scolded():
    near = verdict("7 9", "10", "stand", CASINO)
    assert (near.grade, verdict_line(near)) == (
        Grade.NEAR,
        "Fine: hitting on 16 was barely better.",
    )
    assert explain(near, chart(CASINO)).startswith("Hit, but only just.")


@pytest.mark.parametrize(
    ("player", "dealer", "move", "rules"),
    [("10 3", "2", "stand", CLASSIC), ("6 7", "6", "hit", THIRTEEN)],
    ids=["classic", "thirteen"],
)
def test_following_the_chart_is_called_an_exception(player, dealer, move, rules):
    followed = verdict(player, dealer, move, rules)
    assert followed.grade is Grade.EXCEPTION
    assert verdict_line(followed).startswith("An exception")
    assert "An exception to the chart:" in explain(followed, chart(rules))


@settings(max_examples=60)
@given(st.sampled_from([CLASSIC, CASINO, THIRTEEN]), st.integers(), st.integers(12, 19))
def test_the_hint_and_the_verdict_always_agree(rules, seed, hit_below):
    round = dealt(seed, rules)
    while not round.view.is_over:
        hint = Advice.on(round.view)
        move = Move.HIT if round.view.player.total < hit_below else Move.STAND
        grade = Verdict(hint, move).grade
        assert (grade is Grade.BEST) == (move is hint.odds.best)
        assert grade.is_mistake == (move is not hint.odds.best and not Hint(hint).shown.is_near_tie)
        round = round.play(move)


def test_the_spoken_chances_add_up():
    chances = Hint(Advice.on(read_position(CLASSIC, "10 6", "10"))).chances
    assert chances.startswith("Hit wins 21%, ties 5% and loses 74%.")


def test_the_other_choice_comes_from_the_same_deck():
    assert other_choice(deal("10 3", "10 9", "2 5", keys="s"), 0) == (
        "Hitting would have won. You would have drawn: 2 of clubs, 5 of clubs. "
        "Your 20 beats the dealer's 19."
    )
    assert other_choice(deal("10 3", "10 6", "K", keys="h"), 0) == (
        "Standing would have won. Dealer busts with 26: over 21."
    )


def test_a_mistake_speaks_for_its_round_though_the_last_choice_was_right():
    tab = Tab()
    assert tab.do(FollowLink("#cards=10-3-6-10-6-10"), Press.HIT).coaching.verdict.grade.is_mistake
    screen = tab.do(Press.STAND)
    assert screen.view.result is Result.WIN
    assert verdict_line(screen.coaching.verdict) == "Standing on 13 was better."


def test_review_puts_mistakes_first_and_folds_the_rest():
    choices = [("5 6", "hit"), ("10 2", "hit"), ("10 7", "hit"), ("10 9", "hit"), ("10 K", "stand")]
    verdicts = [verdict(cards, "9", move) for cards, move in choices]
    assert in_review_order(dict(enumerate(verdicts))) == ([3, 2], [0, 1, 4])
    assert in_review_order({0: verdicts[0], 1: verdicts[1]}) == ([1], [0])
