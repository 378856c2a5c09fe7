"""The daily ten in a session, and its scorecard."""

import pytest

from blackjack import CLASSIC, THIRTEEN, best_play, odds
from blackjack.app.actions import (
    ChangeSetting,
    ChooseRules,
    Dialog,
    FollowLink,
    Import,
    Merge,
    PageEvent,
    Press,
    Removal,
    Replace,
    StartDaily,
    StartDrill,
    StartPractice,
)
from blackjack.app.record.daily import daily_seeds
from blackjack.app.record.merging import Overlap
from blackjack.app.record.record import Record
from blackjack.app.table.reminders import reminders
from blackjack.app.training.hindsight import play_best
from tests.charts import chart
from tests.helpers import DAY, Tab, dealt, seed_for
from web.dialogs.daily.content import DailyContent
from web.dialogs.daily.scorecard import Scorecard
from web.dialogs.record.content import RecordContent

FINISH = "Finish your round of the daily ten first."


def begun(rounds, tab=None, hit_below=15):
    """That many rounds have been played, and the last is still on the table."""
    tab = tab or Tab()
    tab.do(StartDaily(DAY))
    tab.finish(hit_below)
    tab.play(rounds - 1, hit_below)
    return tab


def test_it_resumes_across_midnight_and_is_played_once():
    tab = Tab(time="23:58")
    tab.do(ChooseRules(THIRTEEN))
    tab = begun(4, tab).reloaded(day="2027-01-02", time="00:02")
    assert (tab.screen.buttons.tally.text, tab.screen.table.rules) == ("Round 5 of 10", CLASSIC)
    tab.play(6)
    assert [each.seed for each in tab.saved.record.rounds] == daily_seeds(DAY)
    assert tab.saved.totals("classic").rounds == 10
    assert tab.ask(StartDaily(DAY)).reply() == "You have already played that daily ten."

    assert Press.DEAL not in tab.screen.allowed  # the score comes first
    screen = tab.do(Dialog.SCORE, Press.DEAL)
    assert (screen.mode, screen.view.rules) == ("ordinary", THIRTEEN)


def test_it_keeps_hints_and_verdicts_until_the_end():
    tab = Tab()
    tab.do(ChangeSetting("hints", True), StartDaily(DAY))
    for _ in range(9):
        if tab.screen.state == "player":
            assert not tab.do(Press.HINT).coaching.advice
            tab.do(Press.STAND)
        assert (tab.screen.coaching.verdict, Dialog.REVIEW in tab.screen.allowed) == (None, False)
        assert RecordContent(tab.session.state(), CLASSIC).hides_choices
        tab.do(Press.DEAL)
    assert not RecordContent(tab.session.state(), THIRTEEN).hides_choices
    tab.finish()
    assert not RecordContent(tab.session.state(), CLASSIC).hides_choices


@pytest.mark.parametrize(
    "barred",
    [
        *(Dialog.CHART, Dialog.SET_UP, StartDrill(CLASSIC), FollowLink("#drill")),
        *(FollowLink(f"#seed=daily-{DAY}/2"), FollowLink("#cards=9-9-9")),
        *(Removal.RECORD, Replace(Record()), Merge(Record(), Overlap.NONE), Import(Record())),
    ],
    ids=lambda action: getattr(action, "name", type(action).__name__),
)
def test_what_could_help_or_undo_a_round_is_barred_in_every_tab(barred):
    tab = Tab()
    other = tab.reloaded()
    before = begun(1, tab).do(Press.DEAL).view
    other.do(PageEvent.CATCH_UP)
    for each in (tab, other):
        screen = each.do(barred)
        assert (each.response.opens, each.response.reply()) == (None, FINISH)
        assert Press.TRAIN not in screen.allowed
    assert (tab.view, tab.reloaded().saved.size) == (before, 1)


@pytest.mark.parametrize("mid_round", [False, True])
def test_deal_in_an_ordinary_tab_spends_no_round_of_it(mid_round):
    ordinary = Tab()
    daily = begun(1, ordinary.reloaded())
    if mid_round:
        daily.do(Press.DEAL)
    screen = ordinary.do(Press.DEAL)
    assert (screen.mode, screen.view) == ("daily", daily.view if mid_round else None)


