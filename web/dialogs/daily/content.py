"""What the dialog shows of one day's ten, and the links and calendar that lead to other days."""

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
    name: str  # for a screen reader


class DailyContent:
    """What the daily ten's dialog shows. If no day is given, it shows today's ten."""

    def __init__(self, state: GameState, day: str | None = None) -> None:
        day = day or state.today
        self.day = day
        self._today = state.today
        self._services = state.services
        saved = state.services.saved
        self._dailies = saved.dailies()
        self._daily = saved.daily(day)
        unfinished = state.services.unfinished()
        self._days_mid_round = [each.daily_day for each in unfinished if each.daily_day]

        is_begun = bool(self._daily.moves) or day in self._days_mid_round
        self.start_label = tr("Continue") if is_begun else tr("Start")
        # Tomorrow's ten can already be played, as a friend in another time zone may share it.
        self.is_to_come = not is_begun and day > days_after(state.today, 1)
        self.would_be_late = not is_begun and day < state.today  # a late ten adds to no streak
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
        """The current streak and the longest one, if there are any."""
        most = self._dailies.longest_streak(self._today)
        lines = []
        if streak := streak_text(self._services, self._today):
            lines.append(streak)
        if most:
            lines.append(tr_plural("Longest: {count} day", "Longest: {count} days", most))
        return lines

    @property
    def other_days(self) -> dict[str, str]:
        """The labels of the links to today's ten and to the latest unfinished ones, by day."""
        today = self._today
        half_played = sorted(day for day, each in self._dailies.items() if not each.is_finished)
        labels = {today: title(today, today)}
        for day in (*self._days_mid_round, *half_played[-1:]):
            labels.setdefault(day, tr("Finish the ten of {date}", date=day_name(day, today)))
        return {day: label for day, label in labels.items() if day != self.day}

    def calendar(self, month: Month) -> list[CalendarDay | None]:
        """The squares of the month's whole weeks. A day of another month is None."""
        return [self._calendar_day(day) if day else None for day in month.days]

    def _calendar_day(self, day: str) -> CalendarDay:
        daily = self._dailies.get(day)
        name = day_name(day, self._today)
        if not daily:
            return CalendarDay(day, "", day <= self._today, name)
        if not daily.is_finished:
            return CalendarDay(day, "begun", True, tr("Half played: {date}", date=name))
        if daily.late:
            return CalendarDay(day, "late", True, tr("{date}, played late", date=name))
        return CalendarDay(day, "finished", True, tr("{date}, finished", date=name))
