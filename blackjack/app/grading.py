"""Putting verdicts into the record: the grades of finished rounds, and mastery."""

from blackjack.analysis.advice import Verdict
from blackjack.analysis.chart import Cell
from blackjack.analysis.grades import Grade
from blackjack.analysis.solver import Deadline, no_deadline
from blackjack.app import best_run
from blackjack.app.record.daily import DAILY_RULES, day_of
from blackjack.app.record.replay import replay
from blackjack.app.record.rounds import POINT, PlayedRound
from blackjack.app.saving.checked_json import CheckedObject
from blackjack.app.services import Services

_HELD_BACK = "held-back"  # a note of the daily rounds that mastery has yet to take in
_MOST_HELD_BACK = 50


def grade_rounds(services: Services, is_late: Deadline = no_deadline) -> bool:
    """Grade every round that is waiting. False if time ran out: call again to carry on."""
    saved, coach = services.saved, services.coach
    while played := saved.ungraded():
        if not coach.study((view for view, _ in played.choices), is_late):
            return False
        verdicts, rules = coach.verdicts(played.choices), played.round.rules.name
        costs, grades = [each.cost for each in verdicts], [each.grade for each in verdicts]
        ended = best_run.longest_ended(saved.totals(rules).run, grades)
        if saved.set_grades(played, costs, grades):
            best_run.note_run(saved, rules, ended)
            if played.daily_day:
                _hold_back(services, [*_held_back(services), played.round.deck.seed])
            else:
                _learn_from(services, played)
        if is_late():
            return False
    return _learn_from_finished_tens(services, is_late)


def _learn_from_finished_tens(services: Services, is_late: Deadline) -> bool:
    """Add daily rounds to mastery once their ten is over, so that no miss shows before."""
    for seed in _held_back(services):
        daily = services.saved.dailies().get(day_of(seed) or "")
        if daily and daily.is_finished:
            played = PlayedRound(replay(DAILY_RULES, seed, daily.moves_by_seed()[seed]))
            if is_late() or not services.coach.study((it for it, _ in played.choices), is_late):
                return False
            _hold_back(services, [other for other in _held_back(services) if other != seed])
            _learn_from(services, played)
    return True


def _held_back(services: Services) -> list[str]:
    seeds = services.saved.note(_HELD_BACK, lambda it: CheckedObject(it, "A note").texts("seeds"))
    return list(dict.fromkeys(seeds or ()))


def _hold_back(services: Services, seeds: list[str]) -> None:
    services.saved.set_note(_HELD_BACK, {"seeds": seeds[-_MOST_HELD_BACK:]} if seeds else None)


def _learn_from(services: Services, played: PlayedRound) -> None:
    """A right answer shows that the player knows a cell only if it is the chart's, with no hint."""
    for number, verdict in enumerate(services.coach.verdicts(played.choices)):
        is_known = number not in played.hinted and verdict.advice.chart_move is verdict.move
        if verdict.grade.is_mistake or is_known:
            learn(services, Cell.of(verdict.view).key, verdict, verdict.grade.is_mistake)


def learn(
    services: Services, key: str, verdict: Verdict, is_miss: bool, is_retry: bool = False
) -> None:
    """Count one answer towards mastery of a hand, and of its rule.

    A right answer shows the rule only on a hand that tests it, and not on one just corrected.
    """
    if verdict.grade is Grade.NEAR:
        return  # not wrong enough to correct, but no sign of knowing the hand either
    rules, today, cost = verdict.view.rules, services.today(), round(verdict.cost * POINT)
    progress = services.progress(rules)
    topic = progress.syllabus.by_key[key]
    skills = {key: progress.skill(topic)}
    clause = progress.syllabus.clause_for(topic)
    if clause and (is_miss or (topic in clause.topics and not is_retry)):
        skills[clause.key] = progress.clause_skill(clause)
    for name, skill in skills.items():
        after = skill.after_miss(today, cost) if is_miss else skill.after_right(today)
        services.saved.set_skill(rules.name, name, after)
