"""Converting the training of formats 1 and 2, which kept no times for answers.

The times that are made up here must never change. A player can convert one record twice, once as
a storage and once as a file, and a merge recognises the same answer by its time.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from blackjack.app.record.daily import is_day
from blackjack.app.record.mastery import TOP_LEVEL, Miss, Right, Skill, gap_at, start_of_day
from blackjack.app.record.record import Record
from blackjack.app.record.totals import runs
from blackjack.app.saving.checked_json import Where
from blackjack.app.saving.shapes import COST, COUNT
from blackjack.game.rules import RULE_SETS

_EARLIEST_DAY = date(1971, 1, 1)  # late enough that no made-up time is negative

SKILL = (COUNT, COUNT, Where(str, lambda day: day == "" or is_day(day)), COUNT, COST)


class OldSkill(NamedTuple):
    """A skill as format 2 stored it."""

    answers: int
    level: int
    day: str  # on which the level last changed
    misses: int
    cost: int

    @property
    def own_misses(self) -> int:
        """The misses on the device that set the level, without any that a merge added."""
        return max(0, min(self.misses, self.answers - self.level))

    @property
    def lateness(self) -> tuple[object, ...]:
        """A sort key. Within one day, the copy with more misses must be the later one."""
        return self.day, self.own_misses, self.level, self.answers

    def upgraded(self) -> Skill:
        """A skill with the fewest right answers that give this level, the last one on this day."""
        level = min(self.level, TOP_LEVEL)
        last_day = date.fromisoformat(self.day) if self.day else _EARLIEST_DAY
        days = [max(last_day, _EARLIEST_DAY)]
        for earlier_level in range(level - 1, 0, -1):
            days.insert(0, days[0] - gap_at(earlier_level))

        delay = 100 * min(self.own_misses, 1000)  # keeps the order that `lateness` gives
        times = [start_of_day(day) + delay for day in days]
        rights = tuple(Right(times[n] + n + 1, days[n].isoformat()) for n in range(level))
        undated_miss = Miss(at=times[0], id="", cost=0)  # it stands for all the old misses
        last_misses = (undated_miss,) if self.misses else ()
        return Skill(self.misses, self.cost, last_misses, rights)


Skills = list[tuple[str, str, OldSkill]]  # each with the name of its rule set, and its key


class OldRecord(NamedTuple):
    """A record whose training is still to be converted."""

    record: Record
    skills: Skills


def with_training(record: Record, skills: Skills, today: str = "9999") -> Record:
    """The record with these skills. A storage can hold several copies of each."""
    copies = defaultdict(list)
    for rules, key, skill in skills:
        copies[rules, key].append(skill)
    mastery: dict[str, dict[str, Skill]] = {rules: {} for rules in RULE_SETS}
    for (rules, key), its_copies in copies.items():
        if rules in mastery:
            mastery[rules][key] = _join_copies(its_copies, today).upgraded()
    return replace(record, mastery=mastery)


def _join_copies(copies: list[OldSkill], today: str) -> OldSkill:
    current = _current_copy(copies, today)
    return current._replace(
        answers=current.level + current.own_misses,
        misses=max(copy.misses for copy in copies),
        cost=max(copy.cost for copy in copies),
    )


def _current_copy(copies: list[OldSkill], today: str) -> OldSkill:
    """Of several stored skills for one hand, the one that sets its level.

    Format 2 showed the latest, but skipped any that was dated after today. Such a date means that
    some clock is wrong, and it may be today's. The conversion is permanent, so of the two
    candidates it takes the one with the higher level.
    """
    latest = max(copies, key=attrgetter("lateness"))
    until_today = [copy for copy in copies if copy.day <= today]
    shown_today = max(until_today, key=attrgetter("lateness"), default=latest)
    return shown_today if shown_today.level > latest.level else latest


def with_best_runs(record: Record, best_runs: Mapping[str, int]) -> Record:
    """The record, with each rule set's longest run raised to the given one."""
    streaks = {
        rules: old._replace(best_run=max(old.best_run, best_runs.get(rules, 0)))
        for rules, old in record.streaks.items()
    }
    return replace(record, streaks=streaks)


def best_runs_in_kept_rounds(record: Record) -> dict[str, int]:
    """By rule set, the longest run of right choices that a mistake has ended."""
    best_runs = {}
    for rules in RULE_SETS:
        grades = [grade for each in record.rounds if each.rules == rules for grade in each.grades]
        ended_runs = runs(0, grades)[:-1]
        best_runs[rules] = max(ended_runs, default=0)
    return best_runs
