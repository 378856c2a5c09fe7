"""A month as its calendar shows it."""

from calendar import Calendar
from datetime import date
from typing import NamedTuple

from blackjack import language


class Month(NamedTuple):
    year: int
    number: int

    @classmethod
    def of(cls, day: str) -> "Month":
        parsed = date.fromisoformat(day)
        return cls(parsed.year, parsed.month)

    def plus(self, months: int) -> "Month":
        years, months_after_january = divmod(self.number - 1 + months, 12)
        return Month(self.year + years, months_after_january + 1)

    @property
    def name(self) -> str:
        return language.current().date(date(self.year, self.number, 1), "month")

    @property
    def weekdays(self) -> list[str]:
        """Short names, or initials where even those are too wide for a calendar's column."""
        week = self._dates[:7]
        names = [language.current().date(day, "weekday") for day in week]
        if all(len(name) <= 3 for name in names):
            return names
        return [language.current().date(day, "initial") for day in week]

    @property
    def days(self) -> list[str]:
        """The days of the month's whole weeks. A day of another month is an empty text."""
        return [day.isoformat() if day.month == self.number else "" for day in self._dates]

    @property
    def _dates(self) -> list[date]:
        calendar = Calendar(language.current().first_weekday())
        return list(calendar.itermonthdates(self.year, self.number))
