"""Watches for what happens off the table: the tab coming and going, midnight, room to save."""

from collections.abc import Callable

from pyscript import document, window

from web import browser
from web.dom import Node, Timer, listen

_POLL = 2000  # milliseconds: nothing announces midnight, or room in the storage
_AFTER_A_CLICK = 500  # the click that brings a window forward was meant for the cards it showed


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
        listen(document, "visibilitychange", self._visibility_changed)
        listen(window, "pagehide", self._visibility_changed)
        listen(window, "focus", lambda _: self._change_timer.start(_AFTER_A_CLICK), captures=False)
        self._poll_timer.start(_POLL)

    def _poll(self) -> None:
        self._poll_timer.start(_POLL)
        last_seen, self._today = self._today, browser.today()
        if self._today != last_seen:
            self._on_change()
        self._retry_saving()

    def _visibility_changed(self, event: Node) -> None:
        if document.hidden or event.type == "pagehide":
            self._retry_saving()
            self._on_leaving()
        else:
            self._change_timer.start()
