"""The controller: an intent goes to the session, and the screen that comes back is drawn."""

import json
from functools import cached_property
from time import perf_counter
from typing import TYPE_CHECKING

from pyscript import window

from blackjack import language
from blackjack.app.intents import FollowLink, PageEvent, Press
from blackjack.app.modes.mode import Intent, Start
from blackjack.app.press_filter import PressFilter
from blackjack.app.session import Session
from web import browser, releases
from web.dom import Timer, has_dialog, listen, now, page
from web.language import PageLanguage
from web.table import render, voice
from web.table.controls import Controls
from web.table.inputs import before_python, listen_to_the_table
from web.table.painter import paint
from web.table.table import Table
from web.watcher import Watcher

if TYPE_CHECKING:
    from web.dialogs.stack import Dialogs

_SLICE = 0.004  # seconds of thinking: a press that comes meanwhile still fits in its frame
_SCORE_DELAY = 1600  # milliseconds to take in the last result of a daily ten
_SNAPSHOT_DELAY = 400
_HANDS_OVER = (Press.TRAIN, Press.LEAVE, Press.DISMISS, Press.SKIP_TIPS, Press.PLAY_INSTEAD)


class App:
    def __init__(self) -> None:
        language.use(PageLanguage())
        self._session = Session(browser.services())
        self._controls, self._table = Controls(), Table(on_still=self._settle)
        self._watcher = Watcher(self._catch_up, self._retry_saving, self._save_snapshot)
        self._idle_timer, self._think_timer = Timer(self._idle), Timer(self._think)
        self._score_timer = Timer(self._open_what_is_due)
        self._snapshot_timer = Timer(self._save_snapshot)
        self._snapshot_is_old = False
        self._shown_table = PressFilter(page.snapshotTable)

    @cached_property
    def _dialogs(self) -> "Dialogs":
        from web.dialogs.stack import Dialogs  # not needed to start

        return Dialogs(self.send, self._session.report, self._controls.take_focus)

    def start(self) -> None:
        listen_to_the_table(self._pressed)
        listen(window, "blackjack:rest", lambda _: self._controls.rest())
        listen(window, "blackjack:update", lambda _: releases.update_if_idle(self._session.screen))
        listen(window, "blackjack:language", self._change_language)
        waiting = before_python().intents(self._session.screen)
        self._draw(at_once=True)
        page.started()
        for intent in waiting:
            self.send(intent)
        if any(intent in render.MOVES for intent in waiting):
            self._table.pause(page.burstGap)  # until what it brought has been painted
            self._draw()

    def _pressed(self, intent: Intent, made_at: float) -> None:
        if self._shown_table.takes(intent, made_at, now()):
            self.send(intent)

    def send(self, intent: Intent) -> None:
        """Give an intent to the session, and draw what comes back. Every press comes here."""
        if not self._make_way_for(intent):
            return
        response = self._session.do(intent)
        voice.say(response.says)
        self._draw(at_once=intent is Press.LEAVE)
        if response.drops_link:
            browser.drop_link()
        if response.reloads:
            window.location.reload()
        elif response.opens:
            self._dialogs.open_dialog(response.opens, response.day)
            self._watcher.poll_soon()
        elif (response.reply or response.asks_about) and has_dialog():
            self._dialogs.show_response(response)

    def _make_way_for(self, intent: Intent) -> bool:
        """What the page itself must do first. False if the intent goes no further."""
        if intent is Press.DEAL and releases.update(self._session.screen, then="deal"):
            return False
        if not isinstance(intent, PageEvent):
            voice.clear()
            self._table.hurry()
        if isinstance(intent, FollowLink) and has_dialog():
            self._dialogs.close_all()
        elif isinstance(intent, Start) or intent in _HANDS_OVER:
            self._controls.take_focus()
        return True

    def _draw(self, at_once: bool = False) -> None:
        screen, self._snapshot_is_old = self._session.screen, True
        for timer in (self._idle_timer, self._think_timer, self._snapshot_timer):
            timer.cancel()
        self._controls.draw_at_once(screen)
        self._table.show(screen, at_once)
        if self._table.is_moving:
            self._shown_table.cards_move()
            self._controls.draw_moving(screen)
        else:
            self._settle()

    # Once the cards are still, there is time for all that no press should wait for.

    def _settle(self) -> None:
        self._controls.draw_still(self._session.screen)
        self._shown_table.cards_rest(self._session.screen.table.id, now())
        self._idle_timer.start()

    def _idle(self) -> None:
        if self._session.screen.state == "over":
            self._session.do(PageEvent.SHOWN)
        self._table.aim()
        self._think_timer.start()

    def _think(self) -> None:
        deadline = perf_counter() + _SLICE
        if not self._session.think(lambda: perf_counter() > deadline):
            self._think_timer.start()
            return
        screen = self._session.screen
        self._controls.draw_still(screen)
        if not screen.table.id:
            paint(render.reminders(self._session.reminders().get(browser.today())))
        self._snapshot_timer.start(_SNAPSHOT_DELAY)
        if screen.buttons.opens_soon:
            self._score_timer.start(_SCORE_DELAY)
        if not screen.status.is_saving:
            self._watcher.poll_soon()

    def _open_what_is_due(self) -> None:
        if (dialog := self._session.screen.buttons.opens_soon) and not has_dialog():
            self.send(dialog)

    def _save_snapshot(self) -> None:
        if self._snapshot_is_old:
            screen, self._snapshot_is_old = self._session.screen_after_reload(), False
            snapshot = render.snapshot(screen, self._session.reminders())
            page.saveSnapshot(json.dumps(snapshot) if screen.status.is_saving else "")

    def _catch_up(self) -> None:
        self.send(PageEvent.CATCH_UP)
        if has_dialog():
            self._dialogs.refresh()

    def _change_language(self, _: object) -> None:
        language.use(PageLanguage())
        self._controls.forget()
        self._table.hurry()
        self._table = Table(on_still=self._settle)
        self._session.do(PageEvent.CATCH_UP)
        self._draw(at_once=True)
        self._dialogs.refresh()

    def _retry_saving(self) -> None:
        if not self._session.screen.status.is_saving:
            self.send(PageEvent.CATCH_UP)
