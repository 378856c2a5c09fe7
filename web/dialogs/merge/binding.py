from blackjack.app.actions import Merge, Replace
from blackjack.app.record.merging import Overlap
from blackjack.app.record.record import Record
from blackjack.language import tr, tr_later
from web.dialogs.merge.content import merge_content
from web.dialogs.modal import Host, Modal
from web.dialogs.parts import part, rows
from web.dom import Node, el


class MergeDialog(Modal):
    title = tr_later("Import this file?")

    def __init__(self, host: Host, file: Record) -> None:
        super().__init__(host)
        self._file = file
        self._answer: Overlap | None = None

    def content(self) -> Node:
        preview = merge_content(self.state, self._file, self._answer)
        return part(
            "merge-or-replace",
            sizes=rows(preview.sizes),
            doubt=preview.question,
            overlaps=self.options(preview.answers, preview.overlap, self._choose),
            tries=[el("p", el("b", text)) for text in preview.tries],
            merge=self.bind(lambda: self._merge(preview.overlap)),
            replace=self.bind(lambda: self.close_and_send(Replace(self._file))),
            message=self.message,
        )

    def _choose(self, answer: Overlap) -> None:
        self._answer = answer
        self.clear_message()
        self.refresh()

    def _merge(self, overlap: Overlap | None) -> None:
        if overlap is None:
            self.show_message(
                lambda: tr("First say whether the older rounds are already here."), is_error=True
            )
        else:
            self.close_and_send(Merge(self._file, overlap))
