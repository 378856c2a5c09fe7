"""Joining two histories of a hand."""

from itertools import product

import pytest

from blackjack.app.record.mastery import Skill
from blackjack.app.saving.storage import MemoryStorage
from tests.unit.app.saving.helpers import DAY, exported, new_tab

NEXT_DAY = "2027-01-02"


def after(answers, day=DAY, skill=None):
    """`+` is a right answer and `-` a miss."""
    skill = skill or Skill()
    for answer in answers:
        skill = skill.after_right(day) if answer == "+" else skill.after_miss(day, 7)
    return skill


@pytest.mark.parametrize("rights", ["++", "++++++"])
@pytest.mark.parametrize("day", [DAY, NEXT_DAY])
def test_later_misses_outlast_a_merge_with_more_answers(rights, day):
    first, second = new_tab(), new_tab(day=day)
    first.set_skill("classic", "H12v2", after(rights))
    second.set_skill("classic", "H12v2", missed := after("--", day))
    second.merge(exported(first))
    assert second.mastery("classic") == {"H12v2": missed}


def test_later_right_answers_decide_the_level_and_the_misses_stay():
    joined = after("---").join(after("++", NEXT_DAY))
    assert (joined.is_mastered, joined.misses, joined.cost) == (True, 3, 21)


def test_the_order_makes_no_difference_and_the_next_answer_always_counts():
    answers = ["", "+", "-", "++", "+++", "--", "+-", "-++", "---+"]
    skills = [after(each, day) for each in answers for day in (DAY, NEXT_DAY)]
    for a, b, c in product(skills, repeat=3):
        assert a.join(b).join(c) == c.join(b).join(a) == a.join(b).join(c).join(a)
    for a, b, answer in product(skills, skills, "+-"):
        answered = after(answer, NEXT_DAY, a.join(b))
        assert answered.join(a).join(b)[1:] == answered[1:]


def test_an_answer_outlasts_a_file_from_a_wrong_clock():
    (wrong := new_tab(day="2091-06-30")).set_skill("classic", "H12v2", after("++", "2091-06-30"))
    (tab := new_tab(storage := MemoryStorage())).merge(exported(wrong))
    tab.set_skill("classic", "H12v2", missed := after("-", DAY, tab.mastery("classic")["H12v2"]))
    assert new_tab(storage).mastery("classic") == {"H12v2": missed}
