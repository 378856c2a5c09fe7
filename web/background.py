"""The work that no press should wait for: the odds, the snapshot, other tabs and new releases."""

import gc
import json
from collections.abc import Callable

from pyscript import window

from blackjack.app.actions import PageEvent
from blackjack.app.modes.mode import Intent
from blackjack.app.session import Session
from blackjack.app.table.screen import Screen
from web import browser, releases
from web.dialogs.stack import Dialogs
from web.dom import Timer, has_dialog, listen, page
from web.intl import use_page_language
from web.table import render
from web.table.inputs import before_python
from web.table.painter import paint
from web.table.table import Table
from web.watcher import Watcher

_SCORE_DELAY = 1600  # milliseconds to take in the last result of a daily ten
_SNAPSHOT_DELAY = 400


class Background:
    """Works while the cards are still, and stops as soon as the table is drawn again."""

    def __init__(
        self, session: Session, table: Table, dialogs: Dialogs, send: Callable[[Intent], None]
    ) -> None:
        self._session, self._table, self._dialogs, self._send = session, table, dialogs, send
        Watcher(self._catch_up, self._retry_saving, self._save_snapshot)
        self._idle_timer, self._think_timer = Timer(self._idle), Timer(self._think)
        self._score_timer = Timer(self._open_what_is_due)
        self._snapshot_timer = Timer(self._save_snapshot)
        self._snapshot_of: Screen | None = None
        self._early = before_python()  # read now, as the first drawing changes the rules' selector
        table.on_drawn = self._restart

    def start(self) -> None:
        """Take over from the boot script, with whatever was pressed while Python loaded."""
        listen(window, "blackjack:update", lambda _: releases.update_if_idle(self._session.screen))
        listen(window, "blackjack:language", self._change_language)
        waiting = self._early.intents(self._session.screen)
        page.started()
        for intent in waiting:
            self._send(intent)
        if any(intent in render.MOVES for intent in waiting):
            self._table.pause(page.burstGap)  # until what it brought has been painted
        gc.freeze()  # later collections skip what start-up made, so they fit inside a frame
        gc.enable()

    def _restart(self) -> None:
        for timer in (self._idle_timer, self._think_timer, self._snapshot_timer):
            timer.cancel()
        if not self._table.is_moving:
            self._idle_timer.start()

    def _idle(self) -> None:
        if self._session.screen.state == "over":
            self._session.do(PageEvent.SHOWN)
        self._table.aim()
        self._think_timer.start()

    def _think(self) -> None:
        self._session.think()
        screen = self._session.screen
        self._table.draw_coaching(screen)
        if screen.table.is_empty:
            paint(render.reminders(self._session.reminders().get(browser.today())))
        self._snapshot_timer.start(_SNAPSHOT_DELAY)
        if screen.buttons.opens_soon:
            self._score_timer.start(_SCORE_DELAY)

    def _open_what_is_due(self) -> None:
        if (dialog := self._session.screen.buttons.opens_soon) and not has_dialog():
            self._send(dialog)

    def _save_snapshot(self) -> None:
        if self._snapshot_of is not self._session.screen:
            self._snapshot_of, screen = self._session.screen, self._session.screen_after_reload()
            snapshot = render.snapshot(screen, self._session.reminders())
            page.saveSnapshot(json.dumps(snapshot) if screen.status.is_saving else "")

    def _catch_up(self) -> None:
        if self._session.is_out_of_date:  # or a dialog would lose an answer for nothing
            self._send(PageEvent.CATCH_UP)
            self._dialogs.refresh()

    def _change_language(self, _: object) -> None:
        use_page_language()
        self._table.forget()
        self._session.do(PageEvent.CATCH_UP)
        self._table.draw(self._session.screen, at_once=True)
        self._dialogs.refresh()

    def _retry_saving(self) -> None:
        if not self._session.screen.status.is_saving:
            self._send(PageEvent.CATCH_UP)
