"""The little that the controller needs from the DOM. Text only ever goes in as text."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

Node = Any  # a JavaScript object: an element, an event, a promise

root: Node = document.documentElement
page: Node = window.blackjackPage  # what boot.js offers

_halted = False


@cache
def by_id(id: str) -> Node:
    """An element of index.html. They stay for the life of the page, so this is cached."""
    return document.getElementById(id)


def now() -> float:
    """Milliseconds, on the clock that stamps events."""
    return float(window.performance.now())


def has_dialog() -> bool:
    return bool(document.querySelector("dialog[open]"))


def close_dialogs() -> None:
    for dialog in reversed(list(document.querySelectorAll("dialog[open]"))):
        dialog.close()


def el(tag: str, *children: Node, **attributes: object) -> Node:
    """A new element. `aria_label` sets aria-label and `class_` sets class."""
    return fill(document.createElement(tag), *children, **attributes)


def fill(node: Node, *children: Node, **attributes: object) -> Node:
    for name, value in attributes.items():
        name = name.rstrip("_").replace("_", "-")
        if value is None:
            node.removeAttribute(name)
        else:
            node.setAttribute(name, str(value).lower() if isinstance(value, bool) else str(value))
    if children:
        node.append(*children)
    return node


def halt() -> None:
    """Ignore every event and timer from now on: the page is about to be reloaded."""
    global _halted
    _halted = True


def guarded(handler: Callable[..., object]) -> Callable[..., None]:
    """The handler, wrapped so that an error goes to the console and the player gets Retry."""

    def run(*args: object) -> None:
        try:
            if not _halted:
                handler(*args)
        except Exception:
            halt()
            page.crashed()
            import traceback

            window.console.error(traceback.format_exc())

    return run


def listen(
    target: Node, event: str, handler: Callable[[Node], object], captures: bool = True
) -> None:
    """Add a listener for the life of the page. It captures, as not every event bubbles."""
    target.addEventListener(event, create_proxy(guarded(handler)), captures)


def when_done(
    promise: Node, then: Callable[[Node], object], otherwise: Callable[[Node], object]
) -> None:
    promise.then(guarded(then), guarded(otherwise))


class Timer:
    """Calls one function after a delay. Starting it again replaces the call that was due."""

    def __init__(self, function: Callable[[], object]) -> None:
        self._function = create_proxy(guarded(function))
        self._due = 0

    def start(self, milliseconds: float = 0) -> None:
        self.cancel()
        self._due = window.setTimeout(self._function, milliseconds)

    def cancel(self) -> None:
        window.clearTimeout(self._due)
