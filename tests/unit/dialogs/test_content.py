"""What the dialogs show."""

from hashlib import sha256

import pytest

from blackjack import CASINO, CLASSIC, THIRTEEN
from blackjack.analysis.advice import Advice
from blackjack.app.actions import (
    ChooseRules,
    Dialog,
    Press,
    Removal,
    Replace,
    StartDaily,
    StartDrill,
)
from blackjack.app.record.merging import Overlap
from blackjack.app.training.progress import Stage
from blackjack.notation.position import read_position
from blackjack.text.hint import Hint
from tests.helpers import DAY, Tab, played, read_backup, seed_for, storage_after
from tests.unit.app.saving.test_format_1 import history
from web.dialogs.chart.content import ChartContent
from web.dialogs.confirm.content import confirmation
from web.dialogs.daily.content import DailyContent
from web.dialogs.daily.months import Month
from web.dialogs.data.content import backup, set_aside
from web.dialogs.fairness.content import fairness_content
from web.dialogs.merge.content import merge_content
from web.dialogs.record import totals_words
from web.dialogs.record.content import RecordContent
from web.dialogs.record.luck_plot import LuckPlot


def ten(tab, day=None):
    return DailyContent(tab.session.state(), day)


def play_ten(tab, rounds):
    tab.do(StartDaily(tab.day))
    tab.finish()
    tab.play(rounds - 1)


def test_a_daily_ten_from_start_to_score():
    tab = Tab()
    new = ten(tab)
    assert (new.heading, new.start_label, new.streaks) == ("Today, 1 January", "Start", [])
    assert (new.scorecard, new.may_finish_later, new.other_days) == (None, False, {})
    tab.do(StartDaily(DAY))
    assert (ten(tab).start_label, ten(tab).may_finish_later) == ("Continue", False)
    tab.finish()
    assert ten(tab).progress == "You have played 1 of the 10 rounds."
    assert ten(tab).may_finish_later
    tab.play(9)
    assert ten(tab).streaks == ["Your streak: 1 day", "Longest: 1 day"]
    assert [each.name.split(":")[0] for each in ten(tab).scorecard.marks] == [
        f"Round {number}" for number in range(1, 11)
    ]


def test_the_other_days_and_the_calendar():
    tab = Tab(day="2026-12-27")
    for tab.day, rounds in (("2026-12-27", 2), ("2026-12-28", 10), ("2026-12-30", 1)):
        play_ten(tab, rounds)
        tab.do(Dialog.SCORE, Press.LEAVE)
    tab.day = "2026-12-29"  # the player has flown west
    assert ten(tab).other_days == {"2026-12-30": "Finish the ten of 30 December"}
    assert ten(tab, "2026-12-30").other_days == {"2026-12-29": "Today's ten"}
    assert [day for day in (26, 27, 29) if ten(tab, f"2026-12-{day}").would_be_late] == [26]
    days = [day for day in ten(tab).calendar(Month(2026, 12)) if day]
    assert [(day.name, day.can_be_chosen) for day in days[-5:]] == [
        ("Half played: 27 December", True),
        ("28 December, finished", True),
        ("29 December", True),
        ("Half played: 30 December", True),
        ("31 December", False),
    ]


def test_a_late_day_is_marked_apart_and_another_year_is_named():
    tab = Tab()
    tab.do(StartDaily("2026-12-30"))
    tab.finish()
    tab.play(9)
    [late] = [it for it in ten(tab).calendar(Month(2026, 12)) if it and it.mark]
    assert (late.mark, late.name, ten(tab).streaks) == ("late", "30 December 2026, played late", [])


def test_the_record_shows_a_week_and_the_three_costliest_mistakes():
    hit, stood = (17, 20, 18, 19, 20), (16, 16, 16, 16)
    tab = Tab(seeds=[seed_for(total, 6, f"day {n}") for n, total in enumerate(hit + stood)])
    for day, total in enumerate(hit + stood, 1):
        tab.day = f"2027-01-0{day}"
        tab.play(hit_below=total + 1 if total in hit else 0)
    record = RecordContent(tab.session.state(), CLASSIC)
    assert [name for name, _ in record.days] == [f"{day} January" for day in range(3, 10)]
    assert record.weak_spots == [
        ("Hitting 20 against 6", "Missed 2 times.", StartDrill(CLASSIC, "H20v6")),
        ("Hitting 19 against 6", "Missed 1 time.", StartDrill(CLASSIC, "H19v6")),
        ("Hitting 18 against 6", "Missed 1 time.", StartDrill(CLASSIC, "H18v6")),
    ]
    notes = [totals_words.round_note(each, tab.day) for each in record.newest_first]
    assert notes[3:5] == ["6 January", "1 mistake"]
    assert [each.rounds for each in record.breakdowns] == list(range(10))
    assert totals_words.results(record.totals)["Rounds"] == "9"
    other = RecordContent(tab.session.state(), CASINO)
    assert (other.newest_first, other.days, other.accuracy.made) == ([], [], 0)
    assert totals_words.more_totals(other.totals, 0)["Right choices, no hint"] == "none yet"


