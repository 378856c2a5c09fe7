"""Draws a screen. The round is already settled and saved, so the animation cannot affect it."""

from collections.abc import Callable

from pyscript import document

from blackjack.app.table.animation import TIME_SCALES, Animation
from blackjack.app.table.screen import Screen
from web.dom import Timer, by_id, page, root
from web.table import render
from web.table.buttons import Buttons
from web.table.cards import HandDisplay
from web.table.odds_bars import odds_figures
from web.table.painter import paint
from web.table.voice import Voice

_AFTER_PAINTING = 20  # milliseconds


class Table:
    """Shows what is new in each screen: the cards a frame at a time, and then everything else."""

    def __init__(self, buttons: Buttons, on_rest: Callable[[], None]) -> None:
        """`on_rest` is called once the player can see the whole of a screen."""
        self._buttons = buttons
        self._on_rest = on_rest
        self._player = HandDisplay("player-hand")
        self._dealer = HandDisplay("dealer-hand")
        self._voice = Voice()
        self._animation = Animation()
        self._frame_timer = Timer(self._next_frame)
        self._rest_timer = Timer(self._rest)
        self._screen: Screen | None = None  # the latest
        self._last_still: Screen | None = None  # the latest that was drawn with its cards still
        self._is_moving = False

    def draw(self, screen: Screen, says: str = "", skip_animation: bool = False) -> None:
        last = self._screen
        self._screen = screen
        has_new_cards = self._animation.has_changed(screen)
        if has_new_cards:
            self._voice.clear()  # what it said, or had yet to say, was about the old cards
        self._voice.add(says, *screen.news_since(last))
        self._apply_settings(screen, last)
        paint(render.at_once(screen))
        if has_new_cards:
            self._animation.start(screen, skip_animation)
            self._draw_cards()
        self._draw_controls()

    def redraw(self, screen: Screen) -> None:
        """Draw everything again, as is needed in a new language."""
        self._animation = Animation()
        self._last_still = None
        self.draw(screen, skip_animation=True)
        self._voice.clear()

    def restore_focus(self) -> None:
        """Give the focus to the main button, if the control that had it is gone or disabled."""
        focused = document.activeElement
        if focused.matches("body, :disabled") or not focused.getClientRects().length:
            self._focus_main_button()

    def _next_frame(self) -> None:
        self._draw_cards()
        if not self._is_moving:
            self._draw_controls()

    def _draw_cards(self) -> None:
        frame = self._animation.next_frame()
        scene = frame.scene
        if frame.clears_table:
            self._player.clear()
            self._dealer.clear()
        self._player.show(scene.player.cards, scene.rules, frame.slides)
        self._dealer.show(scene.dealer.cards, scene.rules, frame.slides)
        if scene.is_peeking:
            self._dealer.peek()
        paint(render.totals(scene))
        self._voice.add(frame.says)
        if frame.sounds:
            page.sound.play(" ".join(frame.sounds))

        self._is_moving = frame.wait > 0
        if self._is_moving:
            self._frame_timer.start(frame.wait)
        else:
            self._frame_timer.cancel()

    def _draw_controls(self) -> None:
        screen = self._screen
        last = self._last_still
        assert screen
        self._buttons.allow(render.allowed_buttons(screen, self._buttons.actions, self._is_moving))
        if self._is_moving:
            self._rest_timer.cancel()
            paint(render.while_moving(screen))
            self.restore_focus()
            return

        self._last_still = screen
        paint(render.when_still(screen, self._buttons.actions))
        self._draw_odds(screen, last)
        if last and last.mode != screen.mode:
            self._focus_main_button()
        elif last:  # a page that has just loaded leaves the focus at its top
            self.restore_focus()
        self._voice.speak()
        self._rest_timer.start(_AFTER_PAINTING)

    def _draw_odds(self, screen: Screen, last: Screen | None) -> None:
        advice = render.unfolded_advice(screen)
        if last is None or advice != render.unfolded_advice(last):
            figures = odds_figures(advice, bool(screen.coaching.lesson)) if advice else []
            by_id("odds").replaceChildren(*figures)

    def _focus_main_button(self) -> None:
        assert self._screen
        by_id("hit" if self._is_moving else render.main_button(self._screen)).focus()

    def _apply_settings(self, screen: Screen, last: Screen | None) -> None:
        settings = screen.status.settings
        if last and last.status.settings == settings:
            return
        root.style.setProperty("--pace", TIME_SCALES[settings.pace])
        if settings.sound:
            page.sound.turnOn()

    def _rest(self) -> None:
        self._player.measure_offset_from(by_id("deck"))
        self._dealer.measure_offset_from(by_id("deck"))
        self._on_rest()
