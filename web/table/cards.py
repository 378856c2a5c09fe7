"""Draws cards."""

from blackjack.game.cards import Card
from blackjack.game.rules import Rules
from blackjack.language import tr
from blackjack.text.round_words import FACE_DOWN, card_name
from web.dom import Node, by_id, el, page


def card_image(card: Card | None, rules: Rules) -> Node:
    """An <img> of a card. None is a card that lies face down."""
    image = el("img", draggable=False)
    show_face(image, card, rules)
    return image


def show_face(image: Node, card: Card | None, rules: Rules) -> None:
    """`page.cards` holds every image as a data: URL, so no request can give a card away."""
    if card is None:
        image.src = page.cards.back
        image.alt = tr(FACE_DOWN)
    else:
        image.src = getattr(page.cards, rules.label(card) + card.suit)
        image.alt = card_name(card, rules)
        image.setAttribute("data-card", str(card))


class HandDisplay:
    """One hand's cards. A card's element is made once, and stays until the table is cleared."""

    def __init__(self, id: str) -> None:
        self._hand = by_id(id)
        self._cards: tuple[Card | None, ...] = ()

    def clear(self) -> None:
        self._cards = ()
        self._hand.replaceChildren()
        self._hand.style.removeProperty("--n")

    def show(self, cards: tuple[Card | None, ...], rules: Rules, slides: bool) -> None:
        """Add the cards that are new, and turn over the hole card if it is now known."""
        if cards == self._cards:
            return
        for place, card in enumerate(cards):
            if place >= len(self._cards):
                node = el("div", card_image(card, rules), class_="card dealt" if slides else "card")
                node.style.setProperty("--i", place)
                self._hand.append(node)
            elif card != self._cards[place]:
                node = self._hand.children.item(place)
                node.className = "card turned" if slides else "card"
                show_face(node.firstElementChild, card, rules)
        self._hand.style.setProperty("--n", max(len(cards), 2))
        self._cards = cards

    def peek(self) -> None:
        self._hand.lastElementChild.className = "card peeked"

    def measure_offset_from(self, deck: Node) -> None:
        """Tell the styles where the deck is, so that cards can slide from it."""
        start = deck.getBoundingClientRect()
        hand = self._hand.getBoundingClientRect()
        self._hand.style.setProperty("--deck-x", f"{start.x + start.width / 2 - hand.x}px")
        self._hand.style.setProperty("--deck-y", f"{start.y + start.height / 2 - hand.y}px")
