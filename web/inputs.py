"""Turns clicks and keys into intents, and drops the ones that nobody meant."""

from collections.abc import Callable

from pyscript import document

from web.dom import Node, listen

MOVES = ("deal", "hit", "stand")
_KEYS = {"d": "deal", "h": "hit", "s": "stand", "?": "hint", "r": "read"}
_DOUBLE_PRESS = 250  # milliseconds
_STILL_DRUMMING = 500


class Inputs:
    def __init__(self, emit: Callable[[str], None], on_click: Callable[[], None]) -> None:
        self._emit, self._on_click = emit, on_click
        self.keys_are_on = True
        self._last_key = ("", 0.0)
        self._drummed_at = -float(_STILL_DRUMMING)
        self._drumming = False
        listen(document, "click", self._click)
        listen(document, "keydown", self._key)

    def _click(self, event: Node) -> None:
        button = event.target.closest("button[data-do]")
        if not button or button.getAttribute("aria-disabled") == "true":
            return
        if event.detail == 2 and not button.hasAttribute("data-repeats"):
            return
        intent = button.getAttribute("data-do")
        if intent == "deal" and event.detail == 0 and self._drumming:
            self._drumming = False
            return
        if intent in MOVES or button.closest("dialog"):
            self._on_click()
        self._emit(intent)

    def _key(self, event: Node) -> None:
        key = getattr(event, "key", None) or ""  # autofill sends a keydown with no key
        if key in ("Enter", " "):
            self._button_key(event)
            return
        intent = _KEYS.get(key.lower())
        if not (intent and self.keys_are_on) or event.isComposing:
            return
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.target.closest("input, textarea") or document.querySelector("dialog[open]"):
            return
        event.preventDefault()
        last_intent, last_time = self._last_key
        if event.repeat or (intent == last_intent and event.timeStamp - last_time < _DOUBLE_PRESS):
            return
        self._last_key = (intent, event.timeStamp)
        self._emit(intent)

    def _button_key(self, event: Node) -> None:
        """Focus moves to Deal when a round ends, so drumming on Stand would skip the result."""
        if event.repeat and event.target.closest("button"):
            event.preventDefault()
        if event.target.id in MOVES:
            self._drumming = event.timeStamp - self._drummed_at < _STILL_DRUMMING
            self._drummed_at = event.timeStamp
