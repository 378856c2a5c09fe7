"""Presses made while Python loads."""

from blackjack import CASINO, CLASSIC, THIRTEEN
from blackjack.app.actions import (
    ChangeSetting,
    ChooseRules,
    Dialog,
    PageEvent,
    Press,
)
from blackjack.app.press_filter import EarlyInput
from tests.helpers import (
    Tab,
)


def test_an_early_move_is_honoured_only_on_the_table_that_was_shown(tab):
    shown = tab.session.screen_after_reload().table.id
    hit = EarlyInput(shown, CLASSIC, presses=(Press.HIT,))
    assert hit.intents(tab.reloaded().screen) == [Press.HIT]
    assert hit._replace(address_tail="?from=home").intents(tab.reloaded().screen)[-1] is Press.HIT
    assert Press.HIT not in hit._replace(address_tail="#seed=hello").intents(tab.reloaded().screen)
    tab.do(Press.HIT)
    assert hit.intents(tab.reloaded().screen) == [PageEvent.LATE_PRESS]


def test_an_early_deal_neither_hides_a_result_nor_brings_other_rules(tab):
    blank = EarlyInput("", CLASSIC, presses=(Press.DEAL,))
    tab.send(Press.STAND)
    assert blank.intents(tab.reloaded().screen) == [PageEvent.LATE_PRESS]
    tab.do(PageEvent.SHOWN)
    assert blank.intents(tab.reloaded().screen) == [Press.DEAL]
    tab.do(ChooseRules(THIRTEEN))
    assert blank.intents(tab.reloaded().screen) == [PageEvent.LATE_PRESS]
    chosen = EarlyInput("", CASINO, chose_rules=True, presses=(Press.DEAL,))
    assert chosen.intents(tab.reloaded().screen) == [ChooseRules(CASINO), Press.DEAL]


def test_a_dialog_opens_even_if_the_move_before_it_is_dropped_and_the_player_is_told(tab):
    early = EarlyInput("another table", presses=(Press.HIT, Dialog.MENU))
    assert early.intents(tab.screen) == [PageEvent.LATE_PRESS, Dialog.MENU]
    assert "did not count" in tab.do(PageEvent.LATE_PRESS).status.notice.text


def test_keys_that_are_off_stay_off_while_python_loads():
    tab = Tab()
    tab.do(ChangeSetting("keys", False))
    assert EarlyInput(presses=(Press.DEAL,), by_key=True).intents(tab.reloaded().screen) == []
