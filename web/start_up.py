"""Takes over from the boot script, once the first screen has been drawn."""

import gc
from collections.abc import Callable

from blackjack.app.actions import Action, FollowLink, Press
from blackjack.app.session import Session
from web import browser
from web.dom import page


def finish(session: Session, send: Callable[[Action], None]) -> None:
    page.started()
    if tail := browser.address_tail():
        send(FollowLink(tail))
    if _was_deal_pressed(session) and session.screen.has_nothing_waiting:
        send(Press.DEAL)
    gc.freeze()  # later collections skip what start-up made, so they fit inside a frame
    gc.enable()  # sitecustomize.py turned it off


def _was_deal_pressed(session: Session) -> bool:
    if page.earlyDeal == "key":
        return session.screen.status.settings.keys
    return bool(page.earlyDeal)
