"""Puts a Patch on the page."""

from blackjack.game.cards import Card
from blackjack.game.rules import Rules
from web.dom import Node, by_id, page, root
from web.table import render

_painted: dict[tuple[str, str], str | None] = {}  # every call to the DOM is slow from Python


def paint(changes: render.Patch) -> None:
    for id, features in changes.items():
        for name, value in features.items():
            if (id, name) in _painted and _painted[id, name] == value:
                continue
            _painted[id, name] = value
            node = root if id == "root" else by_id(id)
            if name == "text":
                node.textContent = value
            elif name == "value":
                node.value = value
            elif value is None:
                node.removeAttribute(name)
            else:
                node.setAttribute(name, value)


def forget() -> None:
    """Have everything painted again, as the player or a new language has changed the page."""
    _painted.clear()


def show_face(image: Node, card: Card | None, rules: Rules) -> Node:
    face = render.face(card, rules)
    page.showCard(image, face["image"], face["alt"], face.get("code", ""))
    return image
