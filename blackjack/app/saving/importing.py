"""Changing the record as a whole: import, merge, replace and erase."""

from functools import partial

from blackjack.app.actions import Import, Merge, RecordChange, Removal, Replace, Response
from blackjack.app.record.mastery import SkillAnswer
from blackjack.app.record.record import Record
from blackjack.app.saving import import_words as words
from blackjack.app.saving.saved_game import SavedGame
from blackjack.app.services import Services
from blackjack.app.training.progress import Progress
from blackjack.errors import SaveError, StorageError
from blackjack.game.rules import RULE_SETS
from blackjack.language import LazyText, tr


def change_record(services: Services, change: RecordChange) -> Response:
    saved = services.saved
    try:
        match change:
            case Removal.SET_ASIDE:
                saved.delete_set_aside()
                return Response(reply=lambda: tr("Deleted the save that was set aside."))
            case Removal.RECORD:
                saved.erase()
                return Response(reply=lambda: tr("Your record is erased."))
            case Import(record) if not saved.record.is_empty:
                return Response(asks_about=record)
            case Import(record) | Replace(record):
                saved.replace(record)
            case Merge(record, overlap):
                saved.merge(_with_known_rules_stored(services, record), overlap)
    except (SaveError, StorageError) as error:
        return Response(reply=partial(_explain_refusal, change, error), is_refusal=True)
    return Response(reply=_show_rounds(saved))


def _explain_refusal(change: RecordChange, error: SaveError | StorageError) -> str:
    if change is not Removal.RECORD:
        return words.not_imported(error)
    if isinstance(error, StorageError):
        return tr("The browser did not allow it, so nothing was erased.")
    return tr("Nothing was erased. {reason}", reason=error)


def _with_known_rules_stored(services: Services, file: Record) -> Record:
    """The file, with a stored skill for every rule move that either record has mastered.

    In training that began in format 1, a rule's skill is inferred from its hands. Any miss in the
    other record would stop that inference, however old it was. A stored skill is undone only by a
    later miss.
    """
    for record in (services.saved.record, file):
        for name, mastery in record.mastery.items():
            if not mastery:
                continue
            progress = Progress(services.coach.syllabus(RULE_SETS[name]), mastery)
            for key, skill in progress.inferred_skills.items():
                for right in skill.rights:
                    file = file.after(SkillAnswer(name, (key,), right))
    return file


def _show_rounds(saved: SavedGame) -> LazyText:
    """Describe the imported record.

    If it has no rounds under the chosen rules, the table would suggest that nothing was imported.
    In that case, switch to the rules with the most rounds.
    """
    rounds = {}
    for name, rules in RULE_SETS.items():
        if count := saved.totals(name).rounds:
            rounds[rules] = count
    hands = saved.record.hands_trained
    if not rounds or RULE_SETS[saved.settings.rules] in rounds:
        return lambda: words.imported(rounds, hands)
    rules = max(rounds, key=lambda each: rounds[each])
    saved.change_settings(rules=rules.name)
    return lambda: words.imported(rounds, hands, new_rules=rules)