def test_a_square_opens_on_its_closest_call_or_on_the_total_that_was_missed():
    tab = Tab(seeds=[seed_for(14, 10)])

    def against_ten():
        chart = ChartContent(tab.session.state(), CLASSIC)
        square = chart.rows["Hard 13–16"][chart.up_cards.index("10")]
        return square.name, square.stage, chart.lesson(chart.first_to_show(square))

    name, stage, lesson = against_ten()
    assert (name, stage) == ("Hit Hard 13–16 against 10.", Stage.UNTRIED)
    assert (lesson.example, lesson.advice.view.up) == ("These odds are for 10 + 6.", 10)
    assert lesson.why.startswith("Standing loses 79% of hands")
    assert (lesson.move, lesson.stage) == ("Hit 16 against 10.", "")
    tab.play(hit_below=0)
    name, stage, lesson = against_ten()
    assert (name, stage) == ("Hit Hard 13–16 against 10. You missed this last time.", Stage.MISSED)
    assert (lesson.move, lesson.drill) == ("Hit 14 against 10.", StartDrill(CLASSIC, "H14v10"))


def test_the_chart_names_the_exceptions_and_thirteen_has_no_soft_totals():
    state = Tab().session.state()
    assert "With 10 + 3 against 2, hit." in ChartContent(state, CLASSIC).exceptions
    assert ChartContent(state, THIRTEEN).soft_note == ""


@pytest.mark.parametrize(("cards", "best"), [("10 6", "Hit"), ("10 9", "Stand"), ("7 7 2", "Hit")])
def test_the_better_side_is_ticked(cards, best):
    sides = Hint(Advice.on(read_position(CLASSIC, cards, "10"))).shown.sides
    assert [side.move for side in sides if side.is_better] == [best]


def test_a_backup_and_a_confirmation_count_rounds_played_since_the_dialog_opened():
    tab = Tab()
    state = tab.session.state()
    assert set_aside(state) == ""
    tab.play(2)
    name, text, done = backup(state)
    assert (name, read_backup(text.encode()).size) == ("blackjack-2027-01-01.json", 2)
    assert done() == "Exported your record of 2 rounds."
    assert confirmation(state, Removal.RECORD).detail.startswith("This removes 2 rounds")


def test_the_deck_is_withheld_until_the_round_is_over():
    seed = seed_for(20, 6)
    tab = Tab(seeds=[seed])
    assert fairness_content(tab.session.state()) is None
    tab.do(Press.DEAL)
    during = fairness_content(tab.session.state())
    assert (during.fingerprint, during.deck) == (sha256(seed.encode()).hexdigest(), None)
    tab.do(Press.STAND)
    assert fairness_content(tab.session.state()).deck.seed == seed

    tab.do(ChooseRules(CASINO))  # this clears the table
    later = fairness_content(tab.session.state())
    assert (later.fingerprint, later.is_on_table) == (during.fingerprint, False)


def test_merge_asks_about_old_rounds_only_if_it_cannot_tell_whether_they_are_here():
    tab = Tab()
    file = history("a", 25, 10)
    certain = merge_content(tab.session.state(), file, None)
    assert (certain.question, certain.answers, certain.overlap) == ("", {}, Overlap.NONE)

    tab.do(Replace(history("a", 60, 10)))
    unanswered = merge_content(tab.session.state(), file, None)
    assert "up to 25 of 25" in unanswered.question
    assert (unanswered.overlap, unanswered.sizes[-1][:2]) == (None, ["After Merge", "?"])
    for answer, rounds in ((Overlap.NONE, "85"), (Overlap.ALL, "60")):
        assert merge_content(tab.session.state(), file, answer).sizes[-1][1] == rounds


def test_the_luck_plot_fills_its_frame_and_has_a_higher_score_further_up():
    tab = Tab(storage_after([played(f"plot/{n}") for n in range(30)]))
    scores = RecordContent(tab.session.state(), CLASSIC).breakdowns
    plot = LuckPlot(scores)

    def points(line):
        return [tuple(map(float, point.split(","))) for point in line.split()]

    everything = points(f"{plot.score} {plot.expected} {plot.best_play} {plot.band}")
    xs, ys = zip(*everything, strict=True)
    assert (min(xs), max(xs), min(ys), max(ys)) == (38, 314, 8, 150)
    y_of = {at.score: y for at, (_, y) in zip(scores, points(plot.score), strict=True)}
    assert y_of[max(y_of)] < y_of[min(y_of)]
    assert plot.grid_lines[0] == y_of[0]
    assert (plot.first_label, plot.last_label, len(plot.table)) == ("0", "round 30", 11)
