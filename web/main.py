"""The controller. A press goes to the session, and the screen that comes back is drawn."""

from blackjack.app.actions import Action, Press
from blackjack.app.session import Session
from web import browser, releases, start_up
from web.dialogs.stack import Dialogs
from web.intl import use_page_language
from web.table.buttons import Buttons
from web.table.inputs import Inputs
from web.table.table import Table
from web.watcher import Watcher


def deal() -> None:
    if releases.can_update(session.screen):  # between rounds is the time to take a new release
        releases.update(then_deal=True)
    else:
        send(Press.DEAL)


def hit() -> None:
    send(Press.HIT)


def stand() -> None:
    send(Press.STAND)


def send(action: Action) -> None:
    """Every action comes here. The session plays, grades and saves, and then the page is drawn."""
    response = session.do(action)
    browser.follow(response)
    table.draw(session.screen, response.says, skip_animation=response.skip_animation)
    dialogs.follow(response)


use_page_language()
session = Session(browser.services())
buttons = Buttons()
table = Table(buttons, on_rest=session.table_was_seen)
dialogs = Dialogs(session.state, send, on_focus_lost=table.restore_focus)

# A click and a key run the same function. Any other button's action goes straight to `send`.
Inputs(buttons, {Press.DEAL: deal, Press.HIT: hit, Press.STAND: stand}, send)
Watcher(session, table, dialogs, send)

table.draw(session.screen, skip_animation=True)
start_up.finish(session, send)
