"""What the review of a round says."""

from blackjack.analysis.grades import Grade
from blackjack.app.actions import FollowLink, Press
from tests.helpers import Tab
from web.dialogs.review.content import review_content


def review_after(link, *presses):
    tab = Tab()
    tab.do(FollowLink(link), *presses)
    state = tab.session.state()
    return review_content(state.played, state.services.coach)


def test_a_mistake_comes_first_and_can_be_tried_again():
    review = review_after("#cards=5-6-9-9-6-K", Press.HIT, Press.HIT)
    [mistake] = review.main_choices
    assert (review.summary, review.result) == ("1 mistake.", "")
    assert (mistake.title, mistake.answer) == ("You hit 17 against 9", "Stand is better.")
    assert mistake.broken_rule == "With 17 or more, always stand."
    assert "costs about 8 points" in mistake.price
    assert str(mistake.try_again.round.view.player) == "5 6 6"

    [right] = review.other_choices
    assert (right.title, right.grade) == ("You hit 11 against 9", Grade.BEST)
    assert (right.price, right.try_again) == ("", None)


def test_a_round_with_no_mistake_gives_its_result_and_what_the_other_move_would_have_brought():
    review = review_after("#cards=K-Q-9-9-5", Press.HINT, Press.STAND)
    assert review.result == "Your 20 beats the dealer's 18. You win."
    assert [choice.was_hinted for choice in review.main_choices] == [True]
    assert review.other_choices == []
    [what_if] = review.what_ifs
    assert what_if.outcome.startswith("Hitting would have lost.")


def test_the_moves_that_a_link_gave_are_not_reviewed_and_stay_in_the_link():
    review = review_after("#cards=5-6-9-9-6-K&hits=1", Press.STAND)
    assert len(review.main_choices + review.other_choices) == len(review.what_ifs) == 1
    assert review.link.hits == 1
    assert review_after(str(review.link), Press.STAND) == review


def test_a_blackjack_has_nothing_to_review():
    review = review_after("#cards=A-K-9-9")
    assert review.main_choices == review.other_choices == review.what_ifs == []
    assert "Blackjack" in review.result
