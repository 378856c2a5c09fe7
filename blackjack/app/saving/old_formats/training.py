"""Training in formats 1 and 2, which kept neither the times of answers nor the longest run."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from blackjack.app.record.daily import is_day
from blackjack.app.record.mastery import TOP_LEVEL, Miss, Right, Skill, gap_at
from blackjack.app.record.record import Record
from blackjack.app.record.totals import runs
from blackjack.app.saving.checked_json import Where
from blackjack.app.saving.shapes import COST, COUNT
from blackjack.game.rules import RULE_SETS


class OldSkill(NamedTuple):
    answers: int
    level: int
    day: str  # on which the level last changed
    misses: int
    cost: int

    @property
    def own_misses(self) -> int:
        """Those of the history that set the level, without those of any merged into it."""
        return max(0, min(self.misses, self.answers - self.level))

    @property
    def lateness(self) -> tuple[object, ...]:
        return self.day, self.own_misses, self.level, self.answers

    def upgraded(self) -> Skill:
        """With the fewest right answers that give this level, the last of them on this day."""
        days = [max(date.fromisoformat(self.day or "1971-01-01"), date(1971, 1, 1))]
        level = min(self.level, TOP_LEVEL)
        for before in range(level - 1, 0, -1):
            days.insert(0, days[0] - gap_at(before))
        # Before any answer given on that date in any time zone. More misses count as later.
        times = [((day - date(1970, 1, 1)).days * 24 - 14) * 3_600_000 for day in days]
        times = [time + 100 * min(self.own_misses, 1000) for time in times]
        rights = (Right(times[n] + n + 1, days[n].isoformat()) for n in range(level))
        last_miss = (Miss(times[0], "", 0),) if self.misses else ()
        return Skill(self.misses, self.cost, last_miss, tuple(rights))


SKILL = (COUNT, COUNT, Where(str, lambda day: not day or is_day(day)), COUNT, COST)
Skills = list[tuple[str, str, OldSkill]]  # each with its rules and its key


class OldRecord(NamedTuple):
    record: Record  # with no training
    skills: Skills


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


def with_training(record: Record, skills: Skills, today: str = "9999") -> Record:
    """Of two skills for one hand, the later sets the level, as it did in format 2."""
    copies = defaultdict(list)
    for rules, key, skill in skills:
        copies[rules, key].append(skill)
    mastery: dict[str, dict[str, Skill]] = {rules: {} for rules in RULE_SETS}
    for (rules, key), all_of_them in copies.items():
        later = _current_copy(all_of_them, today)
        misses, cost = (max(column) for column in list(zip(*all_of_them, strict=True))[3:])
        answers = later.level + later.own_misses
        joined = OldSkill(answers, later.level, later.day, misses, cost)
        mastery.get(rules, {})[key] = joined.upgraded()
    return replace(record, mastery=mastery)


def with_best_runs(record: Record, runs_by_rules: Mapping[str, int]) -> Record:
    """The record, with each rule set's longest run raised to the given one."""
    streaks = {
        rules: old._replace(best_run=max(old.best_run, runs_by_rules.get(rules, 0)))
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
