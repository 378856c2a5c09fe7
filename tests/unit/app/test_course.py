"""What docs/learning.md promises of the course and its scheduler."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from math import sqrt
from random import Random

import pytest

from blackjack import CLASSIC
from blackjack.analysis.chart import Cell
from blackjack.app.actions import Press, StartDrill
from blackjack.app.training.progress import Progress, Stage
from blackjack.app.training.scheduler import Attempt, Scheduler
from blackjack.game.rules import RULE_SETS
from tests.charts import chart
from tests.helpers import DAY, Tab, seed_for, skill_after, train
from tests.pupils import Pupil, answer_drill, decisions_needed, drills_to_finish, drills_to_tick

every_game = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
MISSED, PUT_RIGHT, RIGHT = map(skill_after, ("-", "-+", "+"))


def drill(tab, focus="", is_right=lambda view: True):
    """The keys of the cells that were asked."""
    tab.do(StartDrill(CLASSIC, focus))
    return [Cell.of(view).key for view in answer_drill(tab, is_right)]


def progress_of(mastery):
    return Progress(Tab().services.coach.syllabus(CLASSIC), mastery)


def need(key, mastery):
    progress = progress_of(mastery)
    topic = progress.syllabus.by_key[key]
    weight = Scheduler(progress, DAY, Random()).weight(topic)
    return weight / sqrt(topic.cost * topic.frequency)


@every_game
def test_a_simulated_pupil_comes_close_to_the_chart_within_200_decisions(rules):
    assert decisions_needed(Pupil(rules), "pupil", step=40) <= 200


@every_game
def test_a_pupil_who_is_always_right_is_done_in_three_drills(rules):
    assert drills_to_finish(rules, "pupil") == (1, 3)


@pytest.mark.parametrize("number", range(7))
def test_a_rule_that_has_been_learnt_is_ticked_by_the_end_of_the_next_drill(number):
    assert drills_to_tick(CLASSIC, chart(CLASSIC).rules_of_thumb[number], f"pupil {number}") == 1


def test_the_summary_ticks_only_the_rules_that_were_followed_and_names_the_next():
    tab = Tab()
    drill(tab, is_right=lambda view: not (13 <= view.player.total <= 16 and view.up > 6))
    summary = tab.screen.table.summary
    assert [name for name, is_known in summary.rules.items() if not is_known] == ["13 to 16"]
    assert (summary.progress, summary.finished_course) == ("Rules ticked off: 6 of 7.", False)
    assert summary.next_step.text.startswith("Learn next: With 13 to 16")
    progress = tab.services.progress(CLASSIC)
    stages = [progress.stage(progress.syllabus.square(row, 7)) for row in chart(CLASSIC).rows]
    assert [stage is Stage.LEARNED for stage in stages] == [True] * 2 + [False] + [True] * 4


def test_the_course_ends_once_then_come_the_exceptions_and_then_reviews():
    tab, steps = Tab(), []
    for _ in range(3):
        tab.do(Press.TRAIN)
        views = answer_drill(tab, lambda view: True)
        special = sum(chart(CLASSIC).is_exception(view.player.values, view.up) for view in views)
        summary = tab.screen.table.summary
        steps.append((special, summary.finished_course, summary.next_step.action))
    assert steps == [(0, True, Press.TRAIN), (7, False, Press.TRAIN), (7, False, Press.DEAL)]
    assert summary.next_step.text == "You know it all. Come back on 2 January to keep it fresh."

    tab.day = "2027-01-02"
    assert tab.services.progress(CLASSIC).reviews_due(tab.day) == 10 + 7
    drill(tab)
    assert tab.services.progress(CLASSIC).reviews_due(tab.day) == 0
    assert "Come back on 5 January" in tab.screen.table.summary.next_step.text

    screen = tab.do(StartDrill(CLASSIC, "3+10v2"), Press.STAND)
    assert "An exception to the chart:" in screen.coaching.lesson
    assert tab.services.progress(CLASSIC).is_finished


def test_a_miss_in_real_play_takes_the_tick_away_and_easy_hands_do_not_bring_it_back():
    tab = Tab()
    drill(tab)
    seeds = [seed_for(total, 10, f"round {n}") for n, total in enumerate((8, 7, 7))]
    tab = tab.reloaded(seeds=seeds)
    tab.do(Press.DEAL, Press.STAND)
    tab.play(2, hit_below=8)
    assert tab.services.progress(CLASSIC).next_rule == chart(CLASSIC).rules_of_thumb[0]


def test_repeating_a_correction_does_not_show_the_rule():
    tab = Tab()
    tab.do(StartDrill(CLASSIC, "H15v4"), Press.HIT, Press.NEXT)
    while Cell.of(tab.view).key != "H15v4":
        tab.answer()
    before = tab.saved.mastery("classic")["H13-16stand"]
    tab.answer()
    assert tab.saved.mastery("classic")["H13-16stand"] == before
    assert tab.saved.mastery("classic")["H15v4"].level == 1


def test_a_save_that_has_only_hands_keeps_its_progress():
    basics = {topic.key: skill_after("++") for topic in progress_of({}).syllabus.basics}
    known = progress_of(basics).known_rules
    assert [(rule.low, rule.high) for rule in known] == [(12, 12), (13, 16), (12, 17), (18, 18)]
    assert len(progress_of(basics | {"H15v4": MISSED}).known_rules) == 3


def test_an_easy_hand_comes_only_once_it_has_been_missed():
    def easy(keys):
        return {key for key in keys if int(key[1:].split("v")[0]) < (10 if key[0] == "H" else 17)}

    tab, faultless = Tab(seeds=[seed_for(8, 10)]), Tab()
    tab.do(Press.DEAL, Press.STAND)
    assert easy(drill(tab) + drill(tab)) == {"H8v10"}
    assert easy(drill(faultless) + drill(faultless)) == set()


def test_a_costly_mistake_that_was_put_right_once_is_asked_again_and_leaves_the_list():
    tab = Tab()
    drill(tab)
    train(tab.saved, "H20v6", "-+", cost=10**9)
    train(tab.saved, "H5v5", "-", cost=1)
    assert [it.key for it in tab.services.progress(CLASSIC).weak_spots] == ["H5v5", "H20v6"]
    assert "H20v6" in drill(tab)
    assert [it.key for it in tab.services.progress(CLASSIC).weak_spots] == ["H5v5"]


@pytest.mark.parametrize("name", "abc")
def test_misses_come_back_among_other_hands_and_at_most_three_times(name):
    asked = drill(Tab(name=name), is_right=lambda view: False)
    assert len(set(asked[:12])) >= 8
    assert 2 <= max(Counter(asked).values()) <= 3
    places = [[n for n, each in enumerate(asked) if each == key] for key in set(asked)]
    gaps = {later - first for each in places for first, later in pairwise(each) if later < 12}
    assert min(gaps) >= 3
    assert len(gaps) > 1


@pytest.mark.parametrize("share_missed", [0.15, 0.3, 0.5])
def test_a_first_drill_asks_nearly_every_missed_hand_again_and_lists_them_all(share_missed):
    missed = came_back = 0
    for name in "abcdefgh":
        tab, dice = Tab(name=name), Random(name)
        rights = [dice.random() > share_missed for _ in range(20)]
        answers = iter(rights)
        asked = drill(tab, is_right=lambda view, answers=answers: next(answers))
        misses = {key: asked.index(key) for key, it in zip(asked, rights, strict=True) if not it}
        missed += len(misses)
        came_back += sum(key in asked[first + 1 :] for key, first in misses.items())
        assert tab.screen.table.summary.missed.count("against") == len(misses)
    assert came_back > 0.8 * missed


def test_the_summary_gives_each_missed_hand_its_right_move():
    tab = Tab()
    drill(tab, "H12v2", is_right=lambda view: Cell.of(view).key != "H12v2")
    assert tab.screen.table.summary.missed.splitlines()[1:] == ["Hit 12 against 2."]
    drill(tab)
    assert tab.screen.table.summary.missed == ""


def test_practising_a_hand_masters_it_and_is_no_score_of_the_course():
    tab = Tab(seeds=[seed_for(8, 10)])
    tab.do(Press.DEAL, Press.STAND)
    asked = drill(tab, "H8v10")
    assert [number for number, key in enumerate(asked, 1) if key == "H8v10"] == [1, 6, 11, 16]
    assert tab.services.progress(CLASSIC).weak_spots == []
    assert tab.saved.record.scores == ()


@every_game
def test_practising_any_hand_keeps_to_its_total(rules):
    progress = Tab().services.progress(rules)
    scheduler = Scheduler(progress, DAY, Random(1))
    for focus in (it for it in progress.syllabus.by_key.values() if it.cell.up == 10 or it.values):
        answers = []
        for _ in range(20):
            answers.append(Attempt(scheduler.next_to_practise(focus, answers).key, (), False))
        cells = [progress.syllabus.by_key[it.key].cell for it in answers]
        assert sum(cell[:2] == focus.cell[:2] for cell in cells) >= 16, focus


def test_the_weights():
    needs = [need("H15v4", {"H15v4": skill}) for skill in (MISSED, PUT_RIGHT, RIGHT)]
    assert needs == pytest.approx([2, 0.06, 0.02])
    assert need("H15v4", {}) == pytest.approx(0.5)
    assert need("H15v4", {"H15v5": RIGHT}) < 0.5 < need("H15v4", {"H15v5": MISSED})
    assert need("H11v4", {}) == pytest.approx(2 * 0.5)  # the first rule is the next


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
