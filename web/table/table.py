"""Draws the cards, totals and result. The round is already settled: this only paces it."""

from collections.abc import Callable

from blackjack.app.actions import FollowLink, PageEvent, Press
from blackjack.app.modes.mode import Intent, Start
from blackjack.app.press_filter import PressFilter
from blackjack.app.table.animation import Animation
from blackjack.app.table.screen import Screen
from blackjack.game.cards import Card
from blackjack.game.rules import Rules
from web.dom import Node, Timer, by_id, close_dialogs, el, now, page
from web.table import render, voice
from web.table.controls import Controls
from web.table.painter import paint, show_face

_HANDS_OVER = (Press.TRAIN, Press.LEAVE, Press.DISMISS, Press.PLAY_INSTEAD)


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
    """Shows whatever is new in a screen: the cards a frame at a time, and then the buttons."""

    on_drawn: Callable[[], None]  # called after `draw`, and again when the cards come to rest
    _screen: Screen

    def __init__(self) -> None:
        self._hands = HandDisplay("player-hand"), HandDisplay("dealer-hand")
        self._controls, self._presses = Controls(), PressFilter(page.snapshotTable)
        self._animation, self._timer = Animation(), Timer(self._advance)
        self.is_moving = False

    def draw(self, screen: Screen, says: str = "", at_once: bool = False) -> None:
        self._screen = screen
        voice.say(says)
        self._controls.draw_at_once(screen)
        if self._animation.has_changed(screen):
            if hold := self._animation.start(screen, at_once):
                self._wait(hold)
            else:
                self._draw_frame()
        self._draw_buttons()

    def draw_coaching(self, screen: Screen) -> None:
        """The same cards, now that the coach has caught up with them."""
        self._screen = screen
        self._controls.draw_still(screen)

    def is_too_early(self, intent: Intent, event: Node) -> bool:
        """Whether this press was made before the player could see the cards that it acts on."""
        return not self._presses.takes(intent, event.timeStamp, now())

    def make_way_for(self, intent: Intent) -> None:
        """Finish showing the last press, and take the focus from whatever is about to go."""
        if not isinstance(intent, PageEvent):
            voice.clear()
            self._hurry()
        if isinstance(intent, FollowLink):
            close_dialogs()
        elif isinstance(intent, Start) or intent in _HANDS_OVER:
            self.take_focus()

    def take_focus(self) -> None:
        self._controls.take_focus()

    def aim(self) -> None:
        """Measure where cards slide from. It needs a layout, so it is done between presses."""
        for hand in self._hands:
            hand.aim_at(by_id("deck"))

    def pause(self, milliseconds: float) -> None:
        """Count as moving for this long, if the cards are not."""
        if not self.is_moving:
            self._wait(milliseconds)
            self._draw_buttons()

    def forget(self) -> None:
        """Have the next drawing start from nothing, as it must in a new language."""
        self._controls.forget()
        self._hurry()
        self._animation = Animation()

    def _hurry(self) -> None:
        if self.is_moving:
            self._animation.hurry()
            self._advance()

    def _advance(self) -> None:
        self._draw_frame()
        if not self.is_moving:
            self._draw_buttons()

    def _draw_buttons(self) -> None:
        if self.is_moving:
            self._presses.cards_move()
            self._controls.draw_moving(self._screen)
        else:
            self._controls.draw_still(self._screen)
            self._presses.cards_rest(self._screen.table.id, now())
        self.on_drawn()

    def _draw_frame(self) -> None:
        scene, says, sounds, wait, clears_table = self._animation.next_frame()
        for hand, seat in zip(self._hands, (scene.player, scene.dealer), strict=True):
            if clears_table:
                hand.clear()
            hand.show(seat.cards, scene.rules, slides=self._animation.pace > 0)
            if scene.is_peeking and seat is scene.dealer:
                hand.peek()
        paint(render.totals(scene))
        voice.say(says)
        if sounds:
            page.sound.play(" ".join(sounds))
        self._wait(wait)

    def _wait(self, milliseconds: float) -> None:
        self.is_moving = milliseconds > 0
        if self.is_moving:
            self._timer.start(milliseconds)
        else:
            self._timer.cancel()
