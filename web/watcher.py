"""Watches for what happens off the table: other tabs, midnight, room to save, the tab closing."""

from collections.abc import Callable

from pyscript import document, window

from blackjack.app.saving.storage import PREFIX
from web import browser
from web.dom import Node, Timer, has_dialog, listen, page

_AFTER_A_BURST = 20  # milliseconds
_POLL = 2000  # nothing announces midnight, or room in the storage


class Watcher:
    def __init__(
        self,
        on_change: Callable[[], None],
        retry_saving: Callable[[], None],
        on_leaving: Callable[[], None],
    ) -> None:
        self._on_change, self._retry_saving, self._on_leaving = on_change, retry_saving, on_leaving
        self._today = browser.today()
        self._change_timer, self._poll_timer = Timer(on_change), Timer(self._poll)
        listen(window, "storage", self._storage_changed)
        listen(document, "visibilitychange", self._visibility_changed)
        listen(window, "pagehide", self._visibility_changed)

    def poll_soon(self) -> None:
        self._poll_timer.start(_POLL)

    def _poll(self) -> None:
        last_seen, self._today = self._today, browser.today()
        if self._today != last_seen:
            self._on_change()
        self._retry_saving()
        if has_dialog():
            self.poll_soon()

    def _storage_changed(self, event: Node) -> None:
        if not event.key or (event.key.startswith(PREFIX) and event.key != page.snapshotKey):
            self._change_timer.start(_AFTER_A_BURST)

    def _visibility_changed(self, event: Node) -> None:
        if document.hidden or event.type == "pagehide":
            self._retry_saving()
            self._on_leaving()
        else:
            self._change_timer.start()
