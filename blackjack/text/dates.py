"""Days and months as they are shown. A day is text such as `2027-01-31`."""

from datetime import date
from typing import NamedTuple

_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


def day_name(day: str) -> str:
    _, month, number = map(int, day.split("-"))
    return f"{number} {_MONTHS[month - 1]}"


class Month(NamedTuple):
    year: int
    number: int

    @classmethod
    def of(cls, day: str) -> "Month":
        year, number, _ = map(int, day.split("-"))
        return cls(year, number)

    def plus(self, months: int) -> "Month":
        year, index = divmod(self.year * 12 + self.number - 1 + months, 12)
        return Month(year, index + 1)

    @property
    def name(self) -> str:
        return f"{_MONTHS[self.number - 1]} {self.year}"

    @property
    def first_weekday(self) -> int:
        return date(*self, 1).weekday()

    @property
    def days(self) -> list[str]:
        length = (date(*self.plus(1), 1) - date(*self, 1)).days
        return [date(*self, number).isoformat() for number in range(1, length + 1)]
