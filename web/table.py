"""Draws the cards, totals and result. The round is already settled: this only paces the telling."""

from collections.abc import Callable

from blackjack.game.cards import Card
from blackjack.game.events import Event, Step, events
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.view import Result, View
from blackjack.text import table as wording
from web.dom import Node, Timer, by_id, el, fill, page, root
from web.voice import say

PACES = {"relaxed": 1.6, "normal": 1.0, "instant": 0.0}

# Milliseconds at normal pace: until a step has landed, and then until the next begins.
# A card lands just after its animation in cards.css ends.
_TIMES = {
    Step.PLAYER_CARD: (150, 0),
    Step.UP_CARD: (150, 0),
    Step.HOLE_CARD: (330, 100),
    Step.HIT: (330, 200),
    Step.STAND: (0, 0),
    Step.REVEAL: (400, 300),
    Step.DEALER_HIT: (330, 350),
    Step.END: (0, 0),
}


class Seat:
    """One hand and its total. A card's node is made once and stays until the table is cleared."""

    def __init__(self, name: str) -> None:
        self._seat, self._hand = by_id(name), by_id(f"{name}-hand")
        self._score, self._note = by_id(f"{name}-score"), by_id(f"{name}-note")
        self._cards: list[Node] = []

    def clear(self) -> None:
        self._cards = []
        self._hand.replaceChildren()
        self._hand.style.removeProperty("--n")
        self.show_total("")
        self.mark(None)

    def aim_at(self, deck: Node) -> None:
        """Tell the styles where cards come from."""
        start, hand = deck.getBoundingClientRect(), self._hand.getBoundingClientRect()
        self._hand.style.setProperty("--deck-x", f"{start.x + start.width / 2 - hand.x}px")
        self._hand.style.setProperty("--deck-y", f"{start.y + start.height / 2 - hand.y}px")

    def add(self, card: Card | None, rules: Rules, moving: bool) -> None:
        node = el("div", el("img", draggable=False, **face(card, rules)), class_="card")
        node.classList.toggle("dealt", moving)
        node.style.setProperty("--i", len(self._cards))
        self._cards.append(node)
        self._hand.style.setProperty("--n", max(len(self._cards), 2))
        self._hand.append(node)

    def turn_over(self, card: Card, rules: Rules, moving: bool) -> None:
        node = self._cards[-1]
        node.className = "card turned" if moving else "card"
        fill(node.firstElementChild, **face(card, rules))

    def show_total(self, total: str, note: str = "") -> None:
        self._score.textContent, self._note.textContent = total, note

    def show_hand_total(self, hand: Hand) -> None:
        self.show_total(str(hand.total), "bust" if hand.is_bust else wording.softness(hand))
        self.mark("bust" if hand.is_bust else None)

    def mark(self, mark: str | None) -> None:
        fill(self._seat, data_mark=mark)


class Table:
    def __init__(self, on_still: Callable[[], None]) -> None:
        self._on_still = on_still
        self._player, self._dealer = Seat("player"), Seat("dealer")
        self._timer = Timer(self._advance)
        self._pace = 0.0
        self._view: View | None = None
        self._story: list[Event] = []
        self._told = 0
        self._in_the_air: Event | None = None
        self.is_moving = False

    def clear(self) -> None:
        self._timer.cancel()
        self._view, self._story, self._told, self._in_the_air = None, [], 0, None
        self._player.clear()
        self._dealer.clear()
        self._show_result(None)

    def show(self, view: View | None, pace: float) -> None:
        """Tell whatever is new in this view, then call `on_still`."""
        story = events(view) if view else []
        if story[: len(self._story)] != self._story:
            self.clear()
        self._view, self._story, self._pace = view, story, pace
        if pace and self._told < len(story):
            self._player.aim_at(by_id("deck"))
            self._dealer.aim_at(by_id("deck"))
        self.is_moving = True
        self._advance()

    def hurry(self) -> None:
        """Show the rest at once."""
        if self.is_moving:
            self._pace = 0
            self._advance()

    def _advance(self) -> None:
        self._timer.cancel()
        while self._in_the_air or self._told < len(self._story):
            if event := self._in_the_air:
                self._in_the_air = None
                self._land(event)
                wait = _TIMES[event.step][1] if self._told < len(self._story) else 0
            else:
                event = self._in_the_air = self._story[self._told]
                self._told += 1
                self._begin(event)
                wait = _TIMES[event.step][0]
            if wait and self._pace:
                self._timer.start(wait * self._pace)
                return
        self.is_moving = False
        self._on_still()

    def _begin(self, event: Event) -> None:
        rules, moving = event.player.rules, self._pace > 0
        match event.step:
            case Step.PLAYER_CARD | Step.HIT:
                self._player.add(event.player.cards[-1], rules, moving)
            case Step.UP_CARD | Step.DEALER_HIT:
                self._dealer.add(event.dealer.cards[-1], rules, moving)
            case Step.HOLE_CARD:
                self._dealer.add(None, rules, moving)
            case Step.REVEAL:
                self._dealer.turn_over(event.dealer.cards[-1], rules, moving)

    def _land(self, event: Event) -> None:
        assert self._view
        match event.step:
            case Step.HOLE_CARD:
                self._dealer.show_total("?")
                self._player.show_hand_total(event.player)
            case Step.HIT:
                self._player.show_hand_total(event.player)
            case Step.REVEAL | Step.DEALER_HIT:
                self._dealer.show_hand_total(event.dealer)
            case Step.END:
                self._show_result(self._view)
        say(wording.announce(event, self._view))

    def _show_result(self, view: View | None) -> None:
        ending = view.ending if view else None
        by_id("headline").textContent = wording.headline(ending) if ending else ""
        by_id("reason").textContent = wording.reason(view) if view else ""
        fill(by_id("outcome"), data_result=ending.result.value if ending else None)
        fill(root, data_ending=ending.value if ending else None)
        if view and view.result is Result.WIN:
            self._player.mark("winner")
        elif view and view.result is Result.LOSE and not view.hole_is_hidden:
            self._dealer.mark("winner")


def face(card: Card | None, rules: Rules) -> dict[str, object]:
    """The attributes of a card's image, or of a back."""
    if card is None:
        return {"src": page.cards.back, "alt": "face-down card"}
    return {
        "src": getattr(page.cards, rules.label(card) + card.suit),
        "alt": wording.card_name(card, rules),
        "data_card": card,
    }
