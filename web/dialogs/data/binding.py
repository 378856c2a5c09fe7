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
from web.dialogs.confirm.binding import ConfirmDialog
from web.dialogs.data.content import SET_ASIDE_NAME, backup, set_aside
from web.dialogs.modal import Host, Modal
from web.dialogs.parts import part
from web.dom import Node, Timer, el, fill, when_done

_SLICE_SECONDS = 0.008  # a file is read for this long at a time, so that the page can draw between
_DISABLED = {"aria_disabled": True}
_CHECKING = tr_later("Checking the file…")


class DataDialog(Modal):
    title = tr_later("Your data")
    is_anchored = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        # The input is made only once, because a phone redraws the dialog while its picker is open.
        self._file_input = el("input", type="file", hidden="")
        fill(self._file_input, **self.bind(self._on_file_chosen, on="change"))
        self._progress = el("progress")
        self._reading: Iterator[float | Record] | None = None
        self._timer: Timer | None = None  # made only if it is needed, as a timer is never freed

    def content(self) -> Node:
        services = self.state.services
        must_wait = services.is_mid_daily_round
        unreadable = set_aside(self.state)
        return part(
            "data",
            has_set_aside=bool(unreadable),
            download=self.bind(lambda: sharing.download(SET_ASIDE_NAME, unreadable)),
            delete=self.bind(lambda: self._confirm(Removal.SET_ASIDE)),
            is_unsaved=not self.state.screen.status.is_saving,
            export=self.bind(self._export),
            choose_file=_DISABLED if must_wait else self.bind(self._choose_file),
            file=self._file_input,
            message=self.message,
            safari_advice=tr(services.safari_advice) if services.safari_advice else None,
            can_persist=_can_persist(),
            persist=self.bind(self._persist),
            erase=_DISABLED if must_wait else self.bind(lambda: self._confirm(Removal.RECORD)),
            must_wait=must_wait,
        )

    def _reset(self) -> None:
        """Clear the last message, and abandon any file that is still being read."""
        self._reading = None
        self.clear_message()

    def _export(self) -> None:
        self._reset()
        self.host.send(PageEvent.CATCH_UP)  # to include what another tab has saved
        self.host.refresh()
        file = backup(self.state)
        sharing.save_file(self, file.name, file.text, file.confirmation)

    def _confirm(self, removal: Removal) -> None:
        self._reset()
        self.host.open(ConfirmDialog(self.host, removal))

    def _persist(self) -> None:
        """Ask the browser not to delete the site's storage when it is short of space."""

        def report(answer: object) -> None:
            if answer is True:  # a rejected promise gives an error object instead
                text = tr_later("The browser will not delete your record to make space.")
            else:
                text = tr_later("The browser did not agree. Export your record to keep a copy.")
            self.show_message(lambda: tr(text))

        self._reset()
        when_done(window.navigator.storage.persist(), report, report)

    # Importing

    def _choose_file(self) -> None:
        self._reset()
        self._file_input.click()

    def _on_file_chosen(self) -> None:
        if self._file_input.files.length == 0:
            return
        file = self._file_input.files.item(0)
        self._file_input.value = ""  # so that the same file can be chosen again
        try:
            check_size(file.size)
        except SaveError as error:
            self._refuse(error)
        else:
            unreadable = SaveError(lambda: tr("The browser could not read it."))
            when_done(file.arrayBuffer(), self._start_reading, lambda _: self._refuse(unreadable))

    def _start_reading(self, buffer: Node) -> None:
        self._reading = read_in_steps(buffer.to_bytes())
        self._progress.value = 0
        self.show_message(
            lambda: tr(_CHECKING), lambda: [fill(self._progress, aria_label=tr(_CHECKING))]
        )
        self._schedule_slice()

    def _schedule_slice(self) -> None:
        if self._timer is None:
            self._timer = Timer(self._read_slice)
        self._timer.start()

    def _read_slice(self) -> None:
        """Read some more of the file, and import it when it has all been checked."""
        if self._reading is None or not self.dialog.open:
            self._reading = None
            return
        try:
            step = _advance(self._reading)
        except SaveError as error:
            self._refuse(error)
            return
        if isinstance(step, Record):
            self._reset()
            self.host.send(Import(step))
        else:
            self._progress.value = step
            self._schedule_slice()

    def _refuse(self, error: SaveError) -> None:
        self.show_message(lambda: not_imported(error), is_error=True)


def _advance(reading: Iterator[float | Record]) -> float | Record:
    """Take steps for one slice of time. Returns the record, or the fraction that has been read."""
    deadline = perf_counter() + _SLICE_SECONDS
    step = next(reading)
    while not isinstance(step, Record) and perf_counter() < deadline:
        step = next(reading)
    return step


def _can_persist() -> bool:
    storage = getattr(window.navigator, "storage", None)  # it is missing on plain HTTP
    return hasattr(storage, "persist")
