"""The controller. A press goes to the session, and the screen that comes back is drawn."""

from pyscript import when

from blackjack.app.actions import Press
from blackjack.app.modes.mode import Intent
from blackjack.app.session import Session
from web import browser, releases
from web.background import Background
from web.dialogs.stack import Dialogs
from web.dom import Node, guarded
from web.intl import use_page_language
from web.table.inputs import listen_to_other_controls
from web.table.table import Table


@when("click", "#deal")
def deal(click: Node) -> None:
    send(Press.DEAL, click)


@when("click", "#hit")
def hit(click: Node) -> None:
    send(Press.HIT, click)


@when("click", "#stand")
def stand(click: Node) -> None:
    send(Press.STAND, click)


@guarded
def send(intent: Intent, event: Node = None) -> None:
    """Every press comes here: the session decides and saves, and then the table is drawn."""
    if event and table.is_too_early(intent, event):  # the cards had not come to rest
        return
    if intent is Press.DEAL and releases.update(session.screen, then="deal"):
        return
    table.make_way_for(intent)

    response = session.do(intent)

    table.draw(session.screen, response.says, at_once=intent is Press.LEAVE)
    browser.follow(response)
    dialogs.follow(response)


use_page_language()
session = Session(browser.services())
table = Table()
dialogs = Dialogs(session.state, send, on_focus_lost=table.take_focus)
background = Background(session, table, dialogs, send)

listen_to_other_controls(send)
table.draw(session.screen, at_once=True)
background.start()
