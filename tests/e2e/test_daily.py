"""The daily ten."""

from playwright.sync_api import expect

from blackjack import Deck
from blackjack.app.actions import Dialog, Press, StartDaily
from blackjack.app.record.daily import daily_seeds
from blackjack.app.saving.storage import MemoryStorage
from blackjack.app.training.lessons import right_choices
from tests.e2e.axe import violations
from tests.e2e.game import saved
from tests.helpers import DAY, Tab
from web.dialogs.daily.scorecard import Scorecard

# 23:59 on DAY in Auckland, where the date is then the same as UTC's, and 00:01, when it is not.
BEFORE_MIDNIGHT, AFTER_MIDNIGHT = "2027-01-01T10:59:00Z", "2027-01-01T11:01:00Z"

SHARE = "navigator.share = async ({ text }) => { window.sent = text; };"
REFUSE = "navigator.share = () => Promise.reject(new DOMException('no', 'NotAllowedError'));"
CANCEL = "navigator.share = () => Promise.reject(new DOMException('no', 'AbortError'));"
COPY = "navigator.clipboard.writeText = async (text) => { window.sent = text; };"
NO_COPY = "navigator.clipboard.writeText = () => Promise.reject(new Error('no'));"


def first_cards(seed):
    return [str(card) for card in Deck(seed).cards[:2]]


def test_ten_rounds_across_a_reload_and_midnight_then_the_score(new_game):
    game = new_game(saved(pace="instant", hints=True), timezone_id="Pacific/Auckland")
    game.page.clock.set_fixed_time(BEFORE_MIDNIGHT)
    game.visit().press("Daily ten", "Start").wait_until_lit()
    for number, seed in enumerate(daily_seeds(DAY), 1):
        if number > 1:
            game.page.evaluate("deal.click()")
        if number == 10:
            game.page.clock.set_fixed_time(AFTER_MIDNIGHT)
            game.reload().expect("tally").to_contain_text("Round 10 of 10")
        assert game.cards("player") == first_cards(seed)
        game.page.evaluate("hint.click()")
        game.expect("advice").to_be_hidden()
        game.expect("hint").to_be_disabled()
        game.page.evaluate("stand.click()")
        assert number == 10 or game.text("verdict") == ""

    game.expect("deal").to_be_hidden()
    game.click(game.page.locator("#see-score"))
    tab = Tab(MemoryStorage(game.stored()))
    card = Scorecard(tab.saved.daily(DAY), tab.services.coach)
    expect(game.dialog).to_contain_text(right_choices(card.accuracy))
    expect(game.dialog).to_contain_text("Your streak: 1 day")
    assert violations(game) == []
    expect(game.press("Round 1:").dialog).to_contain_text("You stood on 10 against 5")
    game.page.evaluate("document.querySelector('dialog[open]:last-of-type').close()")
    game.page.evaluate("document.querySelector('.sheet button.line').click()")
    expect(game.dialog).to_contain_text("Today, January 2")
    game.button("Start").evaluate("(button) => button.click()")
    assert game.cards("player") == first_cards("daily-2027-01-02/1")


def test_sharing_the_calendar_and_midnight_in_an_open_dialog(new_game, site):
    tab = Tab(day="2026-12-30")
    tab.do(StartDaily(tab.day))
    tab.finish()
    tab.day = DAY
    tab.do(StartDaily(DAY))
    tab.finish()
    tab.play(9)
    tab.do(Dialog.SCORE, Press.LEAVE)
    game = new_game(tab.storage.texts, SHARE, timezone_id="Pacific/Auckland")
    game.page.clock.install(time="2027-01-01T10:50:00Z")
    game.visit("#daily")
    expect(game.dialog).to_contain_text("Today, January 1")
    game.press("Close", "Daily ten")
    expect(game.button("Start")).to_have_count(0)

    text = Scorecard(tab.saved.daily(DAY), tab.services.coach).share_text(site.url)
    for browser, sent in (
        (SHARE + NO_COPY, text),
        (REFUSE + COPY, text),
        (CANCEL + COPY, None),
        (REFUSE + NO_COPY, None),
    ):
        game.page.evaluate(f"() => {{ window.sent = null; {browser} }}")
        game.press("Share").page.wait_for_timeout(100)
        assert game.page.evaluate("window.sent") == sent
    expect(game.page.get_by_label("Text to copy")).to_have_value(text)

    game.page.evaluate(f"() => {{ {COPY} }}")
    assert game.press("Copy").page.evaluate("window.sent") == text

    game.page.clock.fast_forward("15:00")
    expect(game.dialog).to_contain_text("Today, January 2")
    game.unfold("Past days").press("January 1, finished")
    expect(game.dialog).to_contain_text("choices right")
    assert violations(game) == []
    game.press("Month before", "Half played: December 30, 2026", "Continue")
    assert game.cards("player") == first_cards("daily-2026-12-30/2")


def test_a_tab_that_stays_in_view_offers_the_new_ten_at_midnight(new_game):
    tab = Tab()
    tab.do(StartDaily(DAY))
    tab.finish()
    tab.play(9)
    tab.do(Dialog.SCORE, Press.LEAVE)
    game = new_game(tab.storage.texts, timezone_id="Pacific/Auckland")
    game.page.clock.set_fixed_time(BEFORE_MIDNIGHT)
    game.visit().expect("today-ten").to_have_text("See your score")
    game.page.clock.set_fixed_time(AFTER_MIDNIGHT)
    game.expect("today-ten").to_have_text("Not played yet")
