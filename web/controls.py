"""Draws everything around the cards, and keeps the focus on a button that works."""

from pyscript import document

from blackjack.play.screen import Screen
from web import look
from web.dom import by_id, el, root
from web.odds_bars import advice_bars
from web.painter import Painter
from web.voice import say

_PASSING = ("summary-action", "rules")  # these can go, or be turned off, under the focus too


class Controls:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._last: Screen | None = None
        self._last_still: Screen | None = None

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
            self.take_focus()
        self._painter.paint(look.while_moving(screen))

    def draw_still(self, screen: Screen, is_resting: bool) -> None:
        last, self._last_still = self._last_still, screen
        focused = document.activeElement.id
        self._painter.paint(look.when_still(screen, is_resting))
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
        """After something elsewhere has handed over to the table. `draw_still` may move it on."""
        by_id("hit").focus()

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
