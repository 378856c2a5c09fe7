"""Draws the cards, totals and result. The round is already settled: this only paces the telling."""

from collections.abc import Callable

from blackjack.game.cards import Card
from blackjack.game.events import Event, Step, events
from blackjack.game.rules import CLASSIC, Rules
from blackjack.game.view import View
from blackjack.play.screen import Screen
from blackjack.text.table import announce
from web import look
from web.dom import Node, Timer, by_id, el
from web.painter import Painter, show_face
from web.voice import say

# Milliseconds at normal pace: until a step has landed, and then until the next begins.
# A card lands just after its animation in cards.css ends.
_TIMES = {
    Step.PLAYER_CARD: (150, 0),
    Step.UP_CARD: (150, 0),
    Step.HOLE_CARD: (330, 100),
    Step.PEEK: (520, 0),
    Step.HIT: (330, 200),
    Step.STAND: (0, 0),
    Step.REVEAL: (400, 300),
    Step.DEALER_HIT: (330, 350),
    Step.END: (0, 0),
}
_HOLD = 450  # a drill's cards stay this long beside their tick


class Seat:
    """One hand. A card's node is made once, and stays until the table is cleared."""

    def __init__(self, name: str) -> None:
        self._hand = by_id(f"{name}-hand")
        self._nodes: list[Node] = []
        self._cards: tuple[Card | None, ...] = ()

    def clear(self) -> None:
        self._nodes, self._cards = [], ()
        self._hand.replaceChildren()
        self._hand.style.removeProperty("--n")

    def aim_at(self, deck: Node) -> None:
        """Tell the styles where cards come from."""
        start, hand = deck.getBoundingClientRect(), self._hand.getBoundingClientRect()
        self._hand.style.setProperty("--deck-x", f"{start.x + start.width / 2 - hand.x}px")
        self._hand.style.setProperty("--deck-y", f"{start.y + start.height / 2 - hand.y}px")

    def show(self, cards: tuple[Card | None, ...], rules: Rules, is_moving: bool) -> None:
        if cards == self._cards:
            return
        for place, card in enumerate(cards):
            if place >= len(self._cards):
                image = show_face(el("img"), card, rules)
                node = el("div", image, class_="card dealt" if is_moving else "card")
                node.style.setProperty("--i", place)
                self._hand.append(node)
                self._nodes.append(node)
            elif card != self._cards[place]:
                self._nodes[place].className = "card turned" if is_moving else "card"
                show_face(self._nodes[place].firstElementChild, card, rules)
        self._hand.style.setProperty("--n", max(len(cards), 2))
        self._cards = cards

    def peek(self) -> None:
        self._nodes[-1].className = "card peeked"


class Table:
    """Tells whatever is new in a screen. If that takes time, it calls `on_still` at the end."""

    def __init__(self, painter: Painter, on_still: Callable[[], None]) -> None:
        self._painter, self._on_still = painter, on_still
        self._seats = {name: Seat(name) for name in ("player", "dealer")}
        self._timer = Timer(self._carry_on)
        self._pace = 0.0
        self._view: View | None = None
        self._narration = ""
        self._story: list[Event] | None = None  # None until the boot script's picture is cleared
        self._begun = self._landed = 0
        self.is_moving = False

    def show(self, screen: Screen, pace: float) -> None:
        is_news = (screen.view, screen.narration) != (self._view, self._narration)
        if not is_news and self._story is not None:
            return
        hold = _HOLD * pace if screen.narration and screen.verdict and not screen.lesson else 0
        self._view, self._narration = screen.view, screen.narration
        self._pace = 0 if screen.narration else pace
        self.is_moving = True
        if hold:
            self._timer.start(hold)
        else:
            self._advance()

    def aim(self) -> None:
        """Measure where cards come from. It needs a layout, so it is done between presses."""
        for seat in self._seats.values():
            seat.aim_at(by_id("deck"))

    def hurry(self) -> None:
        """Show the rest at once."""
        if self.is_moving:
            self._pace = 0
            self._carry_on()

    def _carry_on(self) -> None:
        self._advance()
        if not self.is_moving:
            self._on_still()

    def _advance(self) -> None:
        self._timer.cancel()
        story = self._take_up_the_view()
        wait = 0.0
        while self._landed < len(story) and not wait:
            event = story[self._landed]
            if self._begun == self._landed:
                self._begun += 1
                wait = _TIMES[event.step][0] * self._pace
            else:
                self._landed += 1
                wait = _TIMES[event.step][1] * self._pace * (self._landed < len(story))
                if self._view and not self._narration:
                    say(announce(event, self._view))
        self._draw(story)
        if wait:
            self._timer.start(wait)
        else:
            say(self._narration)
            self.is_moving = False

    def _take_up_the_view(self) -> list[Event]:
        """A story that does not carry on from the last one starts on an empty table."""
        story = events(self._view) if self._view else []
        if self._story is None or story[: len(self._story)] != self._story:
            self._begun = self._landed = 0
            for seat in self._seats.values():
                seat.clear()
        self._story = story
        return story

    def _draw(self, story: list[Event]) -> None:
        rules = self._view.rules if self._view else CLASSIC
        for name, cards in look.cards(story[: self._begun]).items():
            self._seats[name].show(cards, rules, is_moving=self._pace > 0)
        self._painter.paint(look.totals(self._view, story[: self._landed]))
        if self._begun > self._landed and story[self._landed].step is Step.PEEK:
            self._seats["dealer"].peek()
            self._painter.paint({"dealer-note": {"text": "checks the card"}})
