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
from blackjack.app.training.inference import infer_skill

LATEST_CHOICES = 100  # the record gives the share of right choices among this many
WEAK_SPOTS = 3  # how many of the costliest mistakes the record lists
_UNTRIED = Skill()


class Accuracy(NamedTuple):
    """How many of some choices were right."""

    best: int  # counts every choice that was not a mistake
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
    """The accuracy on each day on which a choice was made, oldest first."""
    days: dict[str, list[Grade]] = defaultdict(list)
    for each in rounds:
        days[each.day] += each.grades
    return {day: Accuracy.of(days[day]) for day in sorted(days) if days[day]}


class Stage(Enum):
    """How well a player knows a square of the chart."""

    UNTRIED = "untried"
    MISSED = "missed"
    HALFWAY = "halfway"
    LEARNED = "learned"


@dataclass(frozen=True)
class Progress:
    """What one player knows of one syllabus.

    A rule is known, or ticked, while the skills of all its moves are mastered. `grading.learn`
    masters them when the rule needs no more answers, and a miss resets the move that it broke.
    """

    syllabus: Syllabus
    mastery: Mastery

    # Hands

    def skill(self, topic: Topic) -> Skill:
        return self.mastery.get(topic.key, _UNTRIED)

    @cached_property
    def missed(self) -> list[Topic]:
        """Every topic that the player has ever got wrong, the costliest first."""
        by_key = self.syllabus.by_key
        keys = [key for key, skill in self.mastery.items() if skill.misses and key in by_key]
        keys.sort(key=lambda key: (-self.mastery[key].cost, key))
        return [by_key[key] for key in keys]

    @cached_property
    def to_put_right(self) -> list[Topic]:
        """The topics of the course that were missed and have not been mastered since."""
        return [it for it in self.missed if not it.is_near_tie and not self.skill(it).is_mastered]

    @property
    def weak_spots(self) -> list[Topic]:
        """The costliest few of `to_put_right`. One that was right last time goes last."""
        return sorted(self.to_put_right, key=lambda topic: self.skill(topic).level)[:WEAK_SPOTS]

    def stage(self, topics: Sequence[Topic]) -> Stage:
        """The stage of some hands under one rule. Knowing the rule covers all but missed ones."""
        skills = [self.skill(topic) for topic in topics]
        if any(skill.misses and not skill.level for skill in skills):
            return Stage.MISSED
        if self.syllabus.chart.rule_for(topics[0].cell) in self.known_rules:
            return Stage.LEARNED
        if all(skill.is_mastered for skill in skills):
            return Stage.LEARNED
        return Stage.HALFWAY if any(skill.level for skill in skills) else Stage.UNTRIED

    # Rules

    def answers_needed(self, rule: RuleOfThumb) -> list[Topic]:
        """The right answers that would prove a rule, as a list of the hands to ask.

        Each edge of the rule needs one right answer. A hand that was missed needs two in a row,
        so it can be in the list twice.
        """
        needed = []
        for topic in self.to_put_right:
            if rule.covers(topic.cell):
                needed += [topic] * (MASTERED - self.skill(topic).level)
        for topic in self.syllabus.edges[rule]:
            skill = self.skill(topic)
            if not skill.level and not skill.misses:
                needed.append(topic)
        return needed

    def rule_move_skill(self, rule_move: RuleMove) -> Skill:
        """The player's skill in one move of a rule, such as "hit on hard 13 to 16"."""
        return self._rule_move_skills[rule_move.key]

    @cached_property
    def _rule_move_skills(self) -> dict[str, Skill]:
        skills = {}
        for rule_move in self.syllabus.rule_moves:
            skill = self.mastery.get(rule_move.key, _UNTRIED)
            if not skill.is_mastered and not skill.misses:
                skill = infer_skill(rule_move, skill, self.mastery)
            skills[rule_move.key] = skill
        return skills

    @property
    def inferred_skills(self) -> dict[str, Skill]:
        """By key, the rule moves that are mastered only by inference from their hands."""
        return {
            key: skill
            for key, skill in self._rule_move_skills.items()
            if skill.is_mastered and skill != self.mastery.get(key)
        }

    @cached_property
    def known_rules(self) -> list[RuleOfThumb]:
        rule_moves = self.syllabus.rule_moves
        unknown = {each.rule for each in rule_moves if not self.rule_move_skill(each).is_mastered}
        return [rule for rule in self.syllabus.rules if rule not in unknown]

    @property
    def is_finished(self) -> bool:
        return len(self.known_rules) == len(self.syllabus.rules)

    @property
    def rules_by_last_miss(self) -> list[RuleOfThumb]:
        """Every rule. Those with a hand to put right come first, the latest miss leading."""
        missed_at = self._last_misses
        return sorted(self.syllabus.rules, key=lambda rule: -missed_at.get(rule, -1))

    @cached_property
    def next_rule(self) -> RuleOfThumb | None:
        """The rule to learn next: the one missed last, of those that are not known.

        It is None if the player has missed none of them, and only has to be tested on them.
        """
        for rule in self.rules_by_last_miss:
            if rule in self._last_misses and rule not in self.known_rules:
                return rule
        return None

    @cached_property
    def _last_misses(self) -> dict[RuleOfThumb, int]:
        """For each rule with a hand to put right, the time of the latest miss of such a hand."""
        times: dict[RuleOfThumb, int] = {}
        for topic in self.to_put_right:
            rule = self.syllabus.chart.rule_for(topic.cell)
            times[rule] = max(times.get(rule, 0), self.skill(topic).last_missed_at)
        return times

    # Reviews

    def ready_for_review(self, today: str) -> list[RuleMove]:
        """The rule moves that one right answer would refresh or tick today.

        A move can be one answer from its tick if its edges were tested on different devices, or
        by an earlier release.
        """
        ready = []
        for rule_move in self.syllabus.rule_moves:
            skill = self.rule_move_skill(rule_move)
            if skill.is_mastered:
                if skill.is_due(today):
                    ready.append(rule_move)
            elif not self.answers_needed(rule_move.rule):
                ready.append(rule_move)
        return ready

    def reviews_due(self, today: str) -> int:
        """How many mastered rule moves are due. A drill asks one hand for each."""
        return sum(skill.is_due(today) for skill in self._mastered_rule_moves)

    @property
    def next_review_day(self) -> str:
        """The first day on which a review is due. At least one rule move must be mastered."""
        return min(skill.due_on for skill in self._mastered_rule_moves)

    @property
    def _mastered_rule_moves(self) -> list[Skill]:
        return [skill for skill in self._rule_move_skills.values() if skill.is_mastered]
