"""Days as they are shown. A day is text such as `2027-01-31`."""

from datetime import date, timedelta

from blackjack import language


def day_name(day: str, today: str) -> str:
    """A day's name, with its year unless that is this year."""
    style: language.DateStyle = "day" if day[:4] == today[:4] else "day and year"
    return language.current().date(date.fromisoformat(day), style)


def days_after(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()
