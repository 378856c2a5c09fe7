"""The animation of a settled round, a frame at a time. No total or result runs ahead of its card.

Each event takes two frames: it begins, and then it lands.
"""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.app.table.screen import Screen
from blackjack.game.cards import Card
from blackjack.game.hand import Hand
from blackjack.game.outcome import Ending, Result
from blackjack.game.rules import CLASSIC, Rules
from blackjack.game.view import View
from blackjack.language import tr
from blackjack.text import round_words as words
from blackjack.text.events import Event, Step, events
from blackjack.text.round_words import announce

TIME_SCALES = {"relaxed": 1.6, "normal": 1.0, "instant": 0.0}  # by pace

# Milliseconds at normal pace: until a step has landed, and then until the next begins.
# The page's animation of a card must end just before it lands.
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
_SOUNDS = dict.fromkeys(_TIMES, "card") | {Step.REVEAL: "turn", Step.PEEK: "", Step.STAND: ""}
_HOLD = 450  # a drill's cards stay this long beside their tick


class Seat(NamedTuple):
    """One side of the table: its cards, and what stands beside them."""

    cards: tuple[Card | None, ...] = ()  # None is the face-down card
    score: str = ""
    note: str = ""
    mark: str | None = None  # "bust" or "winner"

    def counted(self, hand: Hand, has_won: bool) -> "Seat":
        mark = "winner" if has_won else "bust" if hand.is_bust else None
        return Seat(self.cards, str(hand.total) if len(hand) > 1 else "?", words.note(hand), mark)


class Scene(NamedTuple):
    """The table as it looks at one moment."""

    rules: Rules = CLASSIC  # they say how a card is drawn
    player: Seat = Seat()
    dealer: Seat = Seat()
    is_peeking: bool = False
    ending: Ending | None = None
    headline: str = ""
    reason: str = ""


class Frame(NamedTuple):
    """A scene, with what is heard then and how long it stays."""

    scene: Scene
    says: str  # to a screen reader, and only in the last frame
    sounds: list[str]  # each once, however many cards come at once
    wait: float  # milliseconds until the next frame, or 0 after the last
    clears_table: bool  # the cards that lay there were another round's


class Animation:
    """Follows the screens of a session, and shows only what is new in each."""

    def __init__(self) -> None:
        self._view: View | None = None
        self._narration = self._unspoken = ""
        self._timeline: list[Event] | None = None  # None before the first frame
        self._frames = 0
        self._announced = 0  # events that a screen reader has heard
        self._sounds: list[str] = []  # for the next frame
        self._is_silent = True
        self.pace = 0.0

    def has_changed(self, screen: Screen) -> bool:
        is_same = (screen.view, screen.table.narration) == (self._view, self._narration)
        return self._timeline is None or not is_same

    def start(self, screen: Screen, at_once: bool = False) -> float:
        """Start on a new screen, and say how long the last cards stay before its first frame."""
        settings, coaching = screen.status.settings, screen.coaching
        pace = 0.0 if at_once else TIME_SCALES[settings.pace]
        self._view = screen.view
        self._narration = self._unspoken = screen.table.narration
        self._is_silent = at_once or not settings.sound
        self._sounds = ["mistake"] if coaching.has_just_erred else []
        self.pace = 0.0 if self._narration else pace
        return _HOLD * pace if self._narration and coaching.verdict and not coaching.lesson else 0

    def hurry(self) -> None:
        """The next frame will be the last."""
        self.pace = 0.0

    def next_frame(self) -> Frame:
        """The next frame to show. Those that take no time are passed over."""
        view = self._view
        timeline = events(view) if view else []
        is_new = self._timeline is None or timeline[: len(self._timeline)] != self._timeline
        self._timeline = timeline
        if is_new:
            self._frames = self._announced = 0
        says, wait = "", 0.0
        while view and self._frames < 2 * len(timeline) and not wait:
            number, lands = divmod(self._frames, 2)
            self._frames += 1
            step = timeline[number].step
            wait = _TIMES[step][lands] * self.pace
            if not lands:
                self._sounds.append(
                    view.result.value if view.result and step is Step.END else _SOUNDS[step]
                )
        if self._frames == 2 * len(timeline):
            says = self._unspoken
            if view and not self._narration:
                says = announce(timeline[self._announced :], view)
            self._announced, self._unspoken, wait = len(timeline), "", 0
        sounds = [] if self._is_silent else list(filter(None, dict.fromkeys(self._sounds)))
        self._sounds = []
        return Frame(scene_after(self._frames, view, timeline), says, sounds, wait, is_new)


def last_scene(view: View | None) -> Scene:
    timeline = events(view) if view else []
    return scene_after(2 * len(timeline), view, timeline)


def scene_after(frames: int, view: View | None, timeline: Sequence[Event]) -> Scene:
    """The scene after so many frames. Cards show as they begin to move, and count once landed."""
    if not (view and frames):
        return Scene()
    latest, landed = timeline[(frames - 1) // 2], timeline[: frames // 2]
    player, dealer = Seat(latest.player.cards), Seat(latest.dealer.cards)
    if len(dealer.cards) == 1 and latest.step is not Step.UP_CARD:
        dealer = Seat((*dealer.cards, None))
    steps = {event.step for event in landed}
    if Step.HOLE_CARD not in steps:
        return Scene(view.rules, player, dealer)

    ending = view.ending if Step.END in steps else None
    result, is_revealed = ending and ending.result, Step.REVEAL in steps
    player = player.counted(landed[-1].player, result is Result.WIN)
    dealer = dealer.counted(landed[-1].dealer, result is Result.LOSE and is_revealed)
    if latest.step is Step.PEEK and Step.PEEK not in steps:
        return Scene(view.rules, player, dealer._replace(note=tr(words.PEEKING)), is_peeking=True)
    if Step.PEEK in steps and not is_revealed and view.ending is not Ending.DEALER_BLACKJACK:
        dealer = dealer._replace(note=tr(words.NO_BLACKJACK))
    if ending:
        headline, reason = words.headline(ending), words.reason(view)
        return Scene(view.rules, player, dealer, False, ending, headline, reason)
    return Scene(view.rules, player, dealer)
