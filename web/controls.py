"""Draws everything around the cards: the buttons, the tally and the page's state."""

from pyscript import document

from blackjack.play.sitting import Session
from blackjack.record.daily_seeds import ROUNDS
from blackjack.text.table import signed
from web.dom import Timer, by_id, fill, root
from web.inputs import MOVES
from web.table import PACES

_TALLY_TITLES = {
    "leave": "Practice, not recorded",
    "open:daily": "Daily ten",
    "open:record": "Your record",
}
_REST = 300  # milliseconds after a click: longer than the gap in a double tap


class Controls:
    def __init__(self) -> None:
        self._buttons = {name: by_id(name) for name in (*MOVES, "hint", "review")}
        self.allowed: set[str] = set()
        self._resting = False
        self._rest_timer = Timer(self._wake)

    def rest(self) -> None:
        """Take no move from a button for a moment, even at instant pace."""
        self._resting = True
        self._rest_timer.start(_REST)
        self._draw_buttons()

    def _wake(self) -> None:
        self._resting = False
        self._draw_buttons()

    def draw_moving(self, session: Session) -> None:
        """While cards move. Nothing here may tell how the round will end."""
        self.allowed = set()
        fill(root, data_state="dealer")
        view = session.view
        if not view or view.stood or not view.moves:
            fill(by_id("moves"), data_turn="dealer")
        intent = _tally_intent(session)
        if by_id("tally").getAttribute("data-do") != intent:
            self._draw_tally(intent, "\N{NO-BREAK SPACE}")
        self._draw_rules(session, locked=True)
        self._draw_buttons()

    def draw_still(self, session: Session) -> None:
        live = session.is_live
        self.allowed = {"hit", "stand"} if live else {"deal"}
        if session.may_hint:
            self.allowed.add("hint")
        over = session.play is not None and not live
        if over:
            self.allowed.add("review")

        focused = document.activeElement.id
        self._buttons["hint"].hidden, self._buttons["review"].hidden = over, not over
        fill(by_id("moves"), data_turn="choose" if live else "deal")
        self._draw_buttons()
        self._draw_rules(session, locked=live)
        self._draw_tally(_tally_intent(session), _tally_text(session))
        if focused in self._buttons and focused not in self.allowed:
            self.focus()

        by_id("saving").hidden = session.shelf.is_saving
        root.style.setProperty("--pace", PACES[session.settings.pace])
        state = "player" if live else "over" if over else "ready"
        fill(root, data_keys="on" if session.settings.keys else "off", data_state=state)

    def focus(self) -> None:
        self._buttons["hit" if "hit" in self.allowed else "deal"].focus()

    def _draw_buttons(self) -> None:
        # aria-disabled, not disabled, so that a button keeps the focus.
        for name, button in self._buttons.items():
            off = name not in self.allowed or (self._resting and name in MOVES)
            button.setAttribute("aria-disabled", "true" if off else "false")

    def _draw_rules(self, session: Session, locked: bool) -> None:
        select = by_id("rules")
        if locked and document.activeElement == select:
            self.focus()
        select.value, select.disabled = session.rules.name, locked
        fill(select, title="Finish the round to change the rules" if locked else None)
        fill(root, data_rules=session.rules.name)

    def _draw_tally(self, intent: str, text: str) -> None:
        by_id("tally-title").textContent = _TALLY_TITLES[intent]
        by_id("tally-text").textContent = text
        fill(by_id("tally"), data_do=intent)


def _tally_intent(session: Session) -> str:
    if session.is_practice:
        return "leave"
    return "open:daily" if session.daily_day else "open:record"


def _tally_text(session: Session) -> str:
    if session.is_practice:
        return "Back to your round" if session.waiting() else "Leave practice"
    if day := session.daily_day:
        daily = session.ledger.daily(day)
        number = len(daily.moves) + (session.is_live or not session.play)
        place = "Finished" if daily.is_finished else f"{number} of {ROUNDS}"
        return f"{place} · Score {signed(daily.score)}"
    totals = session.ledger.totals[session.rules.name]
    if not totals.rounds:
        return "No rounds yet"
    return f"Won {totals.wins:,} · Lost {totals.losses:,} · Push {totals.pushes:,}"
