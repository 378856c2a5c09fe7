"""The question that is asked before a deletion."""

from typing import NamedTuple

from blackjack.app.actions import Removal
from blackjack.app.table.game_state import GameState
from blackjack.language import joined, tr, tr_later, tr_plural


class Confirmation(NamedTuple):
    title: str  # in English, because `Modal` translates a title when it draws it
    detail: str
    verb: str  # the label of the button that goes ahead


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
