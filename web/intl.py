"""Gives Python the language that boot/language.js has chosen."""

from datetime import date
from functools import lru_cache

from blackjack.language import DateStyle, Language, use
from web.dom import page, root


class PageLanguage(Language):
    """Writes numbers and dates with the browser's `Intl`."""

    def __init__(self) -> None:
        super().__init__(page.language.catalogue, is_right_to_left=root.dir == "rtl")
        # These are cached because every call to JavaScript is slow.
        self._number = lru_cache(page.language.number)
        self._percent = lru_cache(page.language.percent)

    def first_weekday(self) -> int:
        return int(page.language.firstWeekday()) - 1  # Intl counts from 1, and Python from 0

    def number(self, value: float, places: int = 0) -> str:
        return str(self._number(value, places))

    def percent(self, value: float, places: int = 0) -> str:
        return str(self._percent(value, places))

    def date(self, day: date, style: DateStyle) -> str:
        return str(page.language.date(day.isoformat(), style))


def use_page_language() -> None:
    use(PageLanguage())
