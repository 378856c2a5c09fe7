"""The controller: an intent comes in, the session changes and saves, and the view is drawn."""

from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from pyscript import document, window

from blackjack.errors import IllegalMoveError, LinkError, SaveError
from blackjack.game.round import Round
from blackjack.game.rules import RULE_SETS
from blackjack.game.view import Move
from blackjack.play.sitting import Session
from blackjack.saving.storage import PREFIX, Shelf
from blackjack.text import table as wording
from web import voice
from web.controls import Controls
from web.dom import Node, Timer, by_id, fill, halt, listen, page, root
from web.inputs import Inputs
from web.storage import LocalStorage, today
from web.table import PACES, Table

if TYPE_CHECKING:
    from web.hint import Hint
    from web.panels.panel import Panel

_SCORE_DELAY = 1600  # milliseconds to take in the last result of a daily ten


class App:
    def __init__(self) -> None:
        self.session = Session(Shelf(LocalStorage.open()), today)
        self.panels: list[Panel] = []  # the open dialogs, top last
        self._controls = Controls()
        self._table = Table(on_still=self._still)
        self._inputs = Inputs(self.do, on_click=self._controls.rest)
        self._reload_timer = Timer(self._take_in_other_tabs)
        self._score_timer = Timer(lambda: self.do("open:daily"))
        self._think_timer = Timer(self._think)
        self._score_is_due = False
        self._was_saving = True

    @cached_property
    def _hint(self) -> "Hint":
        from web.hint import Hint  # with the solver behind it, so not until the table is up

        return Hint(self.session, on_overtaken=self.show)

    def start(self) -> None:
        listen(document, "change", self._changed)
        listen(document, "input", self._edited)
        listen(document, "submit", self._submitted)
        listen(document, "close", self._dialog_closed)
        listen(document, "visibilitychange", lambda _: self._reload_timer.start())
        listen(window, "storage", self._storage_changed)
        listen(window, "hashchange", lambda _: self._follow_link())
        listen(window, "blackjack:update", lambda _: self._update_if_idle())

        if page.earlyRules and not self.session.is_live:
            self.session.choose_rules(RULE_SETS[page.earlyRules])
        if window.location.hash:
            self._follow_link()
        else:
            self.show(at_once=True)
        page.started()
        if page.early:
            key_deals = page.early == "deal-key" and self.session.settings.keys
            self.do("deal" if key_deals else page.early)

    def do(self, intent: str) -> None:
        try:
            self._do(*intent.split(":"))
        except SaveError:
            # An old round, read only now, does not replay: find it and set it aside.
            self.session.ledger.record(replay=True)
            self.close_panels()
            self.show()
        except IllegalMoveError as error:
            # A dialog that was drawn before another tab moved on.
            self.close_panels()
            voice.notify(str(error), "OK", "dismiss")

    def _do(self, intent: str, detail: str = "") -> None:
        allowed = intent in self._controls.allowed
        match intent:
            case "deal" if allowed:
                self._deal()
            case "hit" | "stand" if allowed:
                self.session.move(Move(intent))
                self._score_is_due = bool(self.session.daily_day)
                self.show()
            case "hint" if allowed:
                self._hint.ask()
                self._think()
            case "hint" if self.session.is_live and self.session.daily_day:
                voice.say("There are no hints in the daily ten.")
            case "read":
                self._table.hurry()
                voice.say(wording.read_table(self.session.view))
            case "open":
                self._table.hurry()
                self._score_timer.cancel()
                self._score_is_due = False
                import_module(f"web.panels.{detail}").show(self)
            case "panel" if self.panels:
                self.panels[-1].act(int(detail))
            case "leave":
                self.session.leave()
                self.show(at_once=True, anew=True)
                self._controls.focus()
            case "ordinary":
                voice.dismiss()
                self.do("deal")
            case "dismiss":
                voice.dismiss()
                self._report_on_saving()
            case "reload":
                window.location.reload()

    def _deal(self) -> None:
        if self._score_is_due:
            self.do("open:daily")
        elif not self._update(then="deal"):
            voice.dismiss(only_if_intent="ordinary")
            self.session.deal()
            self._score_is_due = bool(self.session.daily_day)
            self.show(anew=True)

    def practise(self, round: Round, from_link: bool = False) -> None:
        if not from_link:
            _drop_link()
        self.close_panels()
        self.session.practise(round)
        voice.say("Practice round.")
        self.show(anew=True)

    def start_daily(self, day: str) -> None:
        self.close_panels()
        self.session.start_daily(day)
        self._score_is_due = True
        self.show(anew=True)
        self._controls.focus()

    def show(self, at_once: bool = False, anew: bool = False) -> None:
        """Bring the page up to date with the session."""
        self._think_timer.cancel()
        if not by_id("advice").hidden:
            self._hint.hide()
        if anew:
            self._table.clear()
        self._table.show(self.session.view, 0 if at_once else PACES[self.session.settings.pace])
        if self._table.is_moving:
            self._controls.draw_moving(self.session)

    def _still(self) -> None:
        session = self.session
        session.result_seen()
        self._inputs.keys_are_on = session.settings.keys
        self._controls.draw_still(session)
        self._think_timer.start()
        if not (session.is_practice and session.is_live):
            _drop_link()
        day = session.daily_day if self._score_is_due else None
        self._score_is_due = bool(day and session.ledger.daily(day).is_finished)
        if self._score_is_due:
            self._score_timer.start(_SCORE_DELAY)
        self._report_on_saving()

    def _think(self) -> None:
        if not self._table.is_moving and not self._hint.work():
            self._think_timer.start()

    def redraw(self) -> None:
        """After a change that moves no card."""
        if not self._table.is_moving:
            self._still()

    def _report_on_saving(self) -> None:
        shelf = self.session.shelf
        if voice.has_notice():
            return  # one at a time: this is called again
        if shelf.has_let_go and self._was_saving:
            text = "Not saving: a newer release has taken over your record in another tab."
            voice.notify(text, "Reload", "reload")
        elif shelf.problem:
            text = "A save could not be read, so it is set aside untouched. You can play on."
            voice.notify(f"{text} {shelf.problem}", "Download it", "open:data")
        elif self._was_saving and not shelf.is_saving:
            text = "Not saving: the browser's storage is full or blocked. You can play on."
            voice.notify(text, "Export", "open:data")
        shelf.problem, self._was_saving = None, shelf.is_saving

    def _follow_link(self) -> None:
        from blackjack.text.links import Link  # with urllib behind it, so only when there is a link

        self.close_panels()
        voice.dismiss(only_if_intent="ordinary")
        if self.session.is_practice:
            self.session.leave()
        try:
            link = Link.read(window.location.hash) if window.location.hash else None
        except LinkError as error:
            link = None
            voice.notify(f"This link cannot be dealt. {error}", "Play an ordinary game", "ordinary")
        if link and link.deck:
            self.practise(Round.deal(link.rules, link.deck), from_link=True)
            return
        if link and self.session.is_live:
            self.session.change(rules=link.rules.name)
            voice.notify(f"The rules will be {link.rules.name} after this round.", "OK", "dismiss")
        elif link:
            self.session.choose_rules(link.rules)
        self.show(at_once=True)

    def _changed(self, event: Node) -> None:
        if event.target.id == "rules":
            if "deal" in self._controls.allowed:
                self.session.choose_rules(RULE_SETS[event.target.value])
            self.show()
        elif intent := event.target.getAttribute("data-do"):
            self.do(intent)

    def _edited(self, _: Node) -> None:
        if self.panels:
            self.panels[-1].edited()

    def _submitted(self, event: Node) -> None:
        event.preventDefault()
        self.do(event.target.getAttribute("data-submit"))

    def _storage_changed(self, event: Node) -> None:
        if not event.key or event.key.startswith(PREFIX):
            self._reload_timer.start(20)  # once, after a burst

    def _take_in_other_tabs(self) -> None:
        before = self.session.view
        self.session.reload()
        if self.session.view == before:
            self.redraw()
        else:
            self.show()

    def close_panels(self) -> None:
        while self.panels:
            self.panels[-1].close()
        by_id("help-dialog").close()

    def _dialog_closed(self, event: Node) -> None:
        for panel in [each for each in self.panels if each.dialog == event.target]:
            panel.close()
        if not self.panels and document.activeElement == document.body:
            self._controls.focus()  # whatever opened the dialog has gone

    def _update_if_idle(self) -> None:
        busy = self.session.play or voice.has_notice() or document.querySelector("dialog[open]")
        if not (busy or page.justUpdated):
            self._update(then="")

    def _update(self, then: str) -> bool:
        """Let a waiting release take over, unless the reload would lose what is unsaved."""
        if not (page.offline.hasUpdate and self.session.shelf.is_saving):
            return False
        halt()
        by_id("loading-text").textContent = "Updating the game"
        self._table.clear()
        fill(root, data_state="loading")
        page.update(then)
        return True


def _drop_link() -> None:
    """Once a link is used up. Without it a reload is ordinary, and it can be pasted again."""
    if window.location.hash:
        window.history.replaceState(None, "", window.location.href.partition("#")[0])
