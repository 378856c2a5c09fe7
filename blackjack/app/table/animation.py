"""The animation of a settled round, a frame at a time.

Each event takes two frames: its card begins to move, and then it lands. A total or a result is
shown only after the card that it depends on has landed.
"""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.app.table.screen import Screen
from blackjack.game.cards import Card
from blackjack.game.hand import Hand
from blackjack.game.outcome import Ending, Result
from blackjack.game.rules import CLASSIC, Rules
from blackjack.game.view import View
from blackjack.language import joined, tr
from blackjack.text import round_words as words
from blackjack.text.events import Event, Step, events

TIME_SCALES = {"relaxed": 1.6, "normal": 1.0, "instant": 0.0}  # by pace


class _Timing(NamedTuple):
    """Times are in milliseconds at normal pace."""

    until_landed: int  # the card's animation in cards.css must end just before this
    until_next: int
    sound: str = ""


_TIMINGS = {
    Step.PLAYER_CARD: _Timing(150, 0, "card"),
    Step.UP_CARD: _Timing(150, 0, "card"),
    Step.HOLE_CARD: _Timing(330, 100, "card"),
    Step.PEEK: _Timing(520, 0),
    Step.HIT: _Timing(330, 200, "card"),
    Step.STAND: _Timing(0, 0),
    Step.REVEAL: _Timing(400, 300, "turn"),
    Step.DEALER_HIT: _Timing(330, 350, "card"),
    Step.END: _Timing(0, 0),
}
_HOLD = 450  # after a right answer in a drill, its cards stay this long beside the tick
_SHORTEST_HOLD = 300  # even at Instant pace, or the tick would never be seen


class Seat(NamedTuple):
    """One side of the table: its cards, and what stands beside them."""

    cards: tuple[Card | None, ...] = ()  # None is the face-down card
    score: str = ""
    note: str = ""
    mark: str | None = None  # "bust" or "winner"

    def with_total(self, hand: Hand, has_won: bool) -> "Seat":
        score = str(hand.total) if len(hand) > 1 else "?"
        mark = None
        if has_won:
            mark = "winner"
        elif hand.is_bust:
            mark = "bust"
        return Seat(self.cards, score, words.note(hand), mark)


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
    wait: float = 0  # milliseconds until the next frame, or 0 after the last
    says: str = ""  # to a screen reader, and only in the last frame
    sounds: tuple[str, ...] = ()  # each once, however many cards come at once
    clears_table: bool = False  # the cards that lay there were another round's
    slides: bool = False  # new cards slide into place


class Animation:
    """Follows the screens of a session, and shows only what is new in each."""

    def __init__(self) -> None:
        self._screen: Screen | None = None
        self._pace = 0.0
        self._hold = 0.0
        self._has_sound = False
        self._sounds: list[str] = []  # for the next frame
        self._scene = Scene()  # of the last frame
        self._timeline: list[Event] | None = None  # of the last frame
        self._frames_shown = 0
        self._events_announced = 0

    def has_changed(self, screen: Screen) -> bool:
        if self._screen is None:
            return True
        last = self._screen.table
        table = screen.table
        return table.view != last.view or table.narration != last.narration

    def start(self, screen: Screen, skip_animation: bool = False) -> None:
        settings = screen.status.settings
        pace = 0.0 if skip_animation else TIME_SCALES[settings.pace]
        shows_tick = screen.has_earlier_verdict and not skip_animation
        self._screen = screen
        self._pace = 0.0 if screen.is_drill else pace
        self._hold = max(_HOLD * pace, _SHORTEST_HOLD) if shows_tick else 0.0
        self._has_sound = settings.sound and not skip_animation
        self._sounds = ["mistake"] if screen.coaching.has_just_erred else []

    def next_frame(self) -> Frame:
        """The next frame to show. Frames that take no time are skipped."""
        assert self._screen
        if self._hold:
            wait = self._hold
            self._hold = 0.0
            return Frame(self._scene, wait)

        view = self._screen.view
        timeline = events(view) if view else []
        is_new_round = self._timeline is None or timeline[: len(self._timeline)] != self._timeline
        self._timeline = timeline
        if is_new_round:
            self._frames_shown = 0
            self._events_announced = 0

        wait = 0.0
        while view and self._frames_shown < 2 * len(timeline) and not wait:
            wait = self._advance(view, timeline)
        says = ""
        if self._frames_shown == 2 * len(timeline):
            wait = 0.0
            says = self._screen.table.narration
            if view and not says:
                says = words.announce(timeline[self._events_announced :], view)
                says = joined(says, self._screen.match_news)
            self._events_announced = len(timeline)

        sounds = tuple(dict.fromkeys(self._sounds)) if self._has_sound else ()
        self._sounds = []
        self._scene = _scene_after(self._frames_shown, self._screen, timeline)
        return Frame(self._scene, wait, says, sounds, is_new_round, slides=self._pace > 0)

    def _advance(self, view: View, timeline: list[Event]) -> float:
        """Move on by one frame, and return how long it stays."""
        number, is_landing = divmod(self._frames_shown, 2)
        self._frames_shown += 1
        step = timeline[number].step
        timing = _TIMINGS[step]
        if is_landing:
            return timing.until_next * self._pace
        if step is Step.END and view.result:
            self._sounds.append(view.result.value)
        elif timing.sound:
            self._sounds.append(timing.sound)
        return timing.until_landed * self._pace


def _scene_after(frames: int, screen: Screen, timeline: Sequence[Event]) -> Scene:
    """The scene after so many frames. Cards show as they begin to move, and count once landed."""
    view = screen.view
    if not (view and frames):
        return Scene()
    latest = timeline[(frames - 1) // 2]
    landed = timeline[: frames // 2]
    steps_landed = {event.step for event in landed}

    player = Seat(latest.player.cards)
    dealer = Seat(latest.dealer.cards)
    if len(dealer.cards) == 1 and latest.step is not Step.UP_CARD:
        dealer = Seat((*dealer.cards, None))
    if Step.HOLE_CARD not in steps_landed:
        return Scene(view.rules, player, dealer)

    ending = view.ending if Step.END in steps_landed else None
    result = ending.result if ending else None
    is_revealed = Step.REVEAL in steps_landed
    player = player.with_total(landed[-1].player, has_won=result is Result.WIN)
    dealer = dealer.with_total(landed[-1].dealer, has_won=result is Result.LOSE and is_revealed)

    has_peeked = Step.PEEK in steps_landed
    if latest.step is Step.PEEK and not has_peeked:
        return Scene(view.rules, player, dealer._replace(note=tr(words.PEEKING)), is_peeking=True)
    if has_peeked and not is_revealed and view.ending is not Ending.DEALER_BLACKJACK:
        dealer = dealer._replace(note=tr(words.NO_BLACKJACK))

    scene = Scene(view.rules, player, dealer)
    if ending is None:
        return scene
    return scene._replace(ending=ending, headline=screen.headline, reason=words.reason(view))
