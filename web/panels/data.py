"""Export, import and erase the record, and fetch any save that was set aside."""

from collections.abc import Iterator
from functools import partial

from blackjack.errors import SaveError
from blackjack.play.intents import Removal, Replace, Upkeep
from blackjack.saving import files
from blackjack.text import importing, messages
from blackjack.text.figures import count
from web.dom import Node, el, when_done
from web.panels import sharing
from web.panels.confirm import Confirm, MergeOrReplace
from web.panels.panel import Host, Panel
from web.panels.parts import small, tiles


class DataPanel(Panel):
    title = "Your data"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        # Made once: a phone redraws the dialog while its file picker is open.
        self._file = self.on("change", el("input", type="file", hidden=""), self._read_file)
        self.dialog.classList.add("anchored")

    def content(self) -> Iterator[Node]:
        report, must_wait = self.report, self.report.is_mid_daily_round
        if report.texts_set_aside:
            yield el("p", "A save that could not be read has been set aside, untouched.")
            yield tiles(
                self.button("Download it", self._download_set_aside, class_="primary"),
                self.button("Delete it", self._ask_to_delete_set_aside),
            )
        yield el(
            "p",
            "Your record is only in this browser. Export it to keep a copy. "
            "Import it on another device to merge the two.",
        )
        if not report.screen.is_saving:
            yield el("p", "It is not being saved, so export it before you leave.", class_="error")
        yield tiles(
            self.button("Export", self._export),
            self.button("Import", self._choose_file, aria_disabled=must_wait),
            self._file,
        )
        yield self.message
        if report.forgets_sites:
            yield small(messages.HOME_SCREEN)
        yield self.button("Erase the record", self._ask_to_erase, aria_disabled=must_wait)
        if must_wait:
            yield small("Import and Erase wait until this round of the daily ten is over.")

    def _export(self) -> None:
        self.host.send(Upkeep.CHECK_ROUNDS)
        record = self.report.fresh_record()
        name, done = f"blackjack-{self.report.today}.json", importing.exported(record.size)
        sharing.save_file(self, name, files.write_backup(record), done)

    def _download_set_aside(self) -> None:
        text = files.write_set_aside(self.report.texts_set_aside)
        sharing.download("blackjack-set-aside.json", text)

    def _ask_to_delete_set_aside(self) -> None:
        detail = "It cannot be brought back unless you have downloaded it."
        title = "Delete the set-aside save?"
        self.host.open(Confirm(self.host, title, detail, "Delete", Removal.SET_ASIDE))

    def _ask_to_erase(self) -> None:
        if not self.report.is_mid_daily_round:
            rounds = count(self.report.fresh_record().size, "round")
            detail = f"This removes {rounds}, your daily tens and your training, for good."
            title = "Erase your record?"
            self.host.open(Confirm(self.host, title, detail, "Erase", Removal.RECORD))

    def _choose_file(self) -> None:
        if not self.report.is_mid_daily_round:
            self._file.click()

    def _read_file(self) -> None:
        file = self._file.files.item(0)
        if not isinstance(getattr(file, "size", None), int):  # an empty file would count as false
            return
        self._file.value = ""  # so that the same file can be chosen again
        try:
            files.check_size(file.size)
        except SaveError as error:
            self._refuse(error)
        else:
            unreadable = partial(self._refuse, "The browser could not read it.")
            when_done(file.arrayBuffer(), self._ask_to_import, lambda _: unreadable())

    def _ask_to_import(self, buffer: Node) -> None:
        if not self.dialog.open:
            return
        try:
            record = files.read_backup(buffer.to_bytes())
        except SaveError as error:
            self._refuse(error)
            return
        if self.report.fresh_record().is_empty:
            self.host.send(Replace(record))
        else:
            self.host.open(MergeOrReplace(self.host, record))

    def _refuse(self, why: object) -> None:
        self.tell(messages.not_imported(why), error=True)


PANEL = DataPanel
