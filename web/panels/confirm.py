"""The dialogs that ask before the record is changed."""

from collections.abc import Iterator
from functools import partial

from blackjack.play.intents import Merge, Replace
from blackjack.play.modes.mode import Intent
from blackjack.record.merging import Overlap
from blackjack.record.record import Record
from blackjack.text import importing
from web.dom import Node, el
from web.panels.panel import Host, Panel
from web.panels.parts import tiles


class Question(Panel):
    def answer(self, intent: Intent) -> None:
        self.close()
        self.host.send(intent)


class Confirm(Question):
    """Asks before something that cannot be undone."""

    def __init__(self, host: Host, title: str, detail: str, verb: str, intent: Intent) -> None:
        super().__init__(host)
        self.title, self._detail, self._verb, self._intent = title, detail, verb, intent

    def content(self) -> Iterator[Node]:
        yield el("p", self._detail)
        yield tiles(
            self.button("Cancel", self.close, class_="primary", autofocus=""),
            self.button(self._verb, partial(self.answer, self._intent)),
        )


class MergeOrReplace(Question):
    """Says first what each would do."""

    title = "Import this file?"

    def __init__(self, host: Host, record: Record) -> None:
        super().__init__(host)
        self._record = record
        self._overlap: Overlap | None = None

    def content(self) -> Iterator[Node]:
        preview = self.report.preview(self._record)
        yield el("p", importing.both_sides(preview))
        if preview.uncertain:
            yield el("p", importing.doubt(preview))
            answers = (
                self.button(text, partial(self._choose, it), aria_pressed=it is self._overlap)
                for it, text in importing.OVERLAPS.items()
            )
            yield el("div", *answers, class_="choice", role="group", aria_label="Older rounds")
        overlap = self._overlap if preview.uncertain else Overlap.NONE
        yield el("p", importing.merging(preview, overlap))
        yield el("p", importing.replacing(preview))
        yield tiles(
            self.button("Merge", partial(self._merge, overlap), class_="primary", autofocus=""),
            self.button("Replace", partial(self.answer, Replace(self._record))),
            self.button("Cancel", self.close),
        )
        yield self.message

    def _choose(self, overlap: Overlap) -> None:
        self._overlap = overlap
        self.message.replaceChildren()
        self.refresh()

    def _merge(self, overlap: Overlap | None) -> None:
        if overlap is None:
            self.tell("First say whether the older rounds are already here.", error=True)
        else:
            self.answer(Merge(self._record, overlap))
