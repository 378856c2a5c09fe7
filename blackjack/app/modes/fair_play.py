"""What is not allowed while a daily ten is in progress.

While one of its rounds is on the table, nothing may give the answer or take the round back.
Between rounds, practice and drills may interrupt it. They cannot reveal how it is going, because
its choices count towards mastery only once it is finished (see `training/grading.py`).
"""

from blackjack.app.actions import (
    Action,
    Dialog,
    Import,
    Merge,
    Press,
    Removal,
    Replace,
    StartDaily,
    StartDrill,
    StartPractice,
)
from blackjack.app.record.daily import DAILY_RULES, day_of
from blackjack.app.services import Services
from blackjack.game.rules import Rules
from blackjack.language import tr_later

HELP_BUTTONS = (Dialog.CHART, Dialog.SET_UP, Press.TRAIN)

_PLAYED = tr_later("You have already played that daily ten.")
_MID_ROUND = tr_later("Finish your round of the daily ten first.")
_BEGUN = tr_later("That hand is from a daily ten that you have begun. Finish the ten first.")


def refusal(services: Services, action: Action) -> str:
    """Why this cannot be done now, in English, or "" if it can."""
    if isinstance(action, StartDaily) and services.saved.daily(action.day).is_finished:
        return _PLAYED
    if (_could_help(action) or _could_undo(action)) and services.is_mid_daily_round:
        return _MID_ROUND
    if isinstance(action, StartPractice) and (day := day_of(action.round.deck.seed)):
        daily = services.saved.daily(day)
        if daily.moves and not daily.is_finished:
            return _BEGUN
    return ""


def hides_choices(services: Services, day: str | None, rules: Rules) -> bool:
    """Whether the record must hide which choices were mistakes, with that ten on the table."""
    if day is None or rules.name != DAILY_RULES:
        return False
    return not services.saved.daily(day).is_finished


def _could_help(action: Action) -> bool:
    return isinstance(action, StartPractice | StartDrill) or action in HELP_BUTTONS


def _could_undo(action: Action) -> bool:
    return isinstance(action, Import | Merge | Replace) or action is Removal.RECORD
