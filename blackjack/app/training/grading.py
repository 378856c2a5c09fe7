"""Putting verdicts into the record: the grades of finished rounds, and mastery."""

from blackjack.analysis.advice import Verdict
from blackjack.analysis.chart import Cell
from blackjack.analysis.grades import Grade
from blackjack.app.record.daily import daily_seeds
from blackjack.app.record.mastery import Miss, Right, SkillAnswer
from blackjack.app.record.merging import FORMAT_1
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import POINT, RoundRecord
from blackjack.app.services import Services


def grade_rounds(services: Services) -> None:
    """Grade the round that has just ended, and any that an earlier release saved ungraded."""
    saved, coach = services.saved, services.coach
    for each in saved.take_held_back():
        _learn_from(services, each)
    while finished := saved.ungraded():
        lessons = _rounds_to_learn_from(saved.record, finished)
        verdicts = coach.verdicts(finished.replay().choices)
        saved.set_grades([each.cost for each in verdicts], [each.grade for each in verdicts])
        for each in lessons:
            _learn_from(services, each)


def _rounds_to_learn_from(record: Record, finished: RoundRecord) -> list[RoundRecord]:
    """A daily ten counts towards mastery only with its last round, so no miss shows before."""
    if not (day := finished.daily_day):
        return [finished]
    if finished.seed != daily_seeds(day)[-1]:
        return []
    ten = [*record.rounds_of_ten(day)[:-1], finished]
    return [each for each in ten if each.writer != FORMAT_1]  # those counted when converted


def _learn_from(services: Services, finished: RoundRecord) -> None:
    """A right answer shows that the player knows a cell only if it is the chart's, with no hint."""
    verdicts = services.coach.verdicts(finished.replay().choices)
    for number, verdict in enumerate(verdicts):
        at, key = finished.at - len(verdicts) + number + 1, Cell.of(verdict.view).key
        if verdict.grade.is_mistake:
            learn(services, key, verdict, miss(verdict, at, f"{finished.id[:10]}{number}"))
        elif number not in finished.hinted and verdict.advice.chart_move is verdict.move:
            learn(services, key, verdict, Right(at, finished.day))


def miss(verdict: Verdict, at: int, id: str) -> Miss:
    return Miss(max(at, 0), id, round(verdict.cost * POINT))


def learn(
    services: Services, key: str, verdict: Verdict, outcome: Right | Miss, is_retry: bool = False
) -> None:
    """Count one answer towards mastery of a hand, and of its rule.

    A right answer shows the rule only on a hand that tests it, and not on one just corrected.
    """
    if verdict.grade is Grade.NEAR:
        return  # not wrong enough to correct, but no sign of knowing the hand either
    rules, keys = verdict.view.rules, [key]
    syllabus = services.coach.syllabus(rules)
    topic = syllabus.by_key[key]
    rule_move = syllabus.rule_move_for(topic)
    if rule_move and (isinstance(outcome, Miss) or (topic in rule_move.topics and not is_retry)):
        keys.append(rule_move.key)
    services.saved.change(SkillAnswer(rules.name, tuple(keys), outcome))
