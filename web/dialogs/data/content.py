"""The files that the player can download."""

from typing import NamedTuple

from blackjack.app.saving.files import write_backup, write_set_aside
from blackjack.app.saving.import_words import exported
from blackjack.app.table.game_state import GameState
from blackjack.language import LazyText

SET_ASIDE_NAME = "blackjack-set-aside.json"


class Backup(NamedTuple):
    """The record as a file to export."""

    name: str
    text: str
    confirmation: LazyText  # shown once the file is saved


def backup(state: GameState) -> Backup:
    record = state.services.saved.record
    return Backup(
        name=f"blackjack-{state.today}.json",
        text=write_backup(record),
        confirmation=lambda: exported(record.size, record.hands_trained),
    )


def set_aside(state: GameState) -> str:
    """The text of a file of the saves that could not be read, or "" if there are none."""
    texts = state.services.saved.texts_set_aside()
    return write_set_aside(texts) if texts else ""
