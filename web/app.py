"""The controller: an intent goes to the sitting, and the screen that comes back is drawn."""

import json
from functools import cached_property
from time import perf_counter
from typing import TYPE_CHECKING

from pyscript import document, window

from blackjack.play.intents import ChooseRules, FollowLink, Press, Upkeep
from blackjack.play.modes.mode import Intent, Start
from blackjack.play.screen import Screen
from blackjack.play.sitting import Sitting
from blackjack.saving.storage import PREFIX
from web import browser, look
from web.controls import Controls
from web.dom import Node, Timer, by_id, halt, listen, page
from web.inputs import before_python, listen_to_the_table
from web.painter import Painter
from web.table import Table
from web.voice import say

if TYPE_CHECKING:
    from web.dialogs import Dialogs

_SPELL = 0.004  # seconds of thinking: a press that comes meanwhile still fits in its frame
_SCORE_DELAY = 1600  # milliseconds to take in the last result of a daily ten
_PICTURE_DELAY = 400
_WATCH = 2000  # between looks for midnight, and for room to save
_HANDS_OVER = (Press.TRAIN, Press.LEAVE, Press.DISMISS, Press.SKIP_TIPS, Press.PLAY_INSTEAD)


class App:
    def __init__(self) -> None:
        self._sitting = Sitting(browser.world())
        self._screen = self._sitting.screen
        self._painter = Painter()
        self._controls = Controls(self._painter)
        self._table = Table(self._painter, on_still=self._settle)
        self._is_resting = self._has_link = self._picture_is_old = False
        self._today = browser.today()
        self._rest_timer = Timer(self._wake)
        self._think_timer = Timer(self._think)
        self._score_timer = Timer(self._open_what_is_due)
        self._picture_timer = Timer(self._leave_picture)
        self._catch_up_timer = Timer(self._catch_up)
        self._watch_timer = Timer(self._watch)

    @cached_property
    def _dialogs(self) -> "Dialogs":
        from web.dialogs import Dialogs  # not needed to start

        return Dialogs(self.send, self._sitting.report, self._give_focus_to_the_table)

    def start(self) -> None:
        listen_to_the_table(self.send, on_click=self._rest)
        listen(window, "storage", self._storage_changed)
        listen(document, "visibilitychange", self._tab_turned)
        listen(window, "pagehide", self._tab_turned)
        listen(window, "blackjack:update", lambda _: self._update_if_idle())
        waiting = self._sitting.start(browser.address_tail(), before_python())
        self._draw(self._screen, at_once=True)
        page.started()
        for intent in waiting:
            self.send(intent)

    def send(self, intent: Intent) -> None:
        """Every press comes through here, and goes one way: to the sitting, then to the page."""
        if intent in (*look.MOVES, Press.HINT):
            if self._table.is_moving or (intent is Press.DEAL and self._update(then="deal")):
                return
        elif intent is Press.RELOAD:
            window.location.reload()
        elif not isinstance(intent, Upkeep):
            self._table.hurry()
        if isinstance(intent, ChooseRules):
            self._painter.forget("rules", "value")
        if isinstance(intent, FollowLink) and _has_dialog():
            self._dialogs.close_all()
        if isinstance(intent, Start) or intent in _HANDS_OVER:
            self._controls.take_focus()

        screen = self._sitting.do(intent)
        say(screen.says)
        self._draw(screen, at_once=intent is Press.LEAVE)
        if not screen.keeps_link and (isinstance(intent, FollowLink) or self._has_link):
            browser.drop_link()
        self._has_link = screen.keeps_link
        if screen.opens:
            self._dialogs.open_place(screen.opens)
            self._watch_timer.start(_WATCH)
        elif screen.reply and _has_dialog():
            self._dialogs.tell(screen)

    def _draw(self, screen: Screen, at_once: bool = False) -> None:
        self._screen, self._picture_is_old = screen, True
        self._picture_timer.cancel()
        self._think_timer.cancel()
        self._controls.draw_at_once(screen)
        self._table.show(screen, 0 if at_once else look.PACES[screen.settings.pace])
        if self._table.is_moving:
            self._controls.draw_moving(screen)
        else:
            self._settle()

    def _settle(self) -> None:
        """The cards are still. Now there is time for everything that no press should wait for."""
        if self._screen.state == "over":
            self._screen = self._sitting.do(Upkeep.SHOWN)
            if self._screen.asks_to_keep:
                browser.ask_to_keep_storage()
        self._controls.draw_still(self._screen, self._is_resting)
        self._think_timer.start()

    def _think(self) -> None:
        deadline = perf_counter() + _SPELL
        is_done = self._sitting.think(lambda: perf_counter() > deadline)
        if not is_done:
            self._think_timer.start()
            return
        screen = self._screen = self._sitting.screen
        self._controls.draw_at_once(screen)
        self._controls.draw_still(screen, self._is_resting)
        self._picture_timer.start(_PICTURE_DELAY)
        if screen.opens_soon:
            self._score_timer.start(_SCORE_DELAY)
        if not screen.is_saving:
            self._watch_timer.start(_WATCH)

    def _open_what_is_due(self) -> None:
        if self._screen.opens_soon and not _has_dialog():
            self.send(self._screen.opens_soon)

    def _rest(self) -> None:
        """The boot script takes no move just after a click, so the buttons say so."""
        self._is_resting = True
        self._rest_timer.start(page.burstGap)
        self._redraw_buttons()

    def _wake(self) -> None:
        self._is_resting = False
        self._redraw_buttons()

    def _redraw_buttons(self) -> None:
        if not self._table.is_moving:
            self._controls.draw_still(self._screen, self._is_resting)

    def _give_focus_to_the_table(self) -> None:
        self._controls.take_focus()
        self._redraw_buttons()

    def _storage_changed(self, event: Node) -> None:
        if not event.key or (event.key.startswith(PREFIX) and event.key != page.pictureKey):
            self._catch_up_timer.start(20)  # once, after a burst

    def _tab_turned(self, event: Node) -> None:
        if document.hidden or event.type == "pagehide":
            if not self._screen.is_saving:
                self.send(Upkeep.CATCH_UP)  # a last try to write what is waiting
            if self._picture_is_old:
                self._leave_picture()
        else:
            self._catch_up_timer.start()

    def _catch_up(self) -> None:
        self.send(Upkeep.CATCH_UP)
        if _has_dialog():
            self._dialogs.refresh()

    def _watch(self) -> None:
        """Nothing announces midnight, or room in the storage."""
        yesterday, self._today = self._today, browser.today()
        if self._today != yesterday:
            self._catch_up()
        elif not self._screen.is_saving:
            self.send(Upkeep.CATCH_UP)
        if _has_dialog():
            self._watch_timer.start(_WATCH)

    def _leave_picture(self) -> None:
        screen, self._picture_is_old = self._sitting.screen_after_reload(), False
        page.leavePicture(json.dumps(look.picture(screen)) if screen.is_saving else "")

    def _update_if_idle(self) -> None:
        screen = self._screen
        if not (screen.table_id or screen.notice or _has_dialog() or page.justUpdated):
            self._update(then="")

    def _update(self, then: str) -> bool:
        """Let a waiting release take over between ordinary rounds, if nothing is unsaved."""
        screen = self._screen
        is_pause = screen.mode == "ordinary" and Press.DEAL in screen.allowed
        if not (is_pause and screen.is_saving and page.offline.hasUpdate):
            return False
        halt()
        by_id("loading-text").textContent = "Updating the game"
        self._painter.paint({"root": {"data-state": "loading"}})
        page.update(then)
        return True


def _has_dialog() -> bool:
    return bool(document.querySelector("dialog[open]"))
