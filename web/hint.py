"""The hint on the table, and the solver's work, done in short spells while nothing moves."""

from collections.abc import Callable
from time import perf_counter

from blackjack.analysis.solver import think
from blackjack.game.view import Move, View
from blackjack.play.grading import grade_rounds
from blackjack.play.sitting import Session
from blackjack.text.coach import Advice, percent
from web.dom import Node, by_id, el
from web.voice import say

_SPELL = 0.004  # seconds: a press that comes meanwhile is still handled within its frame


class Hint:
    def __init__(self, session: Session, on_overtaken: Callable[[], None]) -> None:
        self._session = session
        self._on_overtaken = on_overtaken
        self._shown: View | None = None

    @property
    def _is_wanted(self) -> bool:
        session = self._session
        asked = session.play is not None and session.play.is_hinted
        return session.may_hint and (asked or session.settings.hints)

    def hide(self) -> None:
        self._draw(None)

    def ask(self) -> None:
        """Show the hint, or read it out again, as soon as `work` has it."""
        self._shown = None
        self._draw(el("p", "Working out the odds…"))
        self._note()

    def _note(self) -> bool:
        """Record that the hint was seen. False if another tab had already moved on."""
        view = self._session.view
        self._session.note_hint()
        if self._session.view != view:
            self._on_overtaken()
        return self._session.view == view

    def work(self) -> bool:
        """One spell of solving and grading. False if there is more to do."""
        if self._shown and not self._is_wanted:
            self.hide()
        deadline = perf_counter() + _SPELL

        def out_of_time() -> bool:
            return perf_counter() > deadline

        return self._solve(out_of_time) and grade_rounds(self._session.ledger, out_of_time)

    def _solve(self, out_of_time: Callable[[], bool]) -> bool:
        """Even with no hint wanted: then Hint, Review and the grades find the answer waiting."""
        view = self._session.view
        if view is None or view.is_over or view == self._shown:
            return True
        odds = think(view, out_of_time)
        if odds and self._is_wanted and self._note():
            advice = Advice(view, odds)
            self._draw(el("div", odds_bars(advice), el("p", advice.why)))
            self._shown = view
            say(str(advice))
        return odds is not None

    def _draw(self, content: Node | None) -> None:
        panel = by_id("advice")
        panel.hidden = content is None
        by_id("centre").classList.toggle("advising", content is not None)
        if content is None:
            self._shown = None
            panel.replaceChildren()
        else:
            panel.replaceChildren(content)


def odds_bars(advice: Advice) -> Node:
    """Hit and Stand side by side."""
    sides = el("div", class_="sides")
    for move, chances in ((Move.HIT, advice.odds.hit), (Move.STAND, advice.odds.stand)):
        better = move is advice.odds.best
        tag = ("✓ barely" if advice.is_near_tie else "✓ better") if better else ""
        title = el("b", el("span", f"{move.value.title()} "), el("span", tag))
        side = el("div", title, class_="side better" if better else "side")
        for name, chance in chances._asdict().items():
            bar = el("div", class_=f"bar {name}")
            bar.style.setProperty("--share", f"{chance:.4f}")
            side.append(el("span", name.title()), bar, el("span", percent(chance), class_="share"))
        sides.append(side)
    return sides
