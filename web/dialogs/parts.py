"""Fills the dialogs' templates, and builds the small pieces that several dialogs use."""

from collections.abc import Iterable, Mapping, Sequence

from blackjack.game.cards import Card
from blackjack.game.hand import Hand
from blackjack.language import joined
from web.dom import Node, el, fill, page
from web.table.cards import card_image


def part(template: str, **slots: object) -> Node:
    """A translated copy of `<template id="TEMPLATE-part">`, with its slots filled.

    Each keyword names an element by its `data-slot`. The type of the value says what to do:

        None, False, "" or []   remove the element
        True                    keep it as it is written
        a text, or a list       append the text, or the list's nodes, to the element
        a dict                  set these attributes on it, as `Modal.bind` needs
        a node or another part  replace the element
    """
    copy = page.language.copyOf(f"{template}-part")
    for slot in copy.querySelectorAll("[data-slot]"):
        match slots[slot.dataset.slot]:
            case None | False | "" | []:
                slot.remove()
            case True:
                pass
            case str(text):
                slot.append(text)
            case list(children):
                slot.append(*children)
            case dict(attributes):
                fill(slot, **attributes)
            case node:
                slot.replaceWith(node)
    return copy


def with_bold_start(first: str, rest: str) -> list[Node]:
    """A sentence in bold and then others, with a space between if the language uses one."""
    return [el("b", first), joined(first, rest).removeprefix(first)]


def hand_images(hand: Hand) -> list[Node]:
    cards: list[Card | None] = list(hand.cards)
    if len(cards) == 1:
        cards.append(None)  # the dealer's hole card was never shown
    return [card_image(card, hand.rules) for card in cards]


def figures(by_name: Mapping[str, str]) -> list[Node]:
    """The items of a <dl>."""
    return [el("div", el("dt", name), el("dd", figure)) for name, figure in by_name.items()]


def rows(table: Iterable[Sequence[Node]]) -> list[Node]:
    """The rows of a <table>. The first cell of each is its heading."""
    return [_row(*cells) for cells in table]


def _row(heading: Node, *cells: Node) -> Node:
    return el("tr", el("th", heading, scope="row"), *(el("td", cell) for cell in cells))
