"""What the empty table tells a returning player about today's ten and their streak."""

from blackjack.app.record.dates import days_after
from blackjack.app.services import Services
from blackjack.app.table.screen import Reminders
from blackjack.language import tr, tr_plural


def reminders(services: Services) -> Reminders:
    today = services.today()
    return Reminders(_ten_text(services, today), streak_text(services, today))


def streak_text(services: Services, today: str) -> str:
    """How to keep the streak if it is at stake, or else how long it is, if there is one."""
    if services.saved.can_join_streak(days_after(today, -1)):
        return tr("Finish yesterday's ten: it still counts for your streak.")
    days = services.saved.dailies().streak(today)
    return tr_plural("Your streak: {count} day", "Your streak: {count} days", days) if days else ""


def _ten_text(services: Services, today: str) -> str:
    ten = services.saved.daily(today)
    if ten.is_finished:
        return tr("See your score")
    if ten.moves:
        return tr("{number} of 10 played", number=len(ten.moves))
    return tr("Not played yet")
