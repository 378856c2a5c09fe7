"""Format 1, which kept one set of totals and did not say where a round was played."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from blackjack.analysis.chart import Cell
from blackjack.analysis.grades import Grade
from blackjack.app.record.daily import DAILY_RULES, Daily
from blackjack.app.record.mastery import Miss, Right, Skill
from blackjack.app.record.merging import FORMAT_1, add_up_rounds, streaks_of
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import PlayedRound, RoundRecord, round_id
from blackjack.app.record.totals import Counts, Streaks
from blackjack.app.saving import shapes
from blackjack.app.saving.checked_json import Each, checked
from blackjack.app.saving.format_3 import Json
from blackjack.app.saving.old_formats.training import OldRecord, OldSkill, Skills
from blackjack.app.saving.shapes import COUNT, DAY, checked_round
from blackjack.game.rules import RULE_SETS

OldTotals = Mapping[str, tuple[Counts, Streaks]]  # by rule set


def read_round_1(data: Json, number: int, path: str = "round") -> RoundRecord:
    added = {"exceptions": [], "is_blackjack": False, "writer": FORMAT_1, "at": number}
    finished = checked_round(checked(data, dict, path) | added, path, may_be_ungraded=True)
    if finished.moves:
        return finished
    return RoundRecord.of(finished.replay(), finished.day, FORMAT_1, number)  # a Blackjack?


def read_totals(data: Json) -> OldTotals:
    streaks = {"streak": shapes.STREAK_LIMITS.streak, "best_streak": COUNT, "worst_streak": COUNT}
    checked(data, {"totals": Each(shapes.COUNT_LIMITS._asdict() | streaks)})
    return {
        rules: (
            Counts(*checked([it[name] for name in Counts._fields], shapes.COUNTS, rules)),
            Streaks(**{name: it[name] for name in streaks}),
        )
        for rules, it in data["totals"].items()
    }


def read_tens(data: Json) -> list[Daily]:
    checked(data, Each(shapes.TEN_MOVES), "daily")
    tens = [Daily(checked(day, DAY, "daily"), tuple(moves)) for day, moves in data.items()]
    for ten in tens:
        ten.rounds()
    return tens


def summary_of(
    totals: OldTotals, rounds: Sequence[RoundRecord], through: int, tens: Iterable[Daily]
) -> OldRecord:
    """`totals` include the rounds numbered up to `through`. Ungraded rounds are left out."""
    graded = [each for each in rounds if each.is_graded]
    subtotal, streaks = {}, {}
    for rules in RULE_SETS:
        played = [each for each in graded if each.rules == rules]
        counts, streaks[rules] = _add_up(*totals.get(rules, (Counts(), Streaks())), played, through)
        subtotal[rules] = counts
    # The daily tens take over the counting of their rounds.
    dailies = Record().counting(_daily_rounds(rounds, tens)).dailies
    subtotal[DAILY_RULES] = subtotal[DAILY_RULES].minus(dailies.counts)
    subtotal = {rules: counts for rules, counts in subtotal.items() if any(counts)}
    # The last round names a history, since every round before it is settled.
    last = rounds[-1].seed if rounds else repr(subtotal)
    record = Record(
        subtotals={FORMAT_1: subtotal} if subtotal else {},
        histories=frozenset([round_id(last)] if rounds or subtotal else []),
        streaks={rules: each for rules, each in streaks.items() if any(each)},
        dailies=dailies,
    )
    return OldRecord(record, _skills_shown(graded))


def _add_up(
    counts: Counts, streaks: Streaks, rounds: Sequence[RoundRecord], through: int
) -> tuple[Counts, Streaks]:
    included = [each for each in rounds if each.at <= through]
    recount, in_order = add_up_rounds(included), streaks_of(included)
    # A tab that wrote its rounds late could leave the totals short of the rounds themselves.
    if recount.rounds > counts.rounds:
        counts, streaks = recount, in_order
    counts = recount.plus(counts.minus(recount))
    streaks = streaks._replace(at=0, run=in_order.run)
    for each in rounds[len(included) :]:
        counts = counts.plus(each.counts)
        streaks = streaks.after(streaks.at + 1, each.result, each.grades)
    return counts, streaks._replace(at=rounds[-1].at if rounds else 0)


def _daily_rounds(rounds: Sequence[RoundRecord], tens: Iterable[Daily]) -> list[RoundRecord]:
    """The rounds of all tens. Of one that is no longer kept, only the result is known."""
    by_seed = {}
    for ten in tens:
        for played in ten.rounds():
            by_seed[played.deck.seed] = RoundRecord.of(PlayedRound(played), ten.day)
    by_seed |= {each.seed: each for each in rounds if each.daily_day}
    ungraded = {each.seed for each in rounds if not each.is_graded}
    return [each for seed, each in by_seed.items() if seed not in ungraded]


def _skills_shown(rounds: Sequence[RoundRecord]) -> Skills:
    """From the stored grades alone, with no solver, so that every device agrees."""
    skills: dict[tuple[str, str], Skill] = defaultdict(Skill)
    last_day = {}
    for at, each in enumerate(rounds, 1):
        view = each.replay().round.view
        for n, (grade, cost) in enumerate(zip(each.grades, each.costs or (), strict=True)):
            hand = each.rules, Cell.of(view.before(n)).key
            if grade.is_mistake or (n not in each.hinted and grade is Grade.BEST):
                answer = Miss(at, str(at), cost) if grade.is_mistake else Right(at, each.day)
                skills[hand], last_day[hand] = skills[hand].after(answer), each.day
    return [
        (
            *hand,
            OldSkill(it.level + it.misses, it.level, it.day or last_day[hand], it.misses, it.cost),
        )
        for hand, it in skills.items()
    ]
