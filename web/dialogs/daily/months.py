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
        return cls(int(day[:4]), int(day[5:7]))

    def plus(self, months: int) -> "Month":
        year, index = divmod(self.year * 12 + self.number - 1 + months, 12)
        return Month(year, index + 1)

    @property
    def name(self) -> str:
        return language.current().date(date(*self, 1), "month")

    @property
    def weekdays(self) -> list[str]:
        """Short names, or initials where even those are too wide for a calendar's column."""
        write, week = language.current().date, self._weeks[:7]
        fits = all(len(write(day, "weekday")) <= 3 for day in week)
        return [write(day, "weekday" if fits else "initial") for day in week]

    @property
    def days(self) -> list[str]:
        """In whole weeks, with "" for a day of another month."""
        return [day.isoformat() if day.month == self.number else "" for day in self._weeks]

    @property
    def _weeks(self) -> list[date]:
        return list(Calendar(language.current().first_weekday()).itermonthdates(*self))
