"""What Merge and Replace would each leave."""

from typing import NamedTuple

from blackjack.app.record.import_preview import ImportPreview
from blackjack.app.record.merging import Overlap
from blackjack.app.record.record import Record
from blackjack.app.saving import import_words
from blackjack.app.table.game_state import GameState
from blackjack.language import current


class MergeContent(NamedTuple):
    sizes: list[list[str]]  # the rows of a table, each beginning with its name
    question: str  # whether the file's older rounds are already here, if the game cannot tell
    answers: dict[Overlap, str]  # to that question
    overlap: Overlap | None  # what Merge will assume, or None until the question is answered
    tries: list[str]  # about the daily tens that were played in both records


def merge_content(state: GameState, file: Record, answer: Overlap | None) -> MergeContent:
    preview = ImportPreview.of(state.services.saved.record, file)
    must_ask = preview.uncertain > 0
    overlap = answer if must_ask else Overlap.NONE
    return MergeContent(
        sizes=[_row(*sizes) for sizes in import_words.sizes(preview, overlap)],
        question=import_words.doubt(preview) if must_ask else "",
        answers=import_words.overlaps() if must_ask else {},
        overlap=overlap,
        tries=import_words.tries(preview, state.today),
    )


def _row(name: str, *counts: int | None) -> list[str]:
    return [name] + ["?" if count is None else current().number(count) for count in counts]
