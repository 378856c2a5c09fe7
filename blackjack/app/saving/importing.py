"""Changing the record as a whole: import, merge, replace and erase."""

from blackjack.app.actions import Import, Merge, RecordChange, Removal, Replace, Response
from blackjack.app.saving import import_words as words
from blackjack.app.saving.saved_game import SavedGame
from blackjack.app.services import Services
from blackjack.app.training.grading import grade_rounds
from blackjack.errors import SaveError, StorageError
from blackjack.game.rules import RULE_SETS
from blackjack.language import tr


def change_record(services: Services, change: RecordChange) -> Response:
    saved = services.saved
    grade_rounds(services)
    try:
        match change:
            case Removal.SET_ASIDE:
                saved.delete_set_aside()
                return Response(reply=tr("Deleted the save that was set aside."))
            case Removal.RECORD:
                saved.erase()
                return Response(reply=tr("Your record is erased."))
            case Import(record) if not saved.record.is_empty:
                return Response(asks_about=record)
            case Import(record) | Replace(record):
                saved.replace(record)
            case Merge(record, overlap):
                saved.merge(record, overlap)
    except (SaveError, StorageError) as error:
        if change is Removal.RECORD:
            why = tr("The browser did not allow it, so nothing was erased.")
        else:
            why = words.not_imported(error)
        return Response(reply=why, is_refusal=True)
    return Response(reply=_show_rounds(saved))


def _show_rounds(saved: SavedGame) -> str:
    """Say which rules the rounds are under, and go to the most played if the table's have none."""
    rounds = {
        rules: count for name, rules in RULE_SETS.items() if (count := saved.totals(name).rounds)
    }
    hands = saved.record.hands_trained
    if not rounds or RULE_SETS[saved.settings.rules] in rounds:
        return words.imported(rounds, hands)
    rules = max(rounds, key=rounds.__getitem__)
    saved.change_settings(rules=rules.name)
    return words.imported(rounds, hands, new_rules=rules)
