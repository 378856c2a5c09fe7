"""How well a player knows each hand, and when spaced repetition should ask it again.

A skill stores the answers that decide its level, each with its time, and not the level itself.
Two devices' skills can then be merged by taking the union of their answers.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

QUESTIONS = 20  # in a drill
MASTERED = 2  # the level at which a hand is mastered: two right answers in a row
GAPS = (1, 3, 7, 14, 30, 60)  # days until a mastered hand is due, growing with each level
TOP_LEVEL = MASTERED + len(GAPS)
MISSES_KEPT = 20
_HOUR = 3_600_000  # milliseconds
_CONVERTED_WITHIN = 101_000  # milliseconds: the latest that `OldSkill.upgraded` dates an answer


def start_of_day(day: date) -> int:
    """Midnight in the earliest time zone (UTC+14), so before any real answer on that date."""
    return ((day - date(1970, 1, 1)).days * 24 - 14) * _HOUR


class Right(NamedTuple):
    """A right answer."""

    at: int  # milliseconds
    day: str

    @property
    def is_converted(self) -> bool:
        """True for an answer from format 1 or 2, which the converter dates at the day's start."""
        return 0 < self.at - start_of_day(date.fromisoformat(self.day)) <= _CONVERTED_WITHIN


class Miss(NamedTuple):
    """A wrong answer."""

    at: int  # milliseconds
    id: str  # the same in every copy of the record, so that a merge counts the miss once
    cost: int  # billionths of a point

    @property
    def is_dated(self) -> bool:
        """False for a miss converted from format 1 or 2, whose `at` is only a guess."""
        return self.id != ""


def gap_at(level: int) -> timedelta:
    """How long a hand waits at this level before a right answer counts again."""
    if level < MASTERED:
        return timedelta(0)
    return timedelta(GAPS[min(level - MASTERED, len(GAPS) - 1)])


def _due_on(level: int, day: str) -> str:
    gap = gap_at(level)
    start = min(date.fromisoformat(day), date.max - gap)  # a file can hold any date
    return (start + gap).isoformat()


def _raising_the_level(rights: Iterable[Right]) -> list[Right]:
    """The answers that raise the level. Once a hand is mastered, it has to be due first."""
    counted: list[Right] = []
    due_on = ""
    for right in rights:
        is_early = bool(counted) and counted[-1].day <= right.day < due_on
        if not is_early:
            counted.append(right)
            due_on = _due_on(len(counted), right.day)
    return counted


def _worth_keeping(rights: list[Right]) -> tuple[Right, ...]:
    """The few answers that decide a skill, so that it stays small after years of reviews."""
    counted = _raising_the_level(rights)
    for_the_level = counted[:TOP_LEVEL]
    for_the_due_date = counted[-1:]
    # A merge may bring a miss that came just before these. They then keep the hand mastered.
    latest = rights[-MASTERED:]
    return tuple(sorted({*for_the_level, *for_the_due_date, *latest}))


@dataclass(frozen=True)
class Skill:
    """A player's answers to one hand, or to one move of a rule."""

    misses: int = 0
    cost: int = 0  # of all the misses
    last_misses: tuple[Miss, ...] = ()  # oldest first
    rights: tuple[Right, ...] = ()  # since the last dated miss, oldest first

    @classmethod
    def of_separate_answers(cls, rights: Iterable[Right]) -> "Skill":
        """A skill in which each of these answers counts, even if some have the same time."""
        separate: list[Right] = []
        for right in rights:
            if separate and right.at <= separate[-1].at:
                right = right._replace(at=separate[-1].at + 1)
            separate.append(right)
        return cls(rights=tuple(separate))

    @cached_property
    def _counted_rights(self) -> list[Right]:
        return _raising_the_level(self.rights)

    @property
    def level(self) -> int:
        return len(self._counted_rights)

    @property
    def day(self) -> str:
        """The day on which the level last rose, or an empty text at level 0."""
        return self._counted_rights[-1].day if self.rights else ""

    @property
    def last_missed_at(self) -> int:
        return self.last_misses[-1].at if self.last_misses else 0

    @property
    def is_mastered(self) -> bool:
        return self.level >= MASTERED

    @cached_property
    def due_on(self) -> str:
        """The day on which a mastered hand is due for review."""
        return _due_on(self.level, self.day)

    def is_due(self, today: str) -> bool:
        if not self.is_mastered:
            return True
        # An answer that is dated after today came from a wrong clock, and must not delay a review.
        return today >= self.due_on or today < self.day

    def after(self, answer: Right | Miss) -> "Skill":
        if isinstance(answer, Miss):
            return self.join(Skill(misses=1, cost=answer.cost, last_misses=(answer,)))
        return self.join(Skill(rights=(answer,)))

    def join(self, other: "Skill") -> "Skill":
        """The answers of both. A miss undoes the right answers that are known to precede it."""
        if self == other:
            return self
        misses_by_id = {miss.id: miss for miss in sorted(self.last_misses + other.last_misses)}
        last_misses = tuple(sorted(misses_by_id.values())[-MISSES_KEPT:])
        missed_at = max((miss.at for miss in last_misses if miss.is_dated), default=0)
        rights = sorted({right for right in self.rights + other.rights if right.at > missed_at})
        misses, cost = max(self._misses_with(other), other._misses_with(self))
        return Skill(misses, cost, last_misses, _worth_keeping(rights))

    def _misses_with(self, other: "Skill") -> tuple[int, int]:
        """The number and cost of our misses, plus those of the other's that we cannot have."""
        known_ids = {miss.id for miss in self.last_misses}
        new = [miss for miss in other.last_misses if miss.id not in known_ids]
        if len(known_ids) >= MISSES_KEPT:
            # A miss from before our list may be one that we have counted and no longer list.
            new = [miss for miss in new if miss.at > self.last_misses[0].at]
        return self.misses + len(new), self.cost + sum(miss.cost for miss in new)


# The skills for one rule set. A key is that of a `Topic` (H15v4) or a `RuleMove` (H13-16stand).
Mastery = Mapping[str, Skill]


class SkillAnswer(NamedTuple):
    """One answer, and the keys of the skills that it counts towards."""

    rules: str
    keys: tuple[str, ...]
    outcome: Right | Miss


class DrillScore(NamedTuple):
    """The number of right answers in a finished drill."""

    at: int
    rules: str
    right: int