def test_an_unfinished_ordinary_round_waits_for_it():
    tab = Tab(seeds=[seed_for(8, 10)])
    own = tab.do(Press.DEAL).view
    assert begun(2, tab).do(Press.LEAVE).view == own


@pytest.mark.parametrize("mid_round", [False, True])
def test_rules_from_a_link_are_promised_for_after_the_ten(mid_round):
    tab = begun(1)
    if mid_round:
        tab.do(Press.DEAL)
    screen = tab.do(FollowLink("#rules=thirteen"))
    assert screen.status.notice.text.endswith(
        "The rules will be Thirteen for your next ordinary round."
    )
    assert (screen.mode, screen.table.rules, screen.status.may_choose_rules) == (
        "daily",
        CLASSIC,
        False,
    )
    tab.finish()
    assert tab.do(Press.LEAVE, Press.DEAL).view.rules == THIRTEEN


@pytest.mark.parametrize("until", ["dealt", "stood", "seen"])
def test_the_score_is_offered_after_a_reload_anywhere_in_round_10(until):
    tab = begun(9)
    assert tab.do(Press.DEAL).state == "player"
    if until != "dealt":
        tab.send(Press.STAND)
    if until == "seen":
        tab.session.table_was_seen()
    tab = tab.reloaded()
    tab.finish()
    assert Dialog.SCORE in tab.screen.allowed
    tab.do(Dialog.SCORE)
    assert (Press.DEAL in tab.screen.allowed, tab.reloaded().screen.mode) == (True, "ordinary")


def test_a_half_played_ten_can_be_finished_after_a_later_one_is_begun():
    tab = begun(3)
    tab.day = "2027-01-02"
    tab.do(StartDaily(tab.day))
    tab.finish()
    assert tab.do(StartDaily(DAY)).view == dealt(daily_seeds(DAY)[3]).view


def test_the_scorecard_leads_with_choices_and_its_share_text_names_no_card():
    tab = begun(10, hit_below=19)
    daily = tab.saved.daily(DAY)
    card = Scorecard(daily, tab.services.coach)
    costs = [
        [odds(each.view.before(n)).cost(move) for n, move in enumerate(each.view.moves)]
        for each in daily.rounds()
    ]
    wrong = sum(cost >= 0.01 for each in costs for cost in each)
    made = sum(map(len, costs))
    assert wrong > 1
    assert card.comment.startswith(f"You made {wrong} mistakes.")
    assert card.share_text("https://example.org/").splitlines() == [
        "Blackjack daily ten, 2027-01-01",
        f"{made - wrong} of {made} choices right",
        "".join("⬜" if not each else "❌" if max(each) >= 0.01 else "✅" for each in costs),
        "https://example.org/#daily=2027-01-01",
    ]
    best = [play_best(dealt(seed)).view.result.points for seed in daily_seeds(DAY)]
    assert (card.score, card.best_score) == (tab.saved.totals("classic").score, sum(best))


@pytest.mark.parametrize("detour", [FollowLink("#cards=A-K-9-9"), Press.TRAIN], ids=str)
def test_practice_or_a_drill_between_rounds_leads_back_to_it(detour):
    tab = Tab()
    tab.do(ChooseRules(THIRTEEN))
    last = begun(2, tab).view
    assert tab.do(detour).table.rules == CLASSIC
    assert tab.screen.buttons.tally.text == "Back to the daily ten"
    assert (tab.do(Press.LEAVE).buttons.tally.text, tab.view) == ("Round 2 of 10", last)
    assert tab.do(Press.LEAVE).mode == tab.reloaded().screen.mode == "ordinary"


def test_the_ordinary_game_that_a_bad_link_offers_spends_no_round_of_it():
    tab = begun(2)
    assert tab.do(FollowLink("#cards=ZZ"), Press.PLAY_INSTEAD).mode == "ordinary"
    assert not tab.services.is_mid_daily_round


