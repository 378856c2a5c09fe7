"""One day's ten as its dialog shows it, with the way to the other days."""

from typing import NamedTuple

from blackjack.app.actions import Press
from blackjack.app.modes.daily_ten import title
from blackjack.app.record.dates import day_name, days_after
from blackjack.app.table.game_state import GameState
from blackjack.app.table.reminders import streak_text
from blackjack.language import tr, tr_plural
from web.dialogs.daily.months import Month
from web.dialogs.daily.scorecard import Scorecard


class CalendarDay(NamedTuple):
    """One square of the calendar."""

    day: str
    mark: str  # "finished", "late", "begun" or ""
    can_be_chosen: bool
    name: str  # as it is spoken


class DailyContent:
    """What the daily ten's dialog shows. With no day it is today's."""

    def __init__(self, state: GameState, day: str | None = None) -> None:
        self._services, self._today = state.services, state.today
        saved = state.services.saved
        self._dailies = saved.dailies()
        self._days_open = [each.daily_day for each in state.services.unfinished() if each.daily_day]
        self.day = day = day or state.today
        self._daily = daily = saved.daily(day)
        is_begun = bool(daily.moves) or day in self._days_open
        self.start_label = tr("Continue") if is_begun else tr("Start")
        # Tomorrow's can be played already: a friend further east may have shared it.
        self.is_to_come = not is_begun and day > days_after(state.today, 1)
        self.would_be_late = not is_begun and day < state.today  # so not count for the streak
        self.may_finish_later = state.daily_day == day and Press.LEAVE in state.screen.allowed

    @property
    def heading(self) -> str:
        name = day_name(self.day, self._today)
        if self.day == days_after(self._today, -1):
            return tr("Yesterday, {date}", date=name)
        return tr("Today, {date}", date=name) if self.day == self._today else name

    @property
    def scorecard(self) -> Scorecard | None:
        return Scorecard(self._daily, self._services.coach) if self._daily.is_finished else None

    @property
    def progress(self) -> str:
        if self._daily.moves:
            return tr("You have played {number} of the 10 rounds.", number=len(self._daily.moves))
        return tr(
            "Ten Classic rounds, the same for everyone. You get one try, and no hints. "
            "How many choices can you get right?"
        )

    @property
    def streaks(self) -> list[str]:
        most = self._dailies.longest_streak(self._today)
        longest = tr_plural("Longest: {count} day", "Longest: {count} days", most)
        streak = streak_text(self._services, self._today)
        return [line for line in (streak, longest if most else "") if line]

    @property
    def other_days(self) -> dict[str, str]:
        """Today and the latest half-played tens, each with its label, unless it is this one."""
        today, dailies = self._today, self._dailies
        half_played = sorted(day for day, each in dailies.items() if not each.is_finished)
        labels = {today: title(today, today)}
        for day in (*self._days_open, *half_played[-1:]):
            labels.setdefault(day, tr("Finish the ten of {date}", date=day_name(day, today)))
        return {day: label for day, label in labels.items() if day != self.day}

    def calendar(self, month: Month) -> list[CalendarDay | None]:
        """In whole weeks, with None for a day of another month."""
        return [self._calendar_day(day) if day else None for day in month.days]

    def _calendar_day(self, day: str) -> CalendarDay:
        daily, name = self._dailies.get(day), day_name(day, self._today)
        if not daily:
            return CalendarDay(day, "", day <= self._today, name)
        if not daily.is_finished:
            return CalendarDay(day, "begun", True, tr("Half played: {date}", date=name))
        if daily.late:
            return CalendarDay(day, "late", True, tr("{date}, played late", date=name))
        return CalendarDay(day, "finished", True, tr("{date}, finished", date=name))
