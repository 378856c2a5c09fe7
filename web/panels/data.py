"""Export, import and erase the record, and fetch any save that was set aside."""

from collections.abc import Callable, Iterator
from functools import partial

from blackjack.errors import SaveError, StorageError
from blackjack.play.grading import grade_rounds
from blackjack.record.record import Record
from blackjack.saving import files as backup
from blackjack.text.table import count
from web import voice
from web.app import App
from web.dom import Node, el, when_done
from web.panels import sharing
from web.panels.panel import Panel, small


class Confirm(Panel):
    """Asks before something that cannot be undone."""

    def __init__(
        self, app: App, question: str, detail: str, verb: str, action: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self.title, self._detail, self._verb, self._action = question, detail, verb, action

    def content(self) -> Iterator[Node]:
        yield el("p", self._detail)
        keep = self.button("Cancel", self.close, class_="primary", autofocus="")
        yield el("div", keep, self.button(self._verb, self._go_ahead), class_="tiles")

    def _go_ahead(self) -> None:
        self.close()
        self._action()


class DataPanel(Panel):
    title = "Your data"

    def content(self) -> Iterator[Node]:
        if self.session.shelf.texts_set_aside():
            yield el("p", "A save that could not be read has been set aside, untouched.")
            yield el(
                "div",
                self.button("Download it", self._download_set_aside, class_="primary"),
                self.button("Delete it", self._ask_to_delete_set_aside),
                class_="tiles",
            )
        yield el(
            "p", "Your record is only in this browser. Export it to keep a copy or to move it."
        )
        if not self.session.shelf.is_saving:
            yield el(
                "p", "It is not being saved now, so export it before you leave.", class_="error"
            )
        mid_daily = bool(self.session.waiting_daily_day())
        self._file = el("input", type="file", hidden="", data_do=self.intent(self._read_file))
        yield el(
            "div",
            self.button("Export", self._export),
            self.button("Import", lambda: self._file.click(), aria_disabled=mid_daily),
            self._file,
            class_="tiles",
        )
        yield self.message
        yield small("Safari clears a site's storage after seven days without a visit.")
        yield self.button("Erase the record", self._ask_to_erase, aria_disabled=mid_daily)
        if mid_daily:
            yield small("Import and Erase wait until this round of the daily ten is over.")

    def _export(self) -> None:
        grade_rounds(self.session.ledger)
        record = self.session.ledger.record(replay=True)
        sharing.download(f"blackjack-{self.session.today()}.json", backup.write_backup(record))
        self.tell(f"Exported your record of {count(record.size, 'round')}.")
        self.app.redraw()

    def _download_set_aside(self) -> None:
        text = backup.write_set_aside(self.session.shelf.texts_set_aside())
        sharing.download("blackjack-set-aside.json", text)

    def _ask_to_delete_set_aside(self) -> None:
        def delete() -> None:
            self.session.shelf.discard(self.session.shelf.texts_set_aside())
            self._done("Deleted the save that was set aside.")

        detail = "It cannot be brought back unless you have downloaded it."
        Confirm(self.app, "Delete the set-aside save?", detail, "Delete", delete).open()

    def _read_file(self) -> None:
        file = self._file.files.item(0)
        self._file.value = ""  # so that the same file can be chosen again
        if not file:
            return
        try:
            backup.check_size(file.size)
        except SaveError as error:
            self._refuse(error)
        else:
            unreadable = "The browser could not read it."
            when_done(file.arrayBuffer(), self._ask_to_import, lambda _: self._refuse(unreadable))

    def _ask_to_import(self, buffer: Node) -> None:
        try:
            record = backup.read_backup(buffer.to_bytes())
        except SaveError as error:
            self._refuse(error)
            return
        if have := self.session.ledger.size:
            detail = (
                f"Your record of {count(have, 'round')} will be replaced by the file's, "
                f"of {count(record.size, 'round')}. This cannot be undone."
            )
            replace = partial(self._import, record)
            Confirm(self.app, "Replace your record?", detail, "Replace", replace).open()
        else:
            self._import(record)

    def _import(self, record: Record) -> None:
        try:
            self.session.ledger.replace(record)
        except StorageError as error:
            self._refuse(error)
        else:
            self._done(f"Imported a record of {count(record.size, 'round')}.")

    def _refuse(self, why: object) -> None:
        self.tell(f"The file was not imported, and nothing has changed. {why}", error=True)

    def _ask_to_erase(self) -> None:
        def erase() -> None:
            self.session.ledger.erase()
            self._done("Your record is erased.")

        rounds = count(self.session.ledger.size, "round")
        detail = f"This removes {rounds} and your daily tens, for good. Your settings stay."
        Confirm(self.app, "Erase your record?", detail, "Erase", erase).open()

    def _done(self, text: str) -> None:
        if not self.session.is_live:
            self.session.leave()  # the round on the table belonged to the old record
        self.app.show(at_once=True)
        self.refresh()
        self.tell(text)


def show(app: App) -> None:
    voice.dismiss(only_if_intent="open:data")
    DataPanel(app).open()
