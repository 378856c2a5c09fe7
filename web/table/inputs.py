"""Turns the table's clicks and keys into intents. boot/bursts.js has dropped the unmeant ones."""

from collections.abc import Callable

from pyscript import document, window
from pyscript.ffi import to_js

from blackjack.app.actions import ChangeSetting, ChooseRules, Dialog, FollowLink, Press
from blackjack.app.modes.mode import Intent
from blackjack.app.press_filter import EarlyInput
from blackjack.game.rules import RULE_SETS
from web.browser import address_tail
from web.dom import Node, by_id, listen, page
from web.table.painter import forget

_NAMED: dict[str, Press | Dialog] = {each.value: each for kind in (Press, Dialog) for each in kind}


def listen_to_other_controls(send: Callable[[Intent, Node], None]) -> None:
    """The keys, the address, and every button that names its intent in `data-do`."""

    def click(event: Node) -> None:
        if button := event.target.closest("button[data-do]:not(#deal, #hit, #stand)"):
            send_named(button.getAttribute("data-do"), event)

    def key(event: Node) -> None:
        if name := page.pressOfKey(event):
            event.preventDefault()
            send_named(name, event)

    def send_named(name: str, event: Node) -> None:
        if name in _NAMED:  # the rest, such as "help", are the boot script's
            send(_NAMED[name], event)

    def choose_rules(event: Node) -> None:
        forget()
        send(ChooseRules(RULE_SETS[event.target.value]), event)

    def fold_odds(event: Node) -> None:
        event.preventDefault()  # the fold is drawn from the setting
        send(ChangeSetting("odds", not by_id("advice").open), event)
        if by_id("advice").open and (bars := by_id("odds").firstElementChild):
            bars.scrollIntoView(to_js({"block": "nearest"}))

    def link(event: Node) -> None:
        if event.newURL == window.location.href:  # not an address that has been replaced since
            send(FollowLink(address_tail()), event)

    listen(document, "click", click)
    listen(document, "keydown", key)
    listen(by_id("rules"), "change", choose_rules)
    listen(by_id("advice").firstElementChild, "click", fold_odds)
    listen(window, "hashchange", link)
    listen(window, "blackjack:back", lambda event: send(Press.LEAVE, event))


def before_python() -> EarlyInput:
    """What the player saw and pressed during the wait."""
    rules = None if page.justUpdated else RULE_SETS.get(by_id("rules").value)
    table = "" if page.justUpdated else page.snapshotTable
    presses = tuple(_NAMED[name] for name in page.early.split() if name in _NAMED)
    return EarlyInput(table, rules, page.choseRules, presses, page.earlyByKey, address_tail())
