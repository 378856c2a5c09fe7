"""Watches for what happens away from the table.

That is another tab saving, midnight, room in a full storage, a new language and a new release.
"""

from collections.abc import Callable

from pyscript import document, window

from blackjack.app.actions import Action, PageEvent
from blackjack.app.session import Session
from web import browser, releases
from web.dialogs.stack import Dialogs
from web.dom import Node, Timer, listen
from web.intl import use_page_language
from web.table.table import Table

_POLL = 2000  # milliseconds: no event announces midnight, or room in the storage
# A click that brings the window forward is meant for the cards that it was showing. Catching up
# with another tab therefore waits this long, until that click has been handled.
_AFTER_A_CLICK = 500


class Watcher:
    def __init__(
        self, session: Session, table: Table, dialogs: Dialogs, send: Callable[[Action], None]
    ) -> None:
        self._session = session
        self._table = table
        self._dialogs = dialogs
        self._send = send
        self._today = browser.today()
        self._catch_up_timer = Timer(self._catch_up)
        self._poll_timer = Timer(self._poll)
        self._poll_timer.start(_POLL)
        listen(document, "visibilitychange", self._on_visibility_change)
        listen(window, "pagehide", lambda _: self._retry_saving())
        listen(window, "focus", self._on_focus, captures=False)
        listen(window, "blackjack:language", self._on_language_change)
        listen(window, "blackjack:update", lambda _: releases.update_if_idle(session.screen))

    def _poll(self) -> None:
        self._poll_timer.start(_POLL)
        if self._today != browser.today():
            self._today = browser.today()
            self._catch_up()
        self._retry_saving()

    def _on_visibility_change(self, _: Node) -> None:
        if document.hidden:
            self._retry_saving()
        else:
            self._catch_up_timer.start()

    def _on_focus(self, _: Node) -> None:
        self._catch_up_timer.start(_AFTER_A_CLICK)

    def _on_language_change(self, _: Node) -> None:
        use_page_language()
        self._session.do(PageEvent.CATCH_UP)
        self._table.redraw(self._session.screen)
        self._dialogs.refresh()

    def _catch_up(self) -> None:
        if self._session.is_out_of_date:  # otherwise a dialog would be redrawn for nothing
            self._send(PageEvent.CATCH_UP)
            self._dialogs.refresh()

    def _retry_saving(self) -> None:
        if not self._session.screen.status.is_saving:
            self._send(PageEvent.CATCH_UP)
