"""The language of every sentence. It is English unless the page chooses another.

Write each sentence whole, with named placeholders: `tr("Round {number} of 10", number=3)`. Babel
finds these calls and lists their texts in the catalogues in `web/locales`.
"""

import json
import re
from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import Literal

DateStyle = Literal["day", "day and year", "month", "weekday", "initial"]

# The language can change at any moment, so a text that is kept for later is kept as a function
# that writes it, such as `lambda: tr("It is empty.")`. Call it each time that the text is drawn.
LazyText = Callable[[], str]


class Language:
    """A catalogue of sentences, and a way to write numbers and dates. The page has a subclass."""

    def __init__(self, catalogue: bytes | str = "{}", is_right_to_left: bool = False) -> None:
        """`catalogue` is JSON: `texts` maps English to translations, `plural` is gettext's rule."""
        given = json.loads(catalogue)
        self._texts = given.get("texts", {})
        self._plural_rule = given.get("plural", "0")
        self._is_right_to_left = is_right_to_left

    def text(self, english: str) -> str:
        """A text with no translation stays in English."""
        return str(self._texts.get(english, english))

    def plural(self, one: str, many: str, count: int) -> str:
        if forms := self._texts.get(f"{one}|{many}"):
            return str(forms[self._plural_form(count)])
        return one if count == 1 else many

    @cached_property
    def _plural_form(self) -> Callable[[int], int]:
        """Gives the index of the form that goes with a count."""
        from gettext import c2py  # imported here, so that a page in English never loads it

        return c2py(self._plural_rule)

    def isolated(self, text: str) -> str:
        """Text that keeps its own order inside a sentence, as `10 + 3` and `−2` must in Arabic."""
        if self._is_right_to_left:
            return f"\u2068{text}\u2069"  # Unicode's "first strong isolate", and its end
        return text

    def directed(self, signs: str) -> str:
        """A line with no letters, marked so that any app shows it in this language's direction."""
        return f"\u200f{signs}" if self._is_right_to_left else signs  # the right-to-left mark

    def first_weekday(self) -> int:
        """The day on which a week starts, with Monday as 0."""
        return 0

    def number(self, value: float, places: int = 0) -> str:
        return f"{value:,.{places}f}"

    def percent(self, value: float, places: int = 0) -> str:
        """Write a number from 0 to 100 as a percentage."""
        return f"{value:.{places}f}%"

    def date(self, day: date, style: DateStyle) -> str:
        return {
            "day": f"{day.day} {day:%B}",
            "day and year": f"{day.day} {day:%B %Y}",
            "month": f"{day:%B %Y}",
            "weekday": f"{day:%a}",
            "initial": f"{day:%a}"[0],
        }[style]


_current = Language()


def current() -> Language:
    return _current


def use(language: Language) -> None:
    global _current
    _current = language


def tr(text: str, /, **places: object) -> str:
    """The text in the current language, with its placeholders filled in."""
    return _filled(_current.text(text), places)


def tr_plural(one: str, many: str, count: int, /, **places: object) -> str:
    """Like `tr`, in the plural form that goes with `count`, which also fills `{count}`."""
    return _filled(_current.plural(one, many, count), {"count": count, **places})


def tr_later(text: str) -> str:
    """Marks a constant for the catalogues. Pass it to `tr` where it is shown."""
    return text


def joined(*sentences: str) -> str:
    """Join the sentences that are not empty. Chinese takes no space after a full stop."""
    text = " ".join(sentence for sentence in sentences if sentence)
    return re.sub("(?<=[\u3002\uff01\uff1f]) ", "", text)


def _filled(text: str, places: dict[str, object]) -> str:
    return text.format_map({name: _written(value) for name, value in places.items()})


def _written(value: object) -> str:
    return _current.number(value) if type(value) is int else _current.isolated(str(value))
