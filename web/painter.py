"""Puts a Look on the page."""

from blackjack.game.cards import Card
from blackjack.game.rules import Rules
from web import look
from web.dom import Node, by_id, page, root

_painted: dict[tuple[str, str], str | None] = {}  # every call to the DOM is slow from Python


def paint(changes: look.Look) -> None:
    for id, parts in changes.items():
        node = root if id == "root" else by_id(id)
        for name, value in parts.items():
            if name == "value":  # the player can change this, so the page has to be asked
                if str(node.value) != value:
                    node.value = value
            elif (id, name) not in _painted or _painted[id, name] != value:
                _painted[id, name] = value
                if name == "text":
                    node.textContent = value
                elif value is None:
                    node.removeAttribute(name)
                else:
                    node.setAttribute(name, value)


def show_face(image: Node, card: Card | None, rules: Rules) -> Node:
    face = look.face(card, rules)
    page.showCard(image, face["image"], face["alt"], face.get("code", ""))
    return image
