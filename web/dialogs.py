"""The open dialogs. Each is handed a report to show and a way to send intents."""

from collections.abc import Callable
from functools import partial

from pyscript import document

from blackjack.app.intents import Dialog, PageEvent, Response
from blackjack.app.modes.mode import Intent
from blackjack.app.reports.report import Report
from blackjack.errors import SaveError
from web.dom import Node, by_id, listen
from web.panels import chart, confirm, daily, data, fairness, menu, record, review, set_up
from web.panels.panel import Host, Panel

_PANELS: dict[Dialog, Callable[[Host], Panel]] = {
    Dialog.MENU: menu.Menu,
    Dialog.RECORD: record.RecordPanel,
    Dialog.DAILY: daily.DailyPanel,
    Dialog.SCORE: lambda host: daily.DailyPanel(host, host.report.daily_day),
    Dialog.CHART: chart.StrategyChart,
    Dialog.SET_UP: set_up.SetUp,
    Dialog.FAIRNESS: fairness.Fairness,
    Dialog.DATA: data.DataPanel,
    Dialog.REVIEW: review.Review,
}


class Dialogs:
    """The `Host` of every panel."""

    report: Report  # made anew for each dialog that is opened, and after each change

    def __init__(
        self,
        send: Callable[[Intent], None],
        new_report: Callable[[], Report],
        on_focus_lost: Callable[[], None],
    ) -> None:
        self.send, self._new_report, self._on_focus_lost = send, new_report, on_focus_lost
        self._panels: list[Panel] = []
        for kind in ("click", "change", "input", "submit"):
            listen(document, kind, self._act)
        listen(document, "close", self._closed)

    @property
    def _open(self) -> list[Panel]:
        """The open panels. The browser's `close` event can come long after Esc has closed one."""
        return [panel for panel in self._panels if panel.dialog.open]

    def open_dialog(self, dialog: Dialog, day: str | None) -> None:
        self.report = self._new_report()
        panel = partial(daily.DailyPanel, day=day) if day else _PANELS[dialog]
        self._checked(lambda: self.open(panel(self)))

    def open(self, panel: Panel) -> None:
        panel.show()
        self._panels.append(panel)

    def leave_for(self, intent: Intent) -> None:
        self.close_all()
        self.send(intent)

    def close_all(self) -> None:
        for panel in reversed(self._open):
            panel.dialog.close()
        by_id("help-dialog").close()

    def refresh(self) -> None:
        """Draw the open dialogs again, after the save or the date has changed."""
        if not self._open:
            return
        self.report = self._new_report()
        for panel in self._open:
            if panel.kind is None or panel.kind in self.report.screen.allowed:
                self._checked(panel.refresh)
            else:
                panel.dialog.close()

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
        for panel in self._open:
            if panel.dialog == dialog and (action := panel.action_for(event)):
                self._checked(action)

    def _checked(self, action: Callable[[], object]) -> None:
        try:
            action()
        except SaveError:  # an old round, read only now, does not replay
            self.leave_for(PageEvent.CHECK_ROUNDS)

    def _closed(self, _: Node) -> None:
        for panel in self._panels:
            if not panel.dialog.open:
                panel.dialog.remove()  # so nothing that it showed lingers in the page
        self._panels = self._open
        if not self._panels and document.activeElement == document.body:
            self._on_focus_lost()
