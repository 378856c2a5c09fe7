"""The files that the player can download, and the questions asked before a deletion."""

from typing import NamedTuple

from blackjack.app.actions import Removal
from blackjack.app.saving.files import write_backup, write_set_aside
from blackjack.app.saving.import_words import exported
from blackjack.app.table.game_state import GameState
from blackjack.language import LazyText, joined, tr, tr_later, tr_plural


class Backup(NamedTuple):
    """The record as a file to export."""

    name: str
    text: str
    confirmation: LazyText  # shown once the file is saved


class Confirmation(NamedTuple):
    """What is asked before something that cannot be undone."""

    title: str  # in English, as a dialog translates its own title
    detail: str
    verb: str


def backup(state: GameState) -> Backup:
    record = state.services.saved.record
    return Backup(
        f"blackjack-{state.today}.json",
        write_backup(record),
        lambda: exported(record.size, record.hands_trained),
    )


def set_aside(state: GameState) -> str:
    """A file of the saves that could not be read, if there are any."""
    texts = state.services.saved.texts_set_aside()
    return write_set_aside(texts) if texts else ""


def confirmation(state: GameState, removal: Removal) -> Confirmation:
    if removal is Removal.SET_ASIDE:
        detail = tr("It cannot be brought back unless you have downloaded it.")
        return Confirmation(tr_later("Delete the set-aside save?"), detail, tr("Delete"))
    detail = tr_plural(
        "This removes {count} round, your daily tens and your training, for good.",
        "This removes {count} rounds, your daily tens and your training, for good.",
        state.services.saved.size,
    )
    if state.services.saved.texts_set_aside():
        detail = joined(detail, tr("The save that was set aside is deleted too."))
    return Confirmation(tr_later("Erase your record?"), detail, tr("Erase"))
