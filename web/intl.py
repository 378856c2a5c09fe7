"""The language that boot/language.js has chosen, with numbers and dates from `Intl`."""

from datetime import date
from functools import lru_cache

from blackjack.language import DateStyle, Language, use
from web.dom import page, root


class PageLanguage(Language):
    def __init__(self) -> None:
        super().__init__(page.language.catalogue, is_right_to_left=root.dir == "rtl")
        self._number = lru_cache(page.language.number)  # every call to JavaScript is slow
        self._percent = lru_cache(page.language.percent)

    def first_weekday(self) -> int:
        return int(page.language.firstWeekday()) - 1

    def number(self, value: float, places: int = 0) -> str:
        return str(self._number(value, places))

    def percent(self, value: float, places: int = 0) -> str:
        return str(self._percent(value, places))

    def date(self, day: date, style: DateStyle) -> str:
        return str(page.language.date(day.isoformat(), style))


def use_page_language() -> None:
    use(PageLanguage())
