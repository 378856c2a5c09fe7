"""Puts a Look on the page."""

from blackjack.game.cards import Card
from blackjack.game.rules import Rules
from web import look
from web.dom import Node, by_id, page, root


class Painter:
    """Remembers what it last painted, since every call to the DOM is slow from Python."""

    def __init__(self) -> None:
        self._painted: dict[tuple[str, str], str | None] = {}

    def paint(self, changes: look.Look) -> None:
        for id, parts in changes.items():
            for name, value in parts.items():
                if (id, name) in self._painted and self._painted[id, name] == value:
                    continue
                self._painted[id, name] = value
                node = root if id == "root" else by_id(id)
                if name == "text":
                    node.textContent = value
                elif name == "value":
                    node.value = value
                elif value is None:
                    node.removeAttribute(name)
                else:
                    node.setAttribute(name, value)

    def forget(self, id: str, name: str) -> None:
        """The player has changed this part, so it must be painted again."""
        self._painted.pop((id, name), None)


def show_face(image: Node, card: Card | None, rules: Rules) -> Node:
    face = look.face(card, rules)
    page.showCard(image, face["image"], face["alt"], face.get("code", ""))
    return image
