from collections.abc import Iterator
from time import perf_counter

from pyscript import window

from blackjack.app.actions import Import, PageEvent, Removal
from blackjack.app.record.record import Record
from blackjack.app.saving.files import check_size, read_in_steps
from blackjack.app.saving.import_words import not_imported
from blackjack.errors import SaveError
from blackjack.language import tr, tr_later
from web.dialogs import sharing
from web.dialogs.data.confirm import Confirm
from web.dialogs.data.content import backup, set_aside
from web.dialogs.modal import Host, Modal
from web.dialogs.parts import part
from web.dom import Node, Timer, el, fill, when_done

_SLICE = 0.008  # seconds of reading a file before the page has a turn
_SET_ASIDE = "blackjack-set-aside.json"
_OFF = {"aria_disabled": True}


class DataDialog(Modal):
    """The dialog for the record as a whole."""

    title = tr_later("Your data")
    is_anchored = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        # Made once: a phone redraws the dialog while its file picker is open.
        self._file = el("input", type="file", hidden="", **self.bind(self._read_file, on="change"))
        self._progress = el("progress")
        self._steps: Iterator[float | Record] | None = None
        self._timer: Timer | None = None

    def content(self) -> Node:
        state, must_wait = self.state, self.state.services.is_mid_daily_round
        unread = set_aside(state)
        return part(
            "data",
            has_set_aside=bool(unread),
            download=self.bind(lambda: sharing.download(_SET_ASIDE, unread)),
            delete=self.bind(lambda: self._confirm(Removal.SET_ASIDE)),
            is_unsaved=not state.screen.status.is_saving,
            export=self.bind(self._export),
            choose_file=_OFF if must_wait else self.bind(self._choose_file),
            file=self._file,
            message=self.message,
            safari_advice=state.services.safari_advice and tr(state.services.safari_advice),
            can_persist=hasattr(getattr(window.navigator, "storage", None), "persist"),
            persist=self.bind(self._persist),
            erase=_OFF if must_wait else self.bind(lambda: self._confirm(Removal.RECORD)),
            must_wait=must_wait,
        )

    def _export(self) -> None:
        self._start_afresh()
        self.host.send(PageEvent.CATCH_UP)
        self.host.refresh()
        sharing.save_file(self, *backup(self.state))

    def _confirm(self, removal: Removal) -> None:
        self._start_afresh()
        self.host.open(Confirm(self.host, removal))

    def _persist(self) -> None:
        def tell(is_granted: object) -> None:
            if is_granted is True:
                self.show_message(
                    lambda: tr("The browser will not delete your record to make space.")
                )
            else:
                self.show_message(
                    lambda: tr("The browser did not agree. Export your record to keep a copy.")
                )

        self._start_afresh()
        when_done(window.navigator.storage.persist(), tell, tell)

    def _start_afresh(self) -> None:
        """Drop the last message, and any file that is still being read."""
        self._steps = None
        self.clear_message()

    def _choose_file(self) -> None:
        self._start_afresh()
        self._file.click()

    def _read_file(self) -> None:
        file = self._file.files.item(0)
        if not isinstance(getattr(file, "size", None), int):  # an empty file would count as false
            return
        self._file.value = ""  # so that the same file can be chosen again
        try:
            check_size(file.size)
        except SaveError as error:
            self._refuse(error)
        else:
            unreadable = SaveError(lambda: tr("The browser could not read it."))
            when_done(file.arrayBuffer(), self._start_reading, lambda _: self._refuse(unreadable))

    def _start_reading(self, buffer: Node) -> None:
        self._steps = read_in_steps(buffer.to_bytes())
        self._progress.value = 0
        self.show_message(
            lambda: tr("Checking the file…"),
            lambda: [fill(self._progress, aria_label=tr("Checking the file…"))],
        )
        self._timer = self._timer or Timer(self._read_on)
        self._timer.start()

    def _read_on(self) -> None:
        """One slice of the reading. Closing the dialog ends it."""
        if not (self._steps and self._timer and self.dialog.open):
            self._steps = None
            return
        deadline = perf_counter() + _SLICE
        try:
            while not isinstance(step := next(self._steps), Record):
                if perf_counter() > deadline:
                    self._progress.value = step
                    self._timer.start()
                    return
        except SaveError as error:
            self._refuse(error)
        else:
            self._start_afresh()
            self.host.send(Import(step))

    def _refuse(self, error: SaveError) -> None:
        self.show_message(lambda: not_imported(error), is_error=True)
