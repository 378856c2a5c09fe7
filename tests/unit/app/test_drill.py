"""The drill: its questions, its summary, and how it is saved."""

from random import Random

import pytest

from blackjack import CLASSIC, THIRTEEN, odds
from blackjack.analysis.chart import Cell
from blackjack.analysis.grades import Grade
from blackjack.app.actions import (
    FollowLink,
    Merge,
    PageEvent,
    Press,
    Removal,
    StartDaily,
    StartDrill,
)
from blackjack.app.record.merging import Overlap
from blackjack.app.saving.files import write_backup
from blackjack.app.saving.storage import PREFIX
from blackjack.app.training.drill import QUESTIONS
from blackjack.app.training.scheduler import Scheduler
from blackjack.game.rules import RULE_SETS
from tests.helpers import DAY, Tab, read_backup, seed_for
from tests.pupils import answer_drill

every_game = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def drill(tab, start=Press.TRAIN, is_right=lambda view: True):
    tab.do(start)
    return answer_drill(tab, is_right)


def test_twenty_choices_then_a_summary_and_nothing_in_wins_and_losses():
    tab = Tab()
    asked = drill(tab)
    assert len(set(map(Cell.of, asked))) == len(asked) == QUESTIONS
    assert all(view.hole_is_hidden for view in asked)
    assert {len(view.player) for view in asked} > {2}
    summary = tab.screen.table.summary
    assert (summary.headline, summary.next_step.action) == ("20 of 20 right", Press.TRAIN)
    assert tab.saved.size == 0


def test_a_miss_waits_with_its_rule_and_comes_back_with_other_cards():
    tab = Tab()
    first = tab.do(StartDrill(CLASSIC, "H15v4")).view
    assert tab.screen.table.narration.removeprefix("hard ") == "15 against 4"
    screen = tab.do(Press.HIT)
    assert (screen.view, screen.state, screen.coaching.verdict.grade) == (
        first,
        "over",
        Grade.MISTAKE,
    )
    assert screen.coaching.lesson.startswith("With 13 to 16, stand against 2 to 6.")
    assert "The dealer must draw" in screen.coaching.lesson
    assert screen.coaching.advice.odds == odds(first)
    assert tab.do(Press.STAND, Press.DEAL).view == first

    tab.do(Press.NEXT)
    others = 0
    while Cell.of(tab.view) != Cell.of(first):
        others += tab.answer().state == "player"
    assert 2 <= others <= 4
    assert sorted(tab.view.player.values) != sorted(first.player.values)


def test_it_resumes_after_a_reload_and_the_own_round_waits():
    tab = Tab(seeds=[seed_for(8, 10)])
    own = tab.do(Press.DEAL).view
    tab.do(StartDrill(CLASSIC, "H15v4"))
    for press in (Press.HIT, Press.NEXT):
        tab.do(press)
        again = tab.reloaded()
        assert again.screen == tab.screen
        again.do(FollowLink("#drill"))
        assert again.screen == tab.screen
    assert tab.do(Press.LEAVE).view == tab.reloaded().view == own


@pytest.mark.parametrize(
    "damage",
    [
        {"cards": "K"},
        {"cards": "9 K Q J"},
        {"key": "H99v1"},
        {"answers": [[1]]},
        {"answers": [["H12v2", [None], 0]]},
        {"rules": "poker"},
        {"is_waiting": 1},
    ],
    ids=str,
)
def test_a_damaged_drill_is_dropped(damage):
    tab = Tab()
    tab.do(Press.TRAIN)
    tab.saved.notes["drill"] |= damage
    tab.saved.write()
    assert tab.reloaded().screen.mode == "ordinary"


def test_a_link_can_name_the_rules_and_leaves_the_saved_choice():
    tab = Tab()
    assert drill(tab, FollowLink("#drill&rules=thirteen"))[0].rules == THIRTEEN
    assert tab.saved.settings.rules == "classic"
    assert tab.do(tab.screen.table.summary.next_step.action).view.rules == THIRTEEN


@every_game
def test_every_topic_can_be_asked_with_cards_that_bear_out_its_move(rules):
    progress = Tab().services.progress(rules)
    scheduler = Scheduler(progress, DAY, Random(1), with_exceptions=False)
    for topic in progress.syllabus.by_key.values():
        view = scheduler.question(topic, [])
        assert Cell.of(view) == topic.cell
        assert not any(view.before(n).is_over for n in range(len(view.player) - 1))
        assert len({*view.player.cards, *view.dealer.cards}) == len(view.player) + 1
        assert odds(view).cost(topic.move) < 1e-9


