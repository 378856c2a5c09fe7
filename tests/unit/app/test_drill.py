"""The drill: its questions, its summary, and how it is saved."""

from random import Random

import pytest

from blackjack import CASINO, CLASSIC, THIRTEEN, odds
from blackjack.analysis.chart import Cell
from blackjack.analysis.grades import NEAR_TIE, Grade
from blackjack.app.actions import (
    ChangeSetting,
    ChooseRules,
    FollowLink,
    Merge,
    PageEvent,
    Press,
    Removal,
    StartDaily,
    StartDrill,
)
from blackjack.app.record.mastery import QUESTIONS
from blackjack.app.record.merging import Overlap
from blackjack.app.saving.files import write_backup
from blackjack.app.saving.settings import PACES
from blackjack.app.saving.storage import PREFIX
from blackjack.app.table.animation import Animation
from blackjack.app.training.cards import deal_question
from blackjack.game.rules import RULE_SETS
from tests.charts import chart
from tests.helpers import DAY, Tab, read_backup, seed_for
from tests.pupils import answer_drill
from web.table import render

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
        {"cards": "9 K"},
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
    assert tab.do(Press.TRAIN).view.rules == THIRTEEN


@every_game
def test_every_topic_can_be_asked_with_cards_that_bear_out_its_move(rules):
    rng = Random(1)
    for topic in Tab().services.coach.syllabus(rules).by_key.values():
        view = deal_question(topic, chart(rules), rng)
        assert Cell.of(view) == topic.cell
        assert not any(view.before(n).is_over for n in range(len(view.player) - 1))
        assert len({*view.player.cards, *view.dealer.cards}) == len(view.player) + 1
        assert odds(view).cost(topic.move) < 1e-9


@every_game
def test_whatever_cards_are_dealt_for_a_close_call_the_wrong_move_is_a_mistake(rules):
    rng = Random(1)
    for topic in Tab().services.coach.syllabus(rules).by_key.values():
        if not topic.is_near_tie and topic.cost < 0.1:
            seen = []
            for _ in range(12):
                view = deal_question(topic, chart(rules), rng, seen)
                assert odds(view).cost(topic.move.other) >= NEAR_TIE, view
                seen.append(view.player.values)


def test_a_near_tie_waits_beside_its_cards_and_its_practice_says_that_it_is_one():
    tab = Tab()
    first = tab.do(StartDrill(CASINO, "H16v10")).view
    screen = tab.do(Press.STAND)
    assert (screen.view, screen.coaching.verdict.grade) == (first, Grade.NEAR)
    assert screen.coaching.lesson.startswith("Hit, but only just.")
    assert not screen.coaching.has_just_erred
    assert tab.reloaded().screen == screen

    drill(tab, Press.NEXT, is_right=lambda view: Cell.of(view).key != "H16v10")
    summary = tab.screen.table.summary
    assert (summary.headline, summary.missed) == ("20 of 20 right", "")
    assert summary.next_step.text.startswith("In Casino, 16 against 10 is a near tie")


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize("start", [StartDrill(CASINO, "H16v10"), StartDrill(CLASSIC)], ids=str)
def test_every_verdict_is_seen_and_only_ever_above_its_own_cards(pace, start):
    tab, animation, dice = Tab(), Animation(), Random(1)
    tab.do(ChangeSetting("pace", pace))

    def frames(screen):
        """For each frame of the screen, the player's cards and whether a verdict is in view."""
        animation.start(screen)
        while True:
            frame = animation.next_frame()
            patch = render.while_moving(screen) if frame.wait else render.when_still(screen, {})
            yield frame.scene.player.cards, bool(patch["verdict"]["text"])
            if not frame.wait:
                return

    assert not any(has_verdict for _, has_verdict in frames(tab.do(start)))
    while not tab.screen.table.summary:
        answered = tab.view.player.cards
        screen = tab.answer(right=dice.random() < 0.6)
        assert {cards for cards, has_verdict in frames(screen) if has_verdict} == {answered}
        if Press.NEXT in screen.allowed:
            assert not any(has_verdict for _, has_verdict in frames(tab.do(Press.NEXT)))


def test_a_tick_does_not_come_back_after_an_interruption():
    tab = Tab()
    tab.do(Press.TRAIN)
    tab.send(Press(odds(tab.view).best.value))
    tab.do(FollowLink("#cards=10-6-10-9"), Press.STAND, Press.DEAL)
    assert (tab.screen.mode, tab.screen.coaching.verdict) == ("drill", None)


@pytest.mark.parametrize("note", ["drill", "drill-waiting:classic"])
@pytest.mark.parametrize("focus", ["", "3+10v2"])
@pytest.mark.parametrize("is_waiting", [False, True])
def test_a_drill_saved_among_the_exceptions_resumes_and_the_charts_move_is_no_miss(
    note, focus, is_waiting
):
    tab = Tab()
    tab.saved.notes[note] = {
        "rules": "classic",
        "cards": "2D 10C 3H",
        "key": "3+10v2",
        "focus": focus,
        "with_exceptions": True,
        "answers": [["H12v2", [2, 10], False], ["3+10v2", [3, 10], True]],
        "is_waiting": is_waiting,
        "finished_on": "",
    }
    tab.saved.write()
    tab = tab.reloaded()
    assert tab.do(Press.TRAIN).view.player.values == (3, 10)
    assert tab.do(Press.STAND).coaching.verdict.grade is Grade.EXCEPTION
    drill(tab, Press.NEXT)
    assert tab.screen.table.summary.headline == "20 of 20 right"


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


@pytest.mark.parametrize("interruption", [[Press.LEAVE], [FollowLink("#cards=10-6-10-9")]], ids=str)
@pytest.mark.parametrize("reloads", [False, True])
def test_train_continues_a_drill_that_a_link_started_under_other_rules(interruption, reloads):
    tab = Tab()
    tab.do(FollowLink("#drill&rules=thirteen"))
    table = tab.answer().table
    tab.do(*interruption)
    if reloads:
        tab = tab.reloaded()
    assert tab.do(Press.TRAIN).table == table


def test_after_a_change_of_rules_train_starts_a_drill_of_those_and_the_other_waits():
    tab = Tab()
    tab.do(Press.TRAIN)
    table = tab.answer().table
    assert not tab.do(Press.LEAVE, ChooseRules(THIRTEEN)).status.drill_waits
    assert tab.do(Press.TRAIN).view.rules == THIRTEEN
    assert tab.do(Press.LEAVE, ChooseRules(CLASSIC)).status.drill_waits
    assert tab.do(Press.TRAIN).table == table


@pytest.mark.parametrize("start", [Press.DEAL, FollowLink("#cards=10-6-10-9")], ids=str)
def test_with_a_round_waiting_the_summary_offers_that_round_and_no_deal(start):
    tab = Tab(seeds=[seed_for(8, 10)])
    waiting = tab.do(start).view
    drill(tab)
    tally = tab.screen.buttons.tally
    assert Press.DEAL not in tab.screen.allowed
    assert tally.label == "Back to your round"
    assert tab.do(tally.action).view == waiting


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
