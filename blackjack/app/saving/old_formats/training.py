"""Training in formats 1 and 2, which kept neither the times of answers nor the longest run."""

from collections import defaultdict
from dataclasses import replace
from datetime import date
from itertools import groupby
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

    def lateness(self, today: str) -> tuple[object, ...]:
        return self.day <= today, self.day, self.own_misses, self.level, self.answers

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


def with_training(record: Record, skills: Skills, today: str = "9999") -> Record:
    """Of two skills for one hand, the later sets the level, as it did in format 2."""
    copies = defaultdict(list)
    for rules, key, skill in skills:
        copies[rules, key].append(skill)
    mastery: dict[str, dict[str, Skill]] = {rules: {} for rules in RULE_SETS}
    for (rules, key), all_of_them in copies.items():
        later = max(all_of_them, key=lambda it: it.lateness(today))
        misses, cost = (max(column) for column in list(zip(*all_of_them, strict=True))[3:])
        answers = later.level + later.own_misses
        joined = OldSkill(answers, later.level, later.day, misses, cost)
        mastery.get(rules, {})[key] = joined.upgraded()
    streaks = dict(record.streaks)
    for rules, its in streaks.items():
        kept = (each for each in record.rounds if each.rules == rules)
        by_writer = (rounds for _, rounds in groupby(kept, attrgetter("writer")))
        lengths = [n for it in by_writer for n in runs(0, (g for each in it for g in each.grades))]
        streaks[rules] = its._replace(best_run=max([its.best_run, *lengths[:-1]]))
    return replace(record, mastery=mastery, streaks=streaks)
