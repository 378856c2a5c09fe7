"""The open dialogs. Each is handed a report to show and a way to send intents."""

from collections.abc import Callable
from functools import partial

from pyscript import document

from blackjack.app.intents import Dialog, PageEvent, Response
from blackjack.app.modes.mode import Intent
from blackjack.app.state import Report
from blackjack.errors import SaveError
from web.dialogs.chart.binding import ChartDialog
from web.dialogs.daily.binding import DailyDialog
from web.dialogs.data import confirm
from web.dialogs.data.binding import DataDialog
from web.dialogs.fairness.binding import FairnessDialog
from web.dialogs.menu.binding import MenuDialog
from web.dialogs.modal import Host, Modal
from web.dialogs.record.binding import RecordDialog
from web.dialogs.review.binding import ReviewDialog
from web.dialogs.set_up.binding import SetUpDialog
from web.dom import Node, by_id, listen

_PANELS: dict[Dialog, Callable[[Host], Modal]] = {
    Dialog.MENU: MenuDialog,
    Dialog.RECORD: RecordDialog,
    Dialog.DAILY: DailyDialog,
    Dialog.SCORE: lambda host: DailyDialog(host, host.report.daily_day),
    Dialog.CHART: ChartDialog,
    Dialog.SET_UP: SetUpDialog,
    Dialog.FAIRNESS: FairnessDialog,
    Dialog.DATA: DataDialog,
    Dialog.REVIEW: ReviewDialog,
}


class Dialogs:
    """The `Host` of every modal."""

    report: Report  # made anew for each dialog that is opened, and after each change

    def __init__(
        self,
        send: Callable[[Intent], None],
        new_report: Callable[[], Report],
        on_focus_lost: Callable[[], None],
    ) -> None:
        self.send, self._new_report, self._on_focus_lost = send, new_report, on_focus_lost
        self._modals: list[Modal] = []
        for kind in ("click", "change", "input", "submit"):
            listen(document, kind, self._act)
        listen(document, "close", self._closed)

    @property
    def _open(self) -> list[Modal]:
        """The open modals. The browser's `close` event can come long after Esc has closed one."""
        return [modal for modal in self._modals if modal.dialog.open]

    def open_dialog(self, dialog: Dialog, day: str | None) -> None:
        self.report = self._new_report()
        modal = partial(DailyDialog, day=day) if day else _PANELS[dialog]
        self._checked(lambda: self.open(modal(self)))

    def open(self, modal: Modal) -> None:
        modal.show()
        self._modals.append(modal)

    def leave_for(self, intent: Intent) -> None:
        self.close_all()
        self.send(intent)

    def close_all(self) -> None:
        for modal in reversed(self._open):
            modal.dialog.close()
        by_id("help-dialog").close()

    def refresh(self) -> None:
        """Draw the open dialogs again, after the save or the date has changed."""
        if not self._open:
            return
        self.report = self._new_report()
        for modal in self._open:
            if modal.kind is None or modal.kind in self.report.screen.allowed:
                self._checked(modal.refresh)
            else:
                modal.dialog.close()

    def show_response(self, response: Response) -> None:
        self.refresh()
        if response.asks_about:
            self.open(confirm.MergeOrReplace(self, response.asks_about))
        elif self._open:
            self._open[-1].notify(response.reply, error=response.is_refusal)

    def _act(self, event: Node) -> None:
        """Run a control's action. Only the dialog that holds it can say what it does."""
        if not (dialog := event.target.closest("dialog[open]")):
            return
        for modal in self._open:
            if modal.dialog == dialog and (action := modal.action_for(event)):
                self._checked(action)

    def _checked(self, action: Callable[[], object]) -> None:
        try:
            action()
        except SaveError:  # an old round, read only now, does not replay
            self.leave_for(PageEvent.CHECK_ROUNDS)

    def _closed(self, _: Node) -> None:
        for modal in self._modals:
            if not modal.dialog.open:
                modal.dialog.remove()  # so nothing that it showed lingers in the page
        self._modals = self._open
        if not self._modals and document.activeElement == document.body:
            self._on_focus_lost()
