"""What a day holds for a returning player, as the empty table shows it."""

from typing import NamedTuple

from blackjack.app.record.daily import ROUNDS
from blackjack.app.record.dates import days_after
from blackjack.app.services import Services
from blackjack.language import tr, tr_plural


class Reminders(NamedTuple):
    """The three lines that greet a returning player."""

    ten: str  # how far today's has been played
    streak: str
    due: str  # or "" if no hand is


def reminders(services: Services) -> dict[str, Reminders]:
    """By the date from which each holds, so that the page has the right one before Python starts.

    A newcomer has none.
    """
    saved, today = services.saved, services.today()
    if not saved.size and not saved.record.hands_trained:
        return {}
    near = [days_after(today, days) for days in range(-1, 4)]  # by then any streak has ended
    tens = {day: _ten(services, day) for day in near}
    progress = services.progress(services.chosen_rules)
    due = [*progress.review_days, *(progress.skill(each).day for each in progress.weak_spots)]
    by_day = {}
    for day in sorted({*near, *(day for day in due if day > today)}):
        count = sum(since <= day for since in due)
        hands = tr_plural("{count} hand is due", "{count} hands are due", count) if count else ""
        by_day[day] = Reminders(*tens[min(day, near[-1])], hands)
    return by_day


def _ten(services: Services, day: str) -> tuple[str, str]:
    dailies = services.saved.dailies()
    played = len(dailies[day].moves) if day in dailies else 0
    how_far = tr("{number} of 10 played", number=played) if played else tr("Not played yet")
    return tr("See your score") if played == ROUNDS else how_far, streak_text(services, day)


def streak_text(services: Services, today: str) -> str:
    """How to keep the streak if it is at stake, or else how long it is, if there is one."""
    if services.saved.can_join_streak(days_after(today, -1)):
        return tr("Finish yesterday's ten: it still counts for your streak.")
    days = services.saved.dailies().streak(today)
    return tr_plural("Your streak: {count} day", "Your streak: {count} days", days) if days else ""
