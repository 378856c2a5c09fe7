"""The dialogs that ask before the record is changed."""

from functools import partial

from blackjack.app.actions import Merge, Removal, Replace
from blackjack.app.record.import_preview import ImportPreview
from blackjack.app.record.merging import Overlap
from blackjack.app.record.record import Record
from blackjack.app.saving import import_words
from blackjack.language import current, tr, tr_later
from web.dialogs.data.content import confirmation
from web.dialogs.modal import Host, Modal
from web.dialogs.parts import part, rows
from web.dom import Node, el


class Confirm(Modal):
    """Asks before something that cannot be undone."""

    def __init__(self, host: Host, removal: Removal) -> None:
        super().__init__(host)
        self._removal = removal
        self.title = confirmation(host.state, removal).title

    def content(self) -> Node:
        _, detail, verb = confirmation(self.state, self._removal)
        confirm = self.button(verb, partial(self.close_and_send, self._removal))
        return part("confirm", detail=detail, confirm=confirm)


class MergeOrReplace(Modal):
    """Asks what to do with a file, and says first what each choice would leave."""

    title = tr_later("Import this file?")

    def __init__(self, host: Host, record: Record) -> None:
        super().__init__(host)
        self._record = record
        self._overlap: Overlap | None = None

    def content(self) -> Node:
        preview = ImportPreview.of(self.state.services.saved.record, self._record)
        must_ask = bool(preview.uncertain)
        overlap = self._overlap if must_ask else Overlap.NONE
        return part(
            "merge-or-replace",
            sizes=rows(
                (name, *("?" if count is None else current().number(count) for count in counts))
                for name, *counts in import_words.sizes(preview, overlap)
            ),
            doubt=must_ask and import_words.doubt(preview),
            overlaps=must_ask and self.options(import_words.overlaps(), overlap, self._choose),
            tries=[
                el("p", el("b", text)) for text in import_words.tries(preview, self.state.today)
            ],
            merge=self.bind(partial(self._merge, overlap)),
            replace=self.bind(partial(self.close_and_send, Replace(self._record))),
            message=self.message,
        )

    def _choose(self, overlap: Overlap) -> None:
        self._overlap = overlap
        self.clear_message()
        self.refresh()

    def _merge(self, overlap: Overlap | None) -> None:
        if overlap is None:
            self.show_message(
                lambda: tr("First say whether the older rounds are already here."), is_error=True
            )
        else:
            self.close_and_send(Merge(self._record, overlap))
