"""The daily ten."""

import pytest
from blackjack.record.daily_seeds import daily_seeds
from playwright.sync_api import expect

from blackjack import Deck
from blackjack.play.scorecard import Scorecard
from blackjack.saving.storage import MemoryStorage
from blackjack.text.table import signed
from tests.e2e.axe import violations
from tests.e2e.game import saved
from tests.helpers import DAY, finish, new_session

# 23:59 on DAY in Auckland, where the date is then the same as UTC's, and 00:01, when it is not.
BEFORE_MIDNIGHT, AFTER_MIDNIGHT = "2027-01-01T10:59:00Z", "2027-01-01T11:01:00Z"


def test_ten_rounds_across_a_reload_and_midnight_then_the_score(new_game):
    game = new_game(saved(pace="instant", hints=True), timezone_id="Pacific/Auckland")
    game.page.clock.set_fixed_time(BEFORE_MIDNIGHT)
    game.visit().press("Daily ten", "Start")
    for number, seed in enumerate(daily_seeds(DAY), 1):
        if number == 4:
            game.page.clock.set_fixed_time(AFTER_MIDNIGHT)
            game.reload().expect("tally").to_contain_text("4 of 10")
        if number > 1:
            game.press("Deal")
        assert game.cards("player") == [str(card) for card in Deck(seed).cards[:2]]
        game.page.keyboard.press("?")
        game.expect("advice").to_be_hidden()
        game.expect("hint").to_be_disabled()
        game.finish()

    card = Scorecard.of(new_session(MemoryStorage(game.stored())).ledger.daily(DAY))
    expect(game.dialog).to_contain_text(
        f"Your score{signed(card.score)}Best play{signed(card.best_score)}"
    )
    expect(game.dialog).to_contain_text("2027-01-02 (today)")
    assert violations(game) == []
    game.press("Start")
    assert game.cards("player") == [str(card) for card in Deck("daily-2027-01-02/1").cards[:2]]


SHARE = "navigator.share = async ({ text }) => { window.sent = text; };"
REFUSE = "navigator.share = () => Promise.reject(new DOMException('no', 'NotAllowedError'));"
CANCEL = "navigator.share = () => Promise.reject(new DOMException('no', 'AbortError'));"
COPY = "navigator.clipboard.writeText = async (text) => { window.sent = text; };"
NO_COPY = "navigator.clipboard.writeText = () => Promise.reject(new Error('no'));"


@pytest.fixture
def finished(new_game):
    storage = MemoryStorage()
    session = new_session(storage)
    for _ in range(10):
        session.start_daily(DAY)
        finish(session)
    game = new_game(storage.texts, timezone_id="UTC")
    game.page.clock.set_fixed_time(BEFORE_MIDNIGHT)
    return game.visit().press("Daily ten"), Scorecard.of(session.ledger.daily(DAY))


def test_once_a_day_and_shared_by_the_best_means_there_is(finished, site):
    game, card = finished
    expect(game.button("Start")).to_have_count(0)
    text = card.share_text(site.url)
    for browser, sent in (
        (SHARE + NO_COPY, text),
        (REFUSE + COPY, text),
        ("navigator.share = undefined;" + COPY, text),
        (CANCEL + COPY, None),
        (REFUSE + NO_COPY, None),
    ):
        game.page.evaluate(f"() => {{ window.sent = null; {browser} }}")
        game.press("Share").page.wait_for_timeout(300)
        assert game.page.evaluate("window.sent") == sent
    expect(game.page.get_by_label("Text to copy")).to_have_value(text)