def test_a_refusal_goes_with_the_round_that_caused_it():
    tab = begun(1)
    assert tab.do(Press.DEAL, Dialog.CHART).status.notice.text == FINISH
    assert tab.do(Press.STAND, Press.DEAL).status.notice is None


@pytest.mark.parametrize("lost", ["", ":head"], ids=["all site data", "the head"])
def test_a_round_whose_ten_has_gone_leaves_the_table_and_the_record_adds_up(lost):
    tab = begun(1)
    tab.do(Press.DEAL)
    for key in [key for key in tab.storage.texts if lost in key]:
        del tab.storage.texts[key]
    tab.do(Press.STAND)
    assert (tab.services.is_mid_daily_round, tab.saved.size) == (False, 0)


def test_a_ten_started_just_before_midnight_counts_for_the_streak():
    tab = Tab(time="23:59")
    assert tab.do(StartDaily(DAY)).state == "player"
    tab = tab.reloaded(day="2027-01-02", time="00:01")
    assert tab.screen.buttons.tally.label == "Yesterday's ten"
    tab.finish()
    tab.play(9)
    assert DailyContent(tab.session.state()).streaks == ["Your streak: 1 day", "Longest: 1 day"]


def test_a_reload_stays_in_the_ten_that_was_chosen_last():
    for earlier, later in (DAY, "2027-01-02"), ("2027-01-02", DAY):
        tab = Tab(day="2027-01-02")
        assert tab.do(StartDaily(earlier)).state == "player"
        tab.do(StartDaily(later))
        assert tab.reloaded().view == tab.view
        tab.finish()
        assert tab.reloaded().screen.buttons.tally.text == "Round 2 of 10"


def test_next_day_the_dialog_opens_on_the_new_ten():
    tab = begun(10)
    tab.do(Dialog.SCORE)
    tab.day = "2027-01-02"
    assert DailyContent(tab.session.state()).heading == "Today, 2 January"


@pytest.mark.parametrize("rounds", [0, 4])
def test_after_a_half_played_ten_the_next_day_offers_todays_and_says_how_to_keep_the_streak(rounds):
    tab = begun(10)
    tab.do(Dialog.SCORE)
    tab.day = "2027-01-02"
    tab.do(StartDaily(tab.day))
    if rounds:
        tab.finish()
        tab.play(rounds - 1)
    tab = tab.reloaded(day="2027-01-03")
    keep = "Finish yesterday's ten: it still counts for your streak."
    assert tab.screen.has_nothing_waiting
    assert reminders(tab.services)[:2] == ("Not played yet", keep)
    dialog = DailyContent(tab.session.state())
    assert (dialog.day, dialog.streaks[0], [*dialog.other_days]) == (tab.day, keep, ["2027-01-02"])
    assert reminders(tab.reloaded(day="2027-01-04").services).streak == ""
    tab.do(StartDaily("2027-01-02"))
    while not tab.saved.daily("2027-01-02").is_finished:
        tab.do(Press.STAND, Press.DEAL)
    assert DailyContent(tab.session.state()).streaks[0] == "Your streak: 2 days"


def test_a_late_ten_is_not_said_to_count_for_the_streak():
    tab = Tab(day="2027-01-02")
    tab.do(StartDaily(DAY))
    for _ in range(2):
        assert DailyContent(tab.session.state()).streaks == []
        tab.finish()


def test_a_round_of_another_days_ten_waits_and_bars_nothing():
    tab = Tab()
    left_open = tab.do(StartDaily(DAY)).view
    tab.day = "2027-01-02"
    tab.do(StartDaily(tab.day))
    tab.finish()
    tab.play(9)
    assert tab.ask(Dialog.CHART).opens is Dialog.CHART
    assert tab.do(Dialog.SCORE, Press.TRAIN).mode == tab.reloaded().screen.mode == "drill"
    assert tab.do(StartDaily(DAY)).view == left_open
    assert tab.ask(Dialog.CHART).reply() == FINISH