def test_a_drill_saved_by_the_release_resumes():
    tab = Tab()
    tab.storage.texts[PREFIX + "note:drill"] = (
        '{"rules":"classic","cards":"4D 10C 5H","key":"H15v4","focus":"","with_exceptions":false,'
        '"answers":[["H12v2",[2,10],false],["H15v4",[5,10],true]],"is_waiting":true}'
    )
    tab = tab.reloaded()
    assert (tab.screen.buttons.tally.label, tab.screen.table.question) == (
        "Hand 2 of 20",
        "Hit or stand?",
    )
    assert len(drill(tab, Press.NEXT)) == 18
    assert tab.screen.table.summary.headline == "19 of 20 right"


@pytest.mark.parametrize(
    "interruption",
    [
        [Press.LEAVE],
        [Press.LEAVE, Press.DEAL],
        [StartDrill(CLASSIC, "H15v4"), Press.STAND],
        [StartDrill(THIRTEEN), Press.STAND, Press.LEAVE],
        [FollowLink("#cards=10-6-10-9"), Press.STAND],
    ],
    ids=["pause", "a round", "practise", "other rules", "a link"],
)
@pytest.mark.parametrize("reloads", [False, True])
def test_an_interrupted_drill_waits(interruption, reloads):
    tab = Tab()
    tab.do(Press.TRAIN)
    table = [tab.answer() for _ in range(3)][-1].table
    tab.do(*interruption)
    tab = tab.reloaded() if reloads else tab
    screen = tab.do(StartDrill(CLASSIC))
    assert (screen.table, screen.buttons.tally.label) == (table, "Hand 4 of 20")


def test_practising_a_hand_leads_back_to_the_drill_and_can_wait_too():
    tab = Tab()
    tab.do(Press.TRAIN)
    waiting = tab.answer().table
    practice = tab.do(StartDrill(CLASSIC, "H15v4"), Press.STAND).table
    assert tab.do(Press.LEAVE, StartDrill(CLASSIC, "H15v4")).table == practice
    answer_drill(tab, lambda view: True)
    step = tab.screen.table.summary.next_step
    assert (step.label, tab.do(step.action).table) == ("Back to training", waiting)


@pytest.mark.parametrize("leave", [Press.DEAL, Press.LEAVE, StartDaily(DAY)], ids=str)
def test_the_summary_outlasts_a_reload_until_it_is_left_or_the_day_ends(leave):
    tab = Tab()
    drill(tab)
    assert tab.reloaded().screen.table == tab.screen.table
    assert tab.reloaded(day="2027-01-02").screen.mode == "ordinary"
    tab.do(leave)
    tab.finish()
    assert tab.reloaded().screen.mode != "drill"


def test_the_last_scores_are_shown_and_go_with_the_record():
    tab, scores = Tab(), []
    for number in range(6):
        drill(tab, is_right=lambda view, number=number: view.up > number)
        scores.append(tab.screen.table.summary.headline.split()[0])
    assert tab.screen.table.summary.scores == f"Your last scores: {', '.join(scores[1:])}"
    tab.do(Press.TRAIN)
    tab.answer()
    tab.do(Removal.RECORD)
    assert (tab.reloaded().saved.notes, tab.saved.record.scores) == ({}, ())


def test_mastery_is_exported_and_merged():
    phone, laptop = Tab(name="phone"), Tab(name="laptop")
    drill(phone)
    drill(laptop)
    both = {*phone.saved.mastery("classic"), *laptop.saved.mastery("classic")}
    laptop.saved.merge(read_backup(write_backup(phone.saved.record).encode()))
    assert set(laptop.reloaded().saved.mastery("classic")) == both


def test_tabs_share_the_drill_and_a_merge_does_not_end_it():
    first = Tab()
    first.do(StartDrill(CLASSIC, "H15v4"))
    second = first.reloaded()
    first.do(Press.STAND)
    assert second.do(Press.STAND).view == first.view
    assert second.reloaded().saved.mastery("classic")["H15v4"].level == 1
    first.answer(right=False)
    assert second.do(PageEvent.CATCH_UP).view == first.view
    before = first.screen.table
    assert first.do(Merge(Tab().saved.record, Overlap.NONE)).table == before
