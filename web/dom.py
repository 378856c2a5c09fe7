"""Helpers for the DOM. Text is always inserted as text, and never parsed as HTML."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

Node = Any  # any JavaScript object, such as an element, an event or a promise

root: Node = document.documentElement
page: Node = window.blackjackPage  # the object that boot.js provides for Python

_halted = False


@cache
def by_id(id: str) -> Node:
    """An element of index.html. These are never replaced, so the look-up is cached."""
    return document.getElementById(id)


def now() -> float:
    """The time in milliseconds, on the same clock as an event's `timeStamp`."""
    return float(window.performance.now())


def has_dialog() -> bool:
    return bool(document.querySelector("dialog[open]"))


def close_dialogs() -> None:
    for dialog in reversed(list(document.querySelectorAll("dialog[open]"))):
        dialog.close()


def el(tag: str, *children: Node, **attributes: object) -> Node:
    """A new element. For example, `el("p", "Hi", class_="small")` is <p class="small">Hi</p>."""
    return fill(document.createElement(tag), *children, **attributes)


def fill(node: Node, *children: Node, **attributes: object) -> Node:
    """Append children to an element and set its attributes.

    `aria_label` sets aria-label, and `class_` sets class. A value of None removes the attribute.
    """
    for keyword, value in attributes.items():
        name = keyword.rstrip("_").replace("_", "-")
        if value is None:
            node.removeAttribute(name)
        elif isinstance(value, bool):
            node.setAttribute(name, "true" if value else "false")
        else:
            node.setAttribute(name, str(value))
    if children:
        node.append(*children)
    return node


def halt() -> None:
    """Ignore every event and timer from now on, because the page is about to be reloaded."""
    global _halted
    _halted = True


def guarded(handler: Callable[..., object]) -> Callable[..., None]:
    """Wrap a handler, so that an error goes to the console and the player is offered Retry."""

    def run(*args: object) -> None:
        if _halted:
            return
        try:
            handler(*args)
        except Exception:
            halt()
            page.crashed()
            import traceback  # imported late, for a faster start-up

            window.console.error(traceback.format_exc())

    return run


def listen(
    target: Node, event: str, handler: Callable[[Node], object], captures: bool = True
) -> None:
    """Add a listener for the life of the page.

    By default it listens in the capture phase, because some events, such as `close`, do not bubble.
    """
    target.addEventListener(event, create_proxy(guarded(handler)), captures)


def when_done(
    promise: Node, then: Callable[[Node], object], otherwise: Callable[[Node], object]
) -> None:
    """Call `then` with a JavaScript promise's value, or `otherwise` with its error."""
    promise.then(guarded(then), guarded(otherwise))


class Timer:
    """Calls one function after a delay. Starting it again cancels the call that was pending."""

    def __init__(self, function: Callable[[], object]) -> None:
        self._function = create_proxy(guarded(function))
        self._timeout_id = 0

    def start(self, milliseconds: float = 0) -> None:
        self.cancel()
        self._timeout_id = window.setTimeout(self._function, milliseconds)

    def cancel(self) -> None:
        window.clearTimeout(self._timeout_id)
