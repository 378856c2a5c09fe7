"""How well a player knows each hand, and when it is due to be asked again."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

MASTERED = 2  # right answers in a row
GAPS = (1, 3, 7, 14, 30, 60)  # days until a mastered hand comes back, growing with each success
_LAST_DAY = date.max.isoformat()


class Skill(NamedTuple):
    """What a player's answers to one hand come to."""

    answers: int = 0  # a merge can leave fewer than `misses`, so it is not a figure to show
    level: int = 0  # right answers since the last miss; once mastered, only those given when due
    day: str = ""  # on which the level last changed
    misses: int = 0
    cost: int = 0  # of the misses, in billionths of a point

    @property
    def is_mastered(self) -> bool:
        return self.level >= MASTERED

    @property
    def due_on(self) -> str:
        """The day on which a mastered hand comes back."""
        gap = timedelta(GAPS[min(self.level - MASTERED, len(GAPS) - 1)])
        return (min(date.fromisoformat(self.day), date.max - gap) + gap).isoformat()

    def is_due(self, today: str) -> bool:
        # A day in the future came from a wrong clock.
        return not (self.is_mastered and self.day <= today < self.due_on)

    def after_right(self, today: str) -> "Skill":
        if not self.is_due(today):
            return self._replace(answers=self.answers + 1)
        return self._replace(answers=self.answers + 1, level=self.level + 1, day=today)

    def after_miss(self, today: str, cost: int) -> "Skill":
        return Skill(self.answers + 1, 0, today, self.misses + 1, self.cost + cost)

    def join(self, other: "Skill", today: str = _LAST_DAY) -> "Skill":
        """The level of the later history, with the misses of whichever has more.

        A day after `today` came from a wrong clock. Within one day, more misses count as later.
        """

        def lateness(skill: Skill) -> tuple[object, ...]:
            return skill.day <= today, skill.day, skill._own_misses, skill.level, skill.answers

        later = max(self, other, key=lateness)
        misses, answers = max(self.misses, other.misses), later.answers
        if misses > later._own_misses:  # keep that as it is, or the order of joining would matter
            answers = later.level + later._own_misses
        return Skill(answers, later.level, later.day, misses, max(self.cost, other.cost))

    @property
    def _own_misses(self) -> int:
        """The misses of the history that set the level, without those of any joined to it."""
        return max(0, min(self.misses, self.answers - self.level))


# For one rule set. A key is that of a `Topic` or of a `Clause`.
Mastery = Mapping[str, Skill]


def join(ours: Mastery, theirs: Mastery, today: str = _LAST_DAY) -> dict[str, Skill]:
    """Every hand of either. It is the same in any order, and joining again changes nothing."""
    both = {key: ours[key].join(theirs[key], today) for key in ours if key in theirs}
    return {**ours, **theirs, **both}
