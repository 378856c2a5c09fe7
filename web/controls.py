"""Draws everything around the cards, and keeps the focus on a button that works."""

from pyscript import document

from blackjack.play.screen import Screen
from web import look
from web.dom import Timer, by_id, el, page, root
from web.odds_bars import advice_bars
from web.painter import Painter
from web.voice import say

_PASSING = ("summary-action", "rules")  # these can go, or be turned off, under the focus too


class Controls:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._last: Screen | None = None
        self._last_still: Screen | None = None
        self._is_moving = self._is_resting = False
        self._rest_timer = Timer(self._wake)

    def draw_at_once(self, screen: Screen) -> None:
        last, self._last = self._last, screen
        self._painter.paint(look.at_once(screen))
        if not last or last.settings.pace != screen.settings.pace:
            root.style.setProperty("--pace", look.PACES[screen.settings.pace])
        if last and last.mode != screen.mode:
            self._painter.paint({"tally-text": {"text": "\N{NO-BREAK SPACE}"}})
        if screen.notice and not (last and last.notice == screen.notice):
            say(screen.notice.text)
        if screen.verdict and last and last.verdict != screen.verdict:
            say(screen.verdict.line)
        if not last or (last.advice, last.hint_is_asked) != (screen.advice, screen.hint_is_asked):
            self._draw_advice(screen)

    def draw_moving(self, screen: Screen) -> None:
        if document.activeElement.id in (*_PASSING, "review"):
            by_id("hit").focus()
        self._is_moving = True
        self._painter.paint(look.while_moving(screen))

    def draw_still(self, screen: Screen) -> None:
        self._is_moving = False
        last, self._last_still = self._last_still, screen
        focused = document.activeElement.id
        self._painter.paint(look.when_still(screen, self._is_resting))
        if screen.tip and not (last and last.tip == screen.tip):
            say(screen.tip)
        is_useless = {
            **{id: intent not in screen.allowed for id, intent in look.BUTTONS.items()},
            "summary-action": not screen.summary,
            "rules": not screen.may_choose_rules,
        }
        is_new_lesson = screen.lesson and not (last and last.lesson == screen.lesson)
        if is_useless.get(focused) or is_new_lesson:
            by_id(_main_button(screen)).focus()

    def take_focus(self) -> None:
        """After something elsewhere has handed over to the table."""
        by_id("hit").focus()
        self._redraw()  # which moves it on if Hit is off

    def selector_was_changed(self) -> None:
        self._painter.forget("rules", "value")

    def rest(self) -> None:
        """The boot script takes no move just after a click, so the buttons say so."""
        self._is_resting = True
        self._rest_timer.start(page.burstGap)
        self._redraw()

    def _wake(self) -> None:
        self._is_resting = False
        self._redraw()

    def _redraw(self) -> None:
        if self._last_still and not self._is_moving:
            self.draw_still(self._last_still)

    def _draw_advice(self, screen: Screen) -> None:
        panel, advice = by_id("advice"), screen.advice
        panel.hidden = not (advice or screen.hint_is_asked)
        if advice:
            panel.replaceChildren(advice_bars(advice), el("p", screen.lesson or advice.why))
            say("" if screen.lesson else str(advice))
        else:
            panel.replaceChildren(el("p", "Working out the odds…" if screen.hint_is_asked else ""))


def _main_button(screen: Screen) -> str:
    if screen.summary:
        return "summary-action"
    return next(id for id in ("hit", "next", "deal") if look.BUTTONS[id] in screen.allowed)
