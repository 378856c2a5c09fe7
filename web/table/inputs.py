"""Turns clicks, keys and changes of address into actions."""

from collections.abc import Callable, Mapping

from pyscript import document, window
from pyscript.ffi import to_js

from blackjack.app.actions import Action, ChangeSetting, ChooseRules, FollowLink, Press
from blackjack.game.rules import RULE_SETS
from web.browser import address_tail
from web.dom import Node, by_id, close_dialogs, has_dialog, listen, root
from web.table.buttons import ACTIONS, Buttons
from web.table.keys import letter_of


class Inputs:
    """A press runs the function that `handlers` has for its action, or else `send`."""

    def __init__(
        self,
        buttons: Buttons,
        handlers: Mapping[Action, Callable[[], None]],
        send: Callable[[Action], None],
    ) -> None:
        self._buttons = buttons
        self._handlers = handlers
        self._send = send
        listen(document, "click", self._on_click)
        listen(document, "keydown", self._on_key)
        listen(by_id("rules"), "change", self._on_rules_change)
        listen(by_id("advice").firstElementChild, "click", self._on_odds_click)
        listen(window, "hashchange", self._on_address_change)
        listen(window, "blackjack:back", lambda _: send(Press.LEAVE))

    def _on_click(self, event: Node) -> None:
        button = event.target.closest("button[data-do]")
        if event.target.closest("dialog"):
            self._buttons.dim_moves_after(event)
            if button:
                self._press(button)
        elif button and self._buttons.takes_click(button.id, event):
            self._press(button)

    def _on_key(self, event: Node) -> None:
        key = getattr(event, "key", "")  # a browser's autofill sends an event without one
        if event.repeat:  # a key that is held down is one press
            if key == "Enter":
                event.preventDefault()
            return
        letter = letter_of(key, getattr(event, "code", ""))
        id = self._buttons.by_letter.get(letter)
        if id and _is_for_the_table(event, letter):
            event.preventDefault()
            if self._buttons.takes_key(id, event):
                self._press(by_id(id))

    def _press(self, button: Node) -> None:
        action = ACTIONS.get(button.getAttribute("data-do"))
        if action is None:
            return  # Help and Close work without Python: see boot/dialogs.js
        if action in self._handlers:
            self._handlers[action]()
        else:
            self._send(action)

    def _on_rules_change(self, event: Node) -> None:
        self._send(ChooseRules(RULE_SETS[event.target.value]))

    def _on_odds_click(self, event: Node) -> None:
        event.preventDefault()  # the fold is drawn from the setting
        self._send(ChangeSetting("odds", not by_id("advice").open))
        if bars := by_id("odds").firstElementChild:
            bars.scrollIntoView(to_js({"block": "nearest"}))

    def _on_address_change(self, event: Node) -> None:
        if event.newURL == window.location.href:  # otherwise it has been replaced since
            close_dialogs()
            self._send(FollowLink(address_tail()))


def _is_for_the_table(event: Node, letter: str) -> bool:
    """False if keys are turned off, or if the browser or another control needs this one."""
    if event.ctrlKey or event.metaKey or event.altKey or event.isComposing:
        return False
    if root.getAttribute("data-keys") == "off" or has_dialog():
        return False
    return not (letter == "T" and event.target.id == "rules")  # there it chooses Thirteen
