"""How far a player has come: the share of best choices, and the rules that they know."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from blackjack.analysis.chart import RuleOfThumb
from blackjack.analysis.grades import Grade
from blackjack.analysis.syllabus import RuleMove, Syllabus, Topic
from blackjack.app.record.mastery import MASTERED, Mastery, Skill
from blackjack.app.record.rounds import RoundRecord

LATEST_CHOICES = 100
WEAK_SPOTS = 3
_UNTRIED = Skill()


class Accuracy(NamedTuple):
    """How many of some choices were right."""

    best: int  # any choice that was no mistake
    made: int

    @classmethod
    def of(cls, grades: Sequence[Grade]) -> "Accuracy":
        return cls(sum(not grade.is_mistake for grade in grades), len(grades))

    @property
    def mistakes(self) -> int:
        return self.made - self.best

    @property
    def share(self) -> float:
        return self.best / self.made


def latest_accuracy(rounds: Iterable[RoundRecord]) -> Accuracy:
    return Accuracy.of([grade for each in rounds for grade in each.grades][-LATEST_CHOICES:])


def accuracy_by_day(rounds: Iterable[RoundRecord]) -> dict[str, Accuracy]:
    """For each day with a choice in it, oldest first."""
    days: dict[str, list[Grade]] = defaultdict(list)
    for each in rounds:
        days[each.day] += each.grades
    return {day: Accuracy.of(days[day]) for day in sorted(days) if days[day]}


class Stage(Enum):
    """How far a player is with a rule, or with a square of the chart."""

    UNTRIED = "untried"
    MISSED = "missed"
    HALFWAY = "halfway"
    LEARNED = "learned"


@dataclass(frozen=True)
class Progress:
    """One player's way through one syllabus."""

    syllabus: Syllabus
    mastery: Mastery

    def skill(self, topic: Topic) -> Skill:
        return self.mastery.get(topic.key, _UNTRIED)

    def rule_move_skill(self, rule_move: RuleMove) -> Skill:
        """The player's skill in one move of a rule, such as "hit on hard 13 to 16"."""
        stored = self.mastery.get(rule_move.key, _UNTRIED)
        if stored.is_mastered or stored.misses:
            return stored
        return self._inferred_from_hands(rule_move, stored)

    def _inferred_from_hands(self, rule_move: RuleMove, stored: Skill) -> Skill:
        """Training that began in format 1 has skills for hands only, so add up their answers."""
        tried = [self.mastery[each.key] for each in rule_move.topics if each.key in self.mastery]
        if not all(hand.rights for hand in tried):
            return stored
        rights = [right for hand in tried for right in hand.rights]
        if stored.rights:
            # An answer to the rule is also an answer to one of its hands, and must count once.
            rights = list({*rights, *stored.rights})
        # The converter gives one time to all the hands that were answered on one day.
        return Skill.of_separate_answers(sorted(rights)[-MASTERED:])

    @property
    def inferred_skills(self) -> dict[str, Skill]:
        """By key, the rule moves that are mastered only by inference from their hands."""
        skills = {each.key: self.rule_move_skill(each) for each in self.syllabus.rule_moves}
        return {
            key: skill
            for key, skill in skills.items()
            if skill.is_mastered and skill != self.mastery.get(key)
        }

    @cached_property
    def known_rules(self) -> list[RuleOfThumb]:
        """Those of which every rule move is mastered."""
        rule_moves = self.syllabus.rule_moves
        unknown = {each.rule for each in rule_moves if not self.rule_move_skill(each).is_mastered}
        return list(dict.fromkeys(each.rule for each in rule_moves if each.rule not in unknown))

    @cached_property
    def next_rule(self) -> RuleOfThumb | None:
        """The first that is not yet known."""
        rules = self.syllabus.chart.rules_of_thumb
        return next((rule for rule in rules if rule not in self.known_rules), None)

    @property
    def is_finished(self) -> bool:
        """Whether every rule is known. The exceptions are an extra level after that."""
        return self.next_rule is None

    @property
    def known_exceptions(self) -> list[Topic]:
        return [topic for topic in self.syllabus.exceptions if self.skill(topic).is_mastered]

    def stage(self, topics: Sequence[Topic]) -> Stage:
        """The stage of some hands under one rule. Knowing the rule covers all but missed ones."""
        tried = _stage([self.mastery[each.key] for each in topics if each.key in self.mastery])
        if tried is Stage.MISSED:
            return tried
        if self.syllabus.chart.rule_for(topics[0].cell) in self.known_rules:
            return Stage.LEARNED
        return _stage([self.skill(each) for each in topics])

    @cached_property
    def missed(self) -> list[Topic]:
        """Every topic that the player has ever got wrong, the costliest first."""
        known = self.syllabus.by_key
        keys = [key for key, skill in self.mastery.items() if skill.misses and key in known]
        return [known[key] for key in sorted(keys, key=lambda key: (-self.mastery[key].cost, key))]

    @property
    def weak_spots(self) -> list[Topic]:
        """The costliest of `missed` that are not mastered. One that was put right goes last."""
        spots = [topic for topic in self.missed if not self.skill(topic).is_mastered]
        return sorted(spots, key=lambda topic: self.skill(topic).level)[:WEAK_SPOTS]

    def due(self, today: str, with_exceptions: bool) -> list[Topic]:
        """What a drill is free to ask. A trivial hand is here only if the player has missed it."""
        level = self.syllabus.exceptions if with_exceptions else ()
        missed = [topic for topic in self.missed if with_exceptions or not topic.values]
        topics = dict.fromkeys((*self.syllabus.basics, *level, *missed))
        return [topic for topic in topics if self.skill(topic).is_due(today)]

    def reviews_due(self, today: str) -> int:
        """How many hands the next drill asks to keep fresh what the player knows."""
        return sum(skill.is_due(today) for skill in self._reviewed)

    @property
    def review_days(self) -> list[str]:
        """For each of those hands, due yet or not, the day from which it is due."""
        return [skill.due_on for skill in self._reviewed]

    @property
    def _reviewed(self) -> list[Skill]:
        exceptions = self.syllabus.exceptions if self.is_finished else []
        skills = (
            *map(self.rule_move_skill, self.syllabus.rule_moves),
            *map(self.skill, exceptions),
        )
        return [skill for skill in skills if skill.is_mastered]


def _stage(skills: Sequence[Skill]) -> Stage:
    if any(skill.misses and not skill.level for skill in skills):
        return Stage.MISSED
    if not any(skill.level for skill in skills):
        return Stage.UNTRIED
    return Stage.LEARNED if all(skill.is_mastered for skill in skills) else Stage.HALFWAY
