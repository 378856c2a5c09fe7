"""Converting format 1, which kept one set of totals and numbered its rounds.

It had no writers, times or training. Its rounds get the writer `FORMAT_1`, and their number in
place of a time. Training is worked out from the choices in the rounds that it kept.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from blackjack.analysis.chart import Cell
from blackjack.analysis.grades import Grade
from blackjack.app.record.daily import DAILY_RULES, Daily
from blackjack.app.record.mastery import Miss, Right, Skill
from blackjack.app.record.merging import FORMAT_1, add_up_rounds
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import PlayedRound, RoundRecord, round_id
from blackjack.app.record.totals import Counts, Streaks
from blackjack.app.saving import shapes
from blackjack.app.saving.checked_json import Each, checked
from blackjack.app.saving.format_3 import Json
from blackjack.app.saving.old_formats.training import OldRecord, OldSkill, Skills
from blackjack.app.saving.shapes import COUNT, DAY, checked_round
from blackjack.game.rules import RULE_SETS

_STREAKS = {"streak": shapes.STREAK_LIMITS.streak, "best_streak": COUNT, "worst_streak": COUNT}


class OldTotals(NamedTuple):
    """Format 1's totals for one rule set."""

    counts: Counts
    streaks: Streaks


def read_round(data: Json, number: int, path: str = "round") -> RoundRecord:
    checked(data, dict, path)
    new_fields = {"exceptions": [], "is_blackjack": False, "writer": FORMAT_1, "at": number}
    finished = checked_round(data | new_fields, path, may_be_ungraded=True)
    if finished.moves:
        return finished
    # A round with no moves may have been a Blackjack, and only dealing it again can tell.
    return RoundRecord.of(finished.replay(), finished.day, FORMAT_1, number)


def read_totals(data: Json) -> dict[str, OldTotals]:
    """The totals of a head or a file, by rule set."""
    checked(data, {"totals": Each(shapes.COUNT_LIMITS._asdict() | _STREAKS)})
    totals = {}
    for rules, figures in data["totals"].items():
        counts = checked([figures[name] for name in Counts._fields], shapes.COUNTS, rules)
        streaks = {name: figures[name] for name in _STREAKS}
        totals[rules] = OldTotals(Counts(*counts), Streaks(**streaks))
    return totals


def read_tens(data: Json) -> list[Daily]:
    checked(data, Each(shapes.TEN_MOVES), "daily")
    tens = [Daily(checked(day, DAY, "daily"), tuple(moves)) for day, moves in data.items()]
    for ten in tens:
        ten.rounds()  # raises SaveError if the moves do not fit the cards
    return tens


def convert(
    totals: Mapping[str, OldTotals],
    rounds: Sequence[RoundRecord],
    through: int,
    tens: Iterable[Daily],
) -> OldRecord:
    """A record that counts all the graded rounds, but does not list them.

    `totals` include the rounds numbered up to `through`, and the later ones are added here.
    """
    graded = [each for each in rounds if each.is_graded]
    subtotal = {}
    streaks = {}
    for rules in RULE_SETS:
        stored = totals.get(rules, OldTotals(Counts(), Streaks()))
        played = [each for each in graded if each.rules == rules]
        subtotal[rules], streaks[rules] = _bring_up_to_date(stored, played, through)

    # A daily ten now counts its own rounds, so they come out of the subtotal.
    dailies = Record().counting(_daily_rounds(rounds, tens)).dailies
    subtotal[DAILY_RULES] = subtotal[DAILY_RULES].minus(dailies.counts)
    subtotal = {rules: counts for rules, counts in subtotal.items() if counts != Counts()}

    record = Record(
        subtotals={FORMAT_1: subtotal} if subtotal else {},
        histories=_history_names(rounds, subtotal),
        streaks={rules: each for rules, each in streaks.items() if each != Streaks()},
        dailies=dailies,
    )
    return OldRecord(record, _skills_from_choices(graded))


def _history_names(rounds: Sequence[RoundRecord], subtotal: Mapping[str, Counts]) -> frozenset[str]:
    """A name by which a merge recognises this record: two that end with one round are the same."""
    if rounds:
        return frozenset([round_id(rounds[-1].seed)])
    if subtotal:
        return frozenset([round_id(repr(subtotal))])
    return frozenset()


def _bring_up_to_date(stored: OldTotals, rounds: Sequence[RoundRecord], through: int) -> OldTotals:
    counts, streaks = stored
    included = [each for each in rounds if each.at <= through]
    recounted = add_up_rounds(included)
    recounted_streaks = _streaks_of(included)
    # A tab that wrote its rounds late could leave the totals short of the rounds themselves.
    if recounted.rounds > counts.rounds:
        counts = recounted
        streaks = recounted_streaks
    counts = Counts(*map(max, counts, recounted))
    streaks = streaks._replace(at=0, run=recounted_streaks.run)

    for each in rounds[len(included) :]:
        counts = counts.plus(each.counts)
        streaks = streaks.after(streaks.at + 1, each.result, each.grades)
    last_number = rounds[-1].at if rounds else 0
    return OldTotals(counts, streaks._replace(at=last_number))


def _streaks_of(rounds: Iterable[RoundRecord]) -> Streaks:
    streaks = Streaks()
    for number, each in enumerate(rounds, 1):
        streaks = streaks.after(number, each.result, each.grades)
    return streaks


def _daily_rounds(rounds: Sequence[RoundRecord], tens: Iterable[Daily]) -> list[RoundRecord]:
    """The rounds of all the daily tens. One that is no longer kept has a result, but no costs."""
    by_seed = {}
    for ten in tens:
        for played in ten.rounds():
            by_seed[played.deck.seed] = RoundRecord.of(PlayedRound(played), ten.day)
    for each in rounds:
        if each.daily_day:
            by_seed[each.seed] = each
    ungraded = {each.seed for each in rounds if not each.is_graded}
    return [each for each in by_seed.values() if each.seed not in ungraded]


def _skills_from_choices(rounds: Sequence[RoundRecord]) -> Skills:
    """Use the stored grades and not the solver, so that every device gets the same skills."""
    skills: dict[tuple[str, str], Skill] = defaultdict(Skill)
    last_answered_on = {}
    for number, finished in enumerate(rounds, 1):
        view = finished.replay().round.view
        for choice, cost in enumerate(finished.costs or ()):
            grade = finished.grades[choice]
            hand = (finished.rules, Cell.of(view.before(choice)).key)
            if grade.is_mistake:
                skills[hand] = skills[hand].after(Miss(number, str(number), cost))
            elif grade is Grade.BEST and choice not in finished.hinted:
                skills[hand] = skills[hand].after(Right(number, finished.day))
            else:
                continue
            last_answered_on[hand] = finished.day

    old_skills = []
    for (rules, key), skill in skills.items():
        old = OldSkill(
            answers=skill.level + skill.misses,
            level=skill.level,
            day=skill.day or last_answered_on[rules, key],
            misses=skill.misses,
            cost=skill.cost,
        )
        old_skills.append((rules, key, old))
    return old_skills
