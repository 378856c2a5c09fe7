"""Puts a Patch on the page."""

from web.dom import by_id, root
from web.table.render import Patch

_painted: dict[tuple[str, str], str | None] = {}  # every call from Python to the DOM is slow


def paint(patch: Patch) -> None:
    """Set each text and attribute that differs from what was last painted."""
    for id, features in patch.items():
        for name, value in features.items():
            if name == "value":  # the player can change this too, so it is always set
                by_id(id).value = value
            elif (id, name) not in _painted or _painted[id, name] != value:
                _painted[id, name] = value
                _set(id, name, value)


def _set(id: str, name: str, value: str | None) -> None:
    node = root if id == "root" else by_id(id)
    if name == "text":
        node.textContent = value
    elif value is None:
        node.removeAttribute(name)
    else:
        node.setAttribute(name, value)
