"""How well a player knows each hand, and when it is due to be asked again."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

MASTERED = 2  # right answers in a row
GAPS = (1, 3, 7, 14, 30, 60)  # days until a mastered hand comes back, growing with each success


class Skill(NamedTuple):
    """One hand's history. `answers` comes first, so that `max` keeps the more practised of two."""

    answers: int = 0
    level: int = 0  # right answers since the last miss; once mastered, only those given when due
    day: str = ""  # on which the level last changed
    misses: int = 0
    cost: int = 0  # of the misses, in billionths of a point

    @property
    def is_mastered(self) -> bool:
        return self.level >= MASTERED

    def is_due(self, today: str) -> bool:
        if not self.is_mastered:
            return True
        gap = GAPS[min(self.level - MASTERED, len(GAPS) - 1)]
        waited = (date.fromisoformat(today) - date.fromisoformat(self.day)).days
        return not 0 <= waited < gap  # a day in the future came from a wrong clock

    def after_right(self, today: str) -> "Skill":
        if not self.is_due(today):
            return self._replace(answers=self.answers + 1)
        return self._replace(answers=self.answers + 1, level=self.level + 1, day=today)

    def after_miss(self, today: str, cost: int) -> "Skill":
        return Skill(self.answers + 1, 0, today, self.misses + 1, self.cost + cost)


# For one rule set. A key is a `Cell.key`, or names an exception's exact cards, such as `3+10v2`.
Mastery = Mapping[str, Skill]


def join(ours: Mastery, theirs: Mastery) -> dict[str, Skill]:
    """The same in either order, and joining again changes nothing."""
    return {key: max(ours.get(key, Skill()), theirs.get(key, Skill())) for key in {*ours, *theirs}}
