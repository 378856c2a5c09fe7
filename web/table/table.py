"""Draws the cards, totals and result. The round is already settled: this only paces it."""

from collections.abc import Callable

from blackjack.app.animation import Animation
from blackjack.app.screen import Screen
from blackjack.game.cards import Card
from blackjack.game.rules import Rules
from web.dom import Node, Timer, by_id, el, page
from web.table import render
from web.table.painter import paint, show_face
from web.table.voice import say


class HandDisplay:
    """One hand's cards. A card's node is made once, and stays until the table is cleared."""

    def __init__(self, id: str) -> None:
        self._hand = by_id(id)
        self._cards: tuple[Card | None, ...] = ()

    def clear(self) -> None:
        self._cards = ()
        self._hand.replaceChildren()
        self._hand.style.removeProperty("--n")

    def aim_at(self, deck: Node) -> None:
        """Tell the styles where cards come from."""
        start, hand = deck.getBoundingClientRect(), self._hand.getBoundingClientRect()
        self._hand.style.setProperty("--deck-x", f"{start.x + start.width / 2 - hand.x}px")
        self._hand.style.setProperty("--deck-y", f"{start.y + start.height / 2 - hand.y}px")

    def show(self, cards: tuple[Card | None, ...], rules: Rules, slides: bool) -> None:
        if cards == self._cards:
            return
        for place, card in enumerate(cards):
            if place >= len(self._cards):
                image = show_face(el("img"), card, rules)
                node = el("div", image, class_="card dealt" if slides else "card")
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


class Table:
    """Shows whatever is new in a screen. If that takes time, it calls `on_still` at the end."""

    def __init__(self, on_still: Callable[[], None]) -> None:
        self._on_still = on_still
        self._hands = HandDisplay("player-hand"), HandDisplay("dealer-hand")
        self._animation, self._timer = Animation(), Timer(self._advance)
        self.is_moving = False

    def show(self, screen: Screen, at_once: bool) -> None:
        if not self._animation.has_changed(screen):
            return
        if hold := self._animation.start(screen, at_once):
            self._wait(hold)
        else:
            self._draw_frame()

    def aim(self) -> None:
        """Measure where cards slide from. It needs a layout, so it is done between presses."""
        for hand in self._hands:
            hand.aim_at(by_id("deck"))

    def pause(self, milliseconds: float) -> None:
        """Count as moving for this long, if the cards are not."""
        if not self.is_moving:
            self._wait(milliseconds)

    def hurry(self) -> None:
        if self.is_moving:
            self._animation.hurry()
            self._advance()

    def _advance(self) -> None:
        self._draw_frame()
        if not self.is_moving:
            self._on_still()

    def _draw_frame(self) -> None:
        scene, says, sounds, wait, clears_table = self._animation.next_frame()
        for hand, seat in zip(self._hands, (scene.player, scene.dealer), strict=True):
            if clears_table:
                hand.clear()
            hand.show(seat.cards, scene.rules, slides=self._animation.pace > 0)
            if scene.is_peeking and seat is scene.dealer:
                hand.peek()
        paint(render.totals(scene))
        say(says)
        if sounds:
            page.sound.play(" ".join(sounds))
        self._wait(wait)

    def _wait(self, milliseconds: float) -> None:
        self.is_moving = milliseconds > 0
        if self.is_moving:
            self._timer.start(milliseconds)
        else:
            self._timer.cancel()
