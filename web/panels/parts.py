"""Small pieces of markup that several dialogs use."""

from collections.abc import Iterable, Sequence

from blackjack.game.hand import Hand
from web.dom import Node, el, fill
from web.painter import show_face


def small(*children: Node) -> Node:
    return el("p", *children, class_="small")


def tiles(*buttons: Node) -> Node:
    return el("div", *buttons, class_="tiles")


def fold(title: str, *children: Node) -> Node:
    return el("details", el("summary", title), el("div", *children, class_="stack"))


def code(text: str, **attributes: object) -> Node:
    return el("code", text, translate="no", **attributes)


def hand_images(hand: Hand) -> list[Node]:
    cards = hand.cards if len(hand) > 1 else (*hand.cards, None)
    return [show_face(el("img"), card, hand.rules) for card in cards]


def figures(*pairs: tuple[str, object]) -> Node:
    boxes = (el("div", el("dt", name), el("dd", str(value))) for name, value in pairs)
    return el("dl", *boxes, class_="figures")


def table(rows: Iterable[Sequence[Node]], heads: Sequence[str] = (), **attributes: object) -> Node:
    """The first cell of each row is its heading."""
    node = el("table", **attributes)
    if heads:
        node.append(el("thead", el("tr", *(el("th", head, scope="col") for head in heads))))
    body = (
        el("tr", el("th", head, scope="row"), *(el("td", cell) for cell in cells))
        for head, *cells in rows
    )
    return fill(node, el("tbody", *body))
