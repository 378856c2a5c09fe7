"""What a daily ten in progress bars. This is the one place that decides it.

While one of its rounds is on the table, nothing may give the answer or take the round back.
Between rounds, practice and drills interrupt it and return to it. They cannot tell how it is
going, as its choices count towards mastery only once it is finished (see `grading.py`).
"""

from blackjack.app.actions import Dialog, Import, Merge, Press, Removal, Replace
from blackjack.app.modes.daily_ten import DailyTen
from blackjack.app.modes.mode import Intent, Start
from blackjack.app.modes.practice import Practice
from blackjack.app.record.daily import DAILY_RULES, day_of
from blackjack.app.services import Services
from blackjack.game.rules import Rules
from blackjack.language import tr_later

_HELP: frozenset[Press | Dialog] = frozenset({Dialog.CHART, Dialog.SET_UP, Press.TRAIN})
_PLAYED = tr_later("You have already played that daily ten.")
_MID_ROUND = tr_later("Finish your round of the daily ten first.")
_BEGUN = tr_later("That hand is from a daily ten that you have begun. Finish the ten first.")


def barred_buttons(services: Services) -> frozenset[Press | Dialog]:
    return _HELP if services.is_mid_daily_round else frozenset()


def hides_choices(services: Services, day: str | None, rules: Rules) -> bool:
    """Whether the record must not show which choices were mistakes, with that ten on the table."""
    return bool(day and rules.name == DAILY_RULES and not services.saved.daily(day).is_finished)


def refusal(services: Services, intent: Intent) -> str:
    """Why this cannot be done now, in English, or "" if it can."""
    if isinstance(intent, DailyTen):
        return "" if intent.has_more(services) else _PLAYED
    would_undo = isinstance(intent, Import | Merge | Replace) or intent is Removal.RECORD
    would_help = isinstance(intent, Start) or any(intent is each for each in _HELP)
    if (would_undo or would_help) and services.is_mid_daily_round:
        return _MID_ROUND
    if isinstance(intent, Practice) and (day := day_of(intent.round.deck.seed)):
        daily = services.saved.daily(day)
        if daily.moves and not daily.is_finished:
            return _BEGUN
    return ""
