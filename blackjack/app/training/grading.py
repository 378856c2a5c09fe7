"""Putting verdicts into the record: the grades of finished rounds, and mastery."""

from typing import NamedTuple

from blackjack.analysis.advice import Verdict
from blackjack.analysis.chart import Cell, RuleOfThumb
from blackjack.analysis.syllabus import Topic
from blackjack.app.record.daily import daily_seeds
from blackjack.app.record.mastery import MASTERED, Miss, Right, SkillAnswer
from blackjack.app.record.merging import FORMAT_1
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import POINT, RoundRecord
from blackjack.app.services import Services
from blackjack.app.training.progress import Progress
from blackjack.game.rules import RULE_SETS, Rules


class Choice(NamedTuple):
    """A choice that counts towards mastery."""

    verdict: Verdict
    at: int  # milliseconds
    day: str
    id: str  # by which a merge recognises it, if it is a miss


def grade_rounds(services: Services) -> None:
    """Grade the round that has just ended, and any that an earlier release saved ungraded."""
    saved = services.saved
    coach = services.coach
    for each in saved.take_held_back():
        _learn_from_held_back(services, each)
    while finished := saved.ungraded():
        rounds = _rounds_to_learn_from(saved.record, finished)
        verdicts = coach.verdicts(finished.replay().choices)
        saved.set_grades([each.cost for each in verdicts], [each.grade for each in verdicts])
        for each in rounds:
            for choice in _choices(services, each):
                learn(services, choice)


def _rounds_to_learn_from(record: Record, finished: RoundRecord) -> list[RoundRecord]:
    """The rounds whose choices count towards mastery now that this one has ended.

    A daily ten counts only when its last round ends. Otherwise the chart and the record would
    reveal its mistakes while it is still being played.
    """
    day = finished.daily_day
    if not day:
        return [finished]
    if finished.seed != daily_seeds(day)[-1]:
        return []
    ten = [*record.rounds_of_ten(day)[:-1], finished]
    return [each for each in ten if each.writer != FORMAT_1]  # the converter has counted those


def _choices(services: Services, finished: RoundRecord) -> list[Choice]:
    """The choices in a round, except those that followed a hint, which prove nothing."""
    verdicts = services.coach.verdicts(finished.replay().choices)
    first_at = finished.at - len(verdicts) + 1  # each choice needs a time of its own
    return [
        Choice(verdict, max(first_at + number, 0), finished.day, f"{finished.id[:10]}{number}")
        for number, verdict in enumerate(verdicts)
        if verdict.grade.is_mistake or number not in finished.hinted
    ]


def _learn_from_held_back(services: Services, finished: RoundRecord) -> None:
    """Count a round that format 2 had not yet added to training, and give the ticks that it would.

    That release counted a right answer for its rule at once, without testing the rule's edges.
    """
    syllabus = services.coach.syllabus(RULE_SETS[finished.rules])
    for choice in _choices(services, finished):
        learn(services, choice)
        topic = syllabus.by_key[Cell.of(choice.verdict.view).key]
        rule_move = syllabus.rule_move_for(topic)
        if rule_move and topic in rule_move.review_topics and choice.verdict.move is topic.move:
            right = Right(choice.at, choice.day)
            services.saved.change(SkillAnswer(finished.rules, (rule_move.key,), right))


def learn(services: Services, choice: Choice) -> None:
    """Count one choice towards mastery, by the same standard in a drill and in a round.

    A mistake is a miss, and the chart's move is a right answer. Any other choice counts for
    nothing: it was close enough, or it left the chart where these exact cards allow that.
    """
    verdict = choice.verdict
    rules = verdict.view.rules
    topic = services.coach.syllabus(rules).by_key[Cell.of(verdict.view).key]
    if verdict.grade.is_mistake:
        miss = Miss(choice.at, choice.id, round(verdict.cost * POINT))
        _learn_miss(services, rules, topic, miss)
    elif verdict.move is topic.move:
        _learn_right(services, rules, topic, Right(choice.at, choice.day))


def _learn_miss(services: Services, rules: Rules, topic: Topic, miss: Miss) -> None:
    rule_move = services.coach.syllabus(rules).rule_move_for(topic)
    keys = (topic.key, rule_move.key) if rule_move else (topic.key,)
    services.saved.change(SkillAnswer(rules.name, keys, miss))


def _learn_right(services: Services, rules: Rules, topic: Topic, right: Right) -> None:
    """Count the answer for its hand, then as a review of its rule, or as the rule's last test."""
    services.saved.change(SkillAnswer(rules.name, (topic.key,), right))
    progress = services.progress(rules)
    rule_move = progress.syllabus.rule_move_for(topic)
    if rule_move is None:
        return
    if progress.rule_move_skill(rule_move).is_mastered and topic in rule_move.review_topics:
        services.saved.change(SkillAnswer(rules.name, (rule_move.key,), right))
    if rule_move.rule not in progress.known_rules and not progress.answers_needed(rule_move.rule):
        _tick(services, progress, rule_move.rule, right)


def _tick(services: Services, progress: Progress, rule: RuleOfThumb, right: Right) -> None:
    """Master a rule's moves. A skill stores answers and no level, so each gets enough of them."""
    keys = tuple(
        each.key
        for each in progress.syllabus.rule_moves
        if each.rule == rule and not progress.rule_move_skill(each).is_mastered
    )
    rules_name = progress.syllabus.chart.rules.name
    for earlier in reversed(range(MASTERED)):
        answer = right._replace(at=max(right.at - earlier, 0))
        services.saved.change(SkillAnswer(rules_name, keys, answer))
