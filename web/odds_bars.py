"""Hit and Stand side by side, as bars."""

from blackjack.text.sides import Side
from web.dom import Node, el


def odds_bars(sides: list[Side]) -> Node:
    return el("div", *map(_side, sides), class_="sides")


def _side(side: Side) -> Node:
    title = el("b", el("span", f"{side.move} "), el("span", side.tag))
    node = el("div", title, class_="side better" if side.tag else "side")
    for result, name, chance, figure in side.lines:
        node.append(el("span", name), bar(chance, result.value), el("span", figure, class_="share"))
    return node


def bar(share: float, kind: str) -> Node:
    node = el("div", class_=f"bar {kind}")
    node.style.setProperty("--share", f"{share:.4f}")
    return node