def test_mastery_learns_nothing_of_it_until_the_end():
    tab = begun(9, hit_below=0)
    tab.do(Press.LEAVE)
    assert tab.saved.mastery("classic") == {}
    tab = tab.reloaded()
    tab.do(StartDaily(DAY))
    tab.finish(hit_below=0)
    mistakes = Scorecard(tab.saved.daily(DAY), tab.services.coach).accuracy.mistakes
    for each in (tab, tab.reloaded()):
        progress = each.services.progress(CLASSIC)
        assert sum(progress.skill(topic).misses for topic in progress.missed) == mistakes > 2


def test_its_hands_cannot_be_practised_until_it_is_finished():
    tab, link = begun(1), FollowLink(f"#seed=daily-{DAY}/2")
    assert (tab.do(link).mode, tab.response.drops_link) == ("daily", True)
    assert "Finish the ten first" in tab.screen.status.notice.text
    tab.play(9)
    assert tab.do(link).mode == "practice"


def test_try_again_from_the_score_leads_back_to_the_score():
    tab = begun(10)
    screen = tab.do(Dialog.SCORE, StartPractice(dealt(daily_seeds(DAY)[0])))
    assert screen.buttons.tally.text == "Back to your score"
    response = tab.ask(Press.LEAVE)
    assert (response.opens, response.day) == (Dialog.DAILY, DAY)


@pytest.mark.parametrize(
    ("link", "day"),
    [
        *(("#daily", DAY), ("#Daily.", DAY), ("?daily", DAY), ("#daily=2026-12-09", "2026-12-09")),
        *(("#daily=2026-12-9).", "2026-12-09"), ("#daily=2026%2F12%2F09", "2026-12-09")),
    ],
)
def test_a_link_opens_a_days_ten_without_starting_it(link, day):
    tab = Tab()
    response = tab.ask(FollowLink(link))
    assert (response.opens, response.day, tab.view) == (Dialog.DAILY, day, None)


@pytest.mark.parametrize("text", ["2027-02-30", "09-01-2027", "soon", "1-1-1", "9" * 40])
def test_a_link_with_no_real_date_says_how_to_write_one(text):
    assert "like 2027-01-31" in Tab().do(FollowLink(f"#daily={text}")).status.notice.text


def test_a_friends_tomorrow_can_be_played_but_no_later_day():
    report = Tab().session.state()
    assert [DailyContent(report, f"2027-01-0{n}").is_to_come for n in (1, 2, 3)] == [0, 0, 1]


def test_only_a_ten_with_no_better_move_is_called_unbeatable():
    def score(day, strategy):
        tab = Tab(day=day)
        tab.do(StartDaily(day))
        while Dialog.SCORE not in tab.screen.allowed:
            tab.do(Press(strategy(tab.view).value) if tab.screen.state == "player" else Press.DEAL)
        return Scorecard(tab.saved.daily(day), tab.services.coach)

    assert score("2027-02-10", best_play).comment == "No mistakes. Nobody could have chosen better."
    by_the_chart = score("2027-02-10", chart(CLASSIC))
    assert (by_the_chart.marks[7].mark.sign, "≈" in by_the_chart.comment) == ("≈", True)


@pytest.mark.parametrize("mid_round", [False, True])
@pytest.mark.parametrize("reloads", [False, True])
def test_an_abandoned_ten_waits_in_its_dialog(mid_round, reloads):
    tab = begun(3)
    if mid_round:
        tab.do(Press.DEAL)
    tab.day = "2027-01-05"
    screen = tab.reloaded().screen if reloads else tab.do(PageEvent.CATCH_UP)
    assert (screen.has_nothing_waiting, screen.status.may_choose_rules) == (True, True)
    tab = tab.reloaded()
    assert DailyContent(tab.session.state()).other_days == {DAY: "Finish the ten of 1 January"}
    assert tab.do(StartDaily(DAY)).view == dealt(daily_seeds(DAY)[3]).view
    assert tab.reloaded().view == tab.view  # it is being played again


def test_a_ten_in_play_goes_on_at_midnight_without_a_notice():
    tab = begun(3, Tab(time="23:55"))
    tab.day, tab.time = "2027-01-02", "00:00"
    screen = tab.do(PageEvent.CATCH_UP)
    assert (screen.mode, screen.status.notice) == ("daily", None)
