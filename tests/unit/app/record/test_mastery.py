"""Joining two histories of a hand."""

from datetime import date, timedelta
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.app.record.mastery import MISSES_KEPT, Skill
from tests.helpers import DAY, outcome, skill_after, train
from tests.unit.app.saving.helpers import exported, new_tab

NEXT_DAY = "2027-01-02"


@pytest.mark.parametrize("day", [DAY, NEXT_DAY])
def test_a_miss_undoes_only_what_was_learnt_before_it(day):
    learnt, missed = skill_after("++++++"), skill_after("--", day)
    assert learnt.join(missed) == missed
    joined = missed.join(skill_after("++", day))
    assert (joined.is_mastered, joined.misses, joined.cost) == (True, 2, 14)


answers = st.tuples(st.integers(0, 2), st.sampled_from("+++-"), st.sampled_from([0, 0, 1, 5]))


@given(st.lists(answers, max_size=MISSES_KEPT))
def test_three_devices_join_as_one_that_was_given_every_answer(steps):
    devices, alone, day = [Skill()] * 3, Skill(), date.fromisoformat(DAY)
    for device, sign, days in steps:
        day += timedelta(days)
        answer = outcome(sign, day.isoformat())
        devices[device], alone = devices[device].after(answer), alone.after(answer)
    for order in (devices, devices[::-1], devices * 2):
        joined = reduce(Skill.join, order)
        assert (joined.misses, joined.cost) == (alone.misses, alone.cost)
        assert joined.is_mastered == alone.is_mastered
        assert joined.level <= alone.level


def test_misses_that_two_copies_share_count_once_however_many_they_are():
    shared = skill_after("-" * 3 * MISSES_KEPT)
    ours, theirs = skill_after("--", skill=shared), skill_after("---", skill=shared)
    assert ours.join(theirs).join(shared).join(ours).misses == shared.misses + 5


def test_ten_years_of_answers_take_little_room():
    days = ((date.fromisoformat(DAY) + timedelta(n)).isoformat() for n in range(0, 3650, 3))
    skill = reduce(Skill.after, (outcome("+", day) for day in days), Skill())
    assert len(skill.rights) <= 11
    assert skill.due_on > "2036-12-01"


def test_an_answer_outlasts_a_file_from_a_wrong_clock():
    train(wrong := new_tab(now=4 * 10**12), "H12v2", "++", "2091-06-30")
    (tab := new_tab()).merge(exported(wrong))
    train(tab, "H12v2", "-")
    tab.merge(exported(wrong))
    assert tab.mastery("classic")["H12v2"].level == 0
