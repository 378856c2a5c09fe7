"""What docs/learning.md promises of the course and its scheduler."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from random import Random

import pytest

from blackjack import CLASSIC
from blackjack.analysis.chart import Cell
from blackjack.app.actions import Merge, Press, StartDrill
from blackjack.app.record.mastery import QUESTIONS, Right, SkillAnswer
from blackjack.app.record.merging import Overlap
from blackjack.app.saving.old_formats.training import OldSkill
from blackjack.app.training import course
from blackjack.app.training.drill_notes import Attempt
from blackjack.app.training.progress import Progress, Stage
from blackjack.app.training.scheduler import MOST_TIMES, Scheduler
from blackjack.game.rules import RULE_SETS
from blackjack.text.rules_of_thumb import rule_text
from tests.charts import chart
from tests.helpers import DAY, Tab, seed_for, skill_after, train
from tests.pupils import (
    Pupil,
    answer_drill,
    decisions_needed,
    drills_to_finish,
    drills_to_tick,
    follow_drill,
    one_boundary_wrong,
)
from tests.unit.app.saving.histories import HISTORIES, upgraded

every_game = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def drill(tab, focus="", is_right=lambda view: True, rules=CLASSIC):
    """The keys of the cells that were asked."""
    tab.do(StartDrill(rules, focus))
    return [Cell.of(view).key for view in answer_drill(tab, is_right)]


def finished_course():
    tab = Tab()
    drill(tab)
    drill(tab)
    assert tab.services.progress(CLASSIC).is_finished
    return tab


def summary(tab):
    return tab.screen.table.summary


def progress_of(mastery):
    return Progress(Tab().services.coach.syllabus(CLASSIC), mastery)


def totals_known(progress):
    return [(rule.low, rule.high) for rule in progress.known_rules]


# A tick must have been tested


@every_game
def test_a_pupil_with_one_boundary_wrong_meets_the_mistake_and_gets_no_tick_for_it(rules):
    squares = chart(rules).squares
    pupils = one_boundary_wrong(rules)
    assert len(pupils) > 10
    for name, wrong in pupils.items():
        tab, broken = Tab(name=name), chart(rules).rule_for(min(wrong))

        def move_for(cell, wrong=wrong):
            return squares[cell].move.other if cell in wrong else squares[cell].move

        for _ in range(2):
            tab.do(StartDrill(rules))
            follow_drill(tab, move_for)
            progress = tab.services.progress(rules)
            assert broken not in progress.known_rules, name
        assert progress.missed, name
        assert {topic.cell for topic in progress.missed} <= wrong, name
        assert summary(tab).next_step.text == f"Learn next: {rule_text(broken, rules)}", name


@every_game
@pytest.mark.parametrize("name", "abc")
def test_a_pupil_who_is_always_right_is_done_in_two_drills(rules, name):
    assert drills_to_finish(rules, name) <= 2


def test_the_edges_of_a_rule():
    syllabus = progress_of({}).syllabus
    edges = [{topic.key for topic in syllabus.edges[rule]} for rule in syllabus.rules]
    assert edges[0] == {"H4v5", "H11v5"}
    assert edges[1] == {f"H12v{up}" for up in (2, 3, 5, 6, 7, 1)}  # against 4 is a near tie
    assert edges[2] == {"H16v10"} | {f"H{total}v{up}" for total in (13, 16) for up in (2, 6, 7, 1)}


def test_right_answers_away_from_the_edges_earn_no_tick():
    tab = Tab()
    drill(tab, "H14v9")
    drill(tab, "H15v4")
    assert tab.services.progress(CLASSIC).known_rules == []


def test_a_miss_in_real_play_takes_the_tick_away_until_that_hand_is_put_right():
    seeds = [seed_for(total, 10, f"round {n}") for n, total in enumerate((8, 7, 7))]
    tab = finished_course().reloaded(seeds=seeds)
    tab.do(Press.DEAL, Press.STAND)
    tab.play(2, hit_below=8)
    assert tab.services.progress(CLASSIC).next_rule == chart(CLASSIC).rules_of_thumb[0]
    assert drill(tab).count("H8v10") == 2
    assert tab.services.progress(CLASSIC).known_rules[0] == chart(CLASSIC).rules_of_thumb[0]


def test_edges_that_were_answered_on_two_devices_need_one_more_drill():
    tabs = [Tab(name="phone"), Tab(name="laptop")]
    edges = [topic for each in progress_of({}).syllabus.edges.values() for topic in each]
    for number, topic in enumerate(edges):
        train(tabs[number % 2].saved, topic.key, "+")
    tabs[0].do(Merge(tabs[1].saved.record, Overlap.NONE))
    drill(tabs[0])
    assert tabs[0].services.progress(CLASSIC).is_finished


# Ticks from earlier releases


@pytest.mark.parametrize("name", HISTORIES)
def test_what_an_earlier_release_ticked_stays_ticked_through_perfect_drills(name):
    tab = upgraded(name)
    known = set(tab.services.progress(CLASSIC).known_rules)
    tab.do(StartDrill(CLASSIC))
    while not summary(tab):
        if Press.NEXT in tab.screen.allowed:
            tab.do(Press.NEXT)
        else:
            tab.answer()
        assert known <= set(tab.services.progress(CLASSIC).known_rules)
    tab.day = "2027-06-01"
    drill(tab)
    assert tab.services.progress(CLASSIC).reviews_due(tab.day) == 0


def test_a_rule_that_was_ticked_without_its_edges_is_still_tested_on_them():
    tab, syllabus = Tab(), progress_of({}).syllabus
    for rule_move in syllabus.rule_moves:
        train(tab.saved, rule_move.key, "++")
    assert tab.services.progress(CLASSIC).is_finished
    asked = drill(tab) + drill(tab)
    assert {topic.key for edges in syllabus.edges.values() for topic in edges} <= set(asked)


def test_only_converted_answers_to_hands_add_up_to_a_tick():
    keys = [topic.key for topic in progress_of({}).syllabus.tricky]
    converted = dict.fromkeys(keys, OldSkill(2, 2, DAY, 0, 0).upgraded())
    assert totals_known(progress_of(converted)) == [(12, 12), (13, 16), (12, 17), (18, 18)]
    assert totals_known(progress_of(dict.fromkeys(keys, skill_after("++")))) == []

    missed = OldSkill(1, 0, DAY, 1, 7).upgraded()
    for skill in (missed, skill_after("+", skill=missed)):
        assert (13, 16) not in totals_known(progress_of(converted | {"H15v4": skill}))


@pytest.mark.parametrize("misses", [0, 1, 10**6])
@pytest.mark.parametrize("level", [1, 8, 50])
@pytest.mark.parametrize("day", ["", "0001-01-01", DAY, "9999-12-31"])
def test_every_converted_answer_is_recognised(misses, level, day):
    rights = OldSkill(level + misses, level, day, misses, 0).upgraded().rights
    assert rights
    assert all(right.is_converted for right in rights)


def test_stored_mastery_of_an_exception_is_kept_but_not_taught():
    tab = finished_course()
    train(tab.saved, "3+10v2", "--")
    tab.saved.change(SkillAnswer("classic", ("2+10v4",), Right(1, DAY)))
    tab = tab.reloaded()
    assert tab.saved.mastery("classic")["3+10v2"].misses == 2
    assert course.is_up_to_date(tab.services.progress(CLASSIC), DAY)


# What the summary and the record say


def test_a_perfect_first_drill_ticks_what_it_tested_and_names_no_rule_to_learn():
    tab = Tab()
    drill(tab)
    ticked = [name for name, is_known in summary(tab).rules.items() if is_known]
    assert ticked == ["11 or less", "12", "13 to 16", "17 or more"]
    assert (summary(tab).progress, summary(tab).finished_course) == (
        "Rules ticked off: 4 of 7.",
        False,
    )
    assert summary(tab).next_step.text.startswith("Train to test yourself")
    progress = tab.services.progress(CLASSIC)
    stages = [progress.stage(progress.syllabus.square(row, 7)) for row in chart(CLASSIC).rows]
    assert [stage is Stage.LEARNED for stage in stages] == [True] * 4 + [False] * 3


@every_game
@pytest.mark.parametrize("share_missed", [0.05, 0.3])
def test_learn_next_is_the_rule_of_the_last_miss_and_always_one_that_was_missed(
    rules, share_missed
):
    tab, dice, ever_missed = Tab(), Random(share_missed), set()
    for _ in range(6):
        missed = []

        def is_right(view, missed=missed):
            if dice.random() < share_missed:
                missed.append(chart(rules).rule_for(Cell.of(view)))
                return False
            return True

        drill(tab, is_right=is_right, rules=rules)
        ever_missed.update(missed)
        next_rule = tab.services.progress(rules).next_rule
        assert next_rule == missed[-1] if missed else next_rule in {None, *ever_missed}
        assert summary(tab).next_step.text.startswith("Learn next") == bool(next_rule)
    assert ever_missed


def test_the_course_ends_once_and_a_perfect_drill_clears_every_review():
    tab = finished_course()
    assert (summary(tab).finished_course, summary(tab).next_step.action) == (True, Press.LEAVE)
    for day, next_day in (("2027-01-02", "5 January"), ("2027-03-01", "8 March")):
        tab.day = day
        invitation = course.next_step(tab.services.progress(CLASSIC), day)
        assert invitation == "Train whenever you like, to keep the rules fresh."
        drill(tab)
        assert not summary(tab).finished_course
        assert f"Come back on {next_day} " in summary(tab).next_step.text


@pytest.mark.parametrize("name", "abc")
def test_reviews_are_cleared_even_when_many_hands_wait_to_be_put_right(name):
    tab = finished_course().reloaded(day="2027-01-09", name=name)
    for topic in progress_of({}).syllabus.tricky[:30]:
        train(tab.saved, topic.key, "-")
    assert tab.services.progress(CLASSIC).reviews_due(tab.day) == 10
    drill(tab)
    assert tab.services.progress(CLASSIC).reviews_due(tab.day) == 0


def test_a_perfect_drill_clears_the_mistakes_that_the_record_lists():
    tab = finished_course()
    train(tab.saved, "H20v6", "-+", cost=10**9)
    train(tab.saved, "H5v5", "-", cost=1)
    train(tab.saved, "H12v4", "-", cost=10**9)  # a near tie, which the course leaves out
    assert [it.key for it in tab.services.progress(CLASSIC).weak_spots] == ["H5v5", "H20v6"]
    assert course.next_step(tab.services.progress(CLASSIC), DAY) == "Remember: Hit 5 against 5."
    drill(tab)
    assert tab.services.progress(CLASSIC).weak_spots == []


def test_the_summary_gives_each_missed_hand_its_right_move():
    tab = Tab()
    drill(tab, "H12v2", is_right=lambda view: Cell.of(view).key != "H12v2")
    assert summary(tab).missed.splitlines()[1:] == ["Hit 12 against 2."]
    drill(tab)
    assert summary(tab).missed == ""


# What a drill asks


@every_game
def test_a_simulated_pupil_comes_close_to_the_chart_within_twelve_drills(rules):
    assert decisions_needed(Pupil(rules), "pupil", step=40) <= 12 * QUESTIONS


@pytest.mark.parametrize("number", range(7))
def test_a_rule_that_has_been_learnt_is_ticked_within_two_drills(number):
    assert drills_to_tick(CLASSIC, chart(CLASSIC).rules_of_thumb[number], f"pupil {number}") <= 2


@every_game
def test_a_drill_of_the_course_asks_only_where_the_wrong_move_is_a_miss(rules):
    tab = Tab()
    for _ in range(3):
        drill(tab, is_right=lambda view: False, rules=rules)
        assert summary(tab).headline == "0 of 20 right"


def test_an_easy_hand_comes_only_as_an_edge_or_a_review_unless_it_was_missed():
    faultless = finished_course()
    assert not {"H8v10", "H19v5", "S14v3"} & {key for _ in range(3) for key in drill(faultless)}


@pytest.mark.parametrize("name", "abc")
def test_misses_come_back_among_other_hands_and_only_a_few_times(name):
    asked = drill(Tab(name=name), is_right=lambda view: False)
    assert 2 <= max(Counter(asked).values()) <= MOST_TIMES
    places = [[n for n, each in enumerate(asked) if each == key] for key in set(asked)]
    gaps = {later - first for each in places for first, later in pairwise(each)}
    assert min(gaps) >= 3
    assert len(gaps) > 1


@pytest.mark.parametrize("share_missed", [0.15, 0.3, 0.5])
def test_a_first_drill_asks_most_missed_hands_again_and_lists_them_all(share_missed):
    missed = came_back = 0
    for name in "abcdefgh":
        tab, dice = Tab(name=name), Random(name)
        rights = [dice.random() > share_missed for _ in range(QUESTIONS)]
        answers = iter(rights)
        asked = drill(tab, is_right=lambda view, answers=answers: next(answers))
        misses = {key: asked.index(key) for key, it in zip(asked, rights, strict=True) if not it}
        missed += len(misses)
        came_back += sum(key in asked[first + 1 :] for key, first in misses.items())
        assert summary(tab).missed.count("against") == len(misses)
    assert came_back > 0.7 * missed


def test_practising_a_hand_masters_it_and_is_no_score_of_the_course():
    tab = Tab(seeds=[seed_for(8, 10)])
    tab.do(Press.DEAL, Press.STAND)
    asked = drill(tab, "H8v10")
    assert [number for number, key in enumerate(asked, 1) if key == "H8v10"] == [1, 6, 11, 16]
    assert tab.services.progress(CLASSIC).weak_spots == []
    assert tab.saved.record.scores == ()


@every_game
def test_practising_any_hand_keeps_to_its_total(rules):
    progress, rng = Tab().services.progress(rules), Random(1)
    for focus in (it for it in progress.syllabus.by_key.values() if it.cell.up == 10):
        answers = []
        for _ in range(QUESTIONS):
            topic = Scheduler(progress, answers, DAY, rng).next_in_practice(focus)
            answers.append(Attempt(topic.key, (), False))
        cells = [progress.syllabus.by_key[it.key].cell for it in answers]
        assert sum(cell[:2] == focus.cell[:2] for cell in cells) >= 16, focus


def test_what_is_known_comes_back_after_growing_gaps():
    skill, due_on = skill_after("++"), [0]
    for number in range(1, 180):
        day = str(date.fromisoformat(DAY) + timedelta(number))
        due_on += [number] * skill.is_due(day)
        skill = skill_after("+", day, skill)
    assert [later - first for first, later in pairwise(due_on)] == [1, 3, 7, 14, 30, 60, 60]
    assert skill.is_due("2026-01-01")  # the clock had been wrong
    assert skill_after("++", "9999-12-31").due_on == "9999-12-31"
    assert not skill_after("-", DAY, skill).is_mastered
