"""Markup for the dialogs. Each has its templates in the .html files of its folder."""

from collections.abc import Iterable, Mapping, Sequence

from blackjack.game.hand import Hand
from blackjack.language import joined
from web.dom import Node, el, fill, page
from web.table.cards import card_image


def part(template: str, **slots: object) -> Node:
    """A copy of a template, in which each element marked `data-slot` is given its value."""
    copy = page.language.copyOf(f"{template}-part")
    for slot in copy.querySelectorAll("[data-slot]"):
        match slots[slot.dataset.slot]:
            case None | False | "" | []:
                slot.remove()
            case True:  # it stays as it is written
                pass
            case str(text):
                slot.append(text)
            case list(children):  # they go inside, after what it has
                slot.append(*children)
            case dict(attributes):
                fill(slot, **attributes)
            case node:  # a single node, or another part, takes its place
                slot.replaceWith(node)
    return copy


def with_bold_start(first: str, rest: str) -> list[Node]:
    """A sentence in bold and then others, with a space between if the language has one."""
    return [el("b", first), joined(first, rest).removeprefix(first)]


def hand_images(hand: Hand) -> list[Node]:
    cards = hand.cards if len(hand) > 1 else (*hand.cards, None)
    return [card_image(card, hand.rules) for card in cards]


def figures(named: Mapping[str, str]) -> list[Node]:
    return [el("div", el("dt", name), el("dd", figure)) for name, figure in named.items()]


def rows(table: Iterable[Sequence[Node]]) -> list[Node]:
    """The first cell of each row is its heading."""
    return [
        el("tr", el("th", head, scope="row"), *(el("td", cell) for cell in cells))
        for head, *cells in table
    ]
