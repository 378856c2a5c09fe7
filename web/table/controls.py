"""Draws everything around the cards, and keeps the focus on a button that works."""

from pyscript import document, window

from blackjack.analysis.advice import Advice
from blackjack.app.table.animation import TIME_SCALES
from blackjack.app.table.screen import Screen
from web.dom import Timer, by_id, listen, page, root
from web.table import render
from web.table.odds_bars import odds_figures
from web.table.painter import forget, paint
from web.table.voice import say, speak


def _unfolded(screen: Screen) -> Advice | None:
    """The advice whose figures are in view."""
    return screen.coaching.advice if screen.status.settings.odds else None


class Controls:
    def __init__(self) -> None:
        self._last: Screen | None = None
        self._last_still: Screen | None = None
        self._rest_timer, self._is_resting = Timer(self._wake), False
        self._is_moving = False
        listen(window, "blackjack:rest", self._rest)

    def draw_at_once(self, screen: Screen) -> None:
        last, self._last = self._last, screen
        if screen is last:
            return
        paint(render.at_once(screen))
        settings = screen.status.settings
        if not last or last.status.settings.pace != settings.pace:
            root.style.setProperty("--pace", TIME_SCALES[settings.pace])
        if settings.sound and not (last and last.status.settings.sound):
            page.sound.turnOn()
        if last and last.mode != screen.mode:
            paint({"tally-text": {"text": "\N{NO-BREAK SPACE}"}})
        say(*screen.news_since(last))
        self._draw_advice(screen, last)

    def _draw_advice(self, screen: Screen, last: Screen | None) -> None:
        advice, is_lesson = _unfolded(screen), bool(screen.coaching.lesson)
        is_going = last and last.coaching.advice and not screen.coaching.advice
        if is_going and by_id("advice").contains(document.activeElement):
            by_id("next" if by_id("hit").hidden else "hit").focus()
        paint(render.advice(screen))
        if advice != (last and _unfolded(last)):
            by_id("odds").replaceChildren(*odds_figures(advice, is_lesson) if advice else [])

    def draw_moving(self, screen: Screen) -> None:
        self._is_moving, focused = True, document.activeElement.id
        paint(render.while_moving(screen))
        if focused in ("summary-action", "rules", "review"):  # which have gone
            by_id("hit").focus()

    def draw_still(self, screen: Screen) -> None:
        self.draw_at_once(screen)
        last, self._last_still = self._last_still, screen
        self._is_moving, focused = False, document.activeElement.id
        paint(render.when_still(screen, self._is_resting))
        lesson = screen.coaching.lesson
        is_new_lesson = lesson and not (last and last.coaching.lesson == lesson)
        if render.is_off(focused, screen) or is_new_lesson:
            by_id(render.main_button(screen)).focus()
        speak()

    def forget(self) -> None:
        self._last = None
        forget()

    def take_focus(self) -> None:
        """Focus the table's main button, after something elsewhere has handed over to it."""
        still = None if self._is_moving else self._last
        by_id(render.main_button(still) if still else "hit").focus()

    def _rest(self, _: object) -> None:
        """Dim the moves for as long as the boot script would drop a click on one."""
        self._is_resting = True
        self._rest_timer.start(page.burstGap)
        self._redraw()

    def _wake(self) -> None:
        self._is_resting = False
        self._redraw()

    def _redraw(self) -> None:
        if self._last and not self._is_moving:
            self.draw_still(self._last)
