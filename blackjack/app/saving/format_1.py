"""Reading format 1, which kept one set of totals and did not say where a round was played."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from blackjack.analysis.chart import Cell
from blackjack.analysis.grades import Grade
from blackjack.app.record.daily import DAILY_RULES, Dailies, Daily
from blackjack.app.record.mastery import Skill
from blackjack.app.record.merging import FORMAT_1, add_up_rounds, latest_rounds, streaks_of
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import PlayedRound, RoundRecord, round_id
from blackjack.app.record.totals import Counts, Streaks
from blackjack.app.saving.checked_json import LARGEST, CheckedObject, read_json
from blackjack.app.saving.format_2 import checked_counts, is_daily, read_outcome
from blackjack.app.saving.keys import HEAD, Head
from blackjack.app.saving.storage import ASIDE, PREFIX, BufferedStorage, MemoryStorage
from blackjack.errors import SaveError
from blackjack.game.rules import RULE_SETS

OldTotals = Mapping[str, tuple[Counts, Streaks]]  # by rule set

ROUND = "round"  # the kind of its rounds' keys


def read_file(fields: CheckedObject, rounds: Sequence[RoundRecord], dailies: Dailies) -> Record:
    totals = _read_totals(fields)
    last = max(len(rounds), sum(counts.rounds for counts, _ in totals.values()))
    numbered = [replace(each, at=n) for n, each in enumerate(rounds, last - len(rounds) + 1)]
    return _to_record(totals, numbered, last, dailies.values())


def read_stored(storage: BufferedStorage, head: Head, rounds: Sequence[RoundRecord]) -> Record:
    """The record that an upgraded head and the old keys hold."""
    fields = CheckedObject(head.inherited)
    dailies = storage.read(head.key("daily"), _read_dailies) or []
    return _to_record(_read_totals(fields), rounds, fields.number("through"), dailies)


def read_head(data: object) -> Head:
    """A head in either format. Old totals stay in it, so the upgrade needs almost no room."""
    head, fields = Head.from_json(data), CheckedObject(data, HEAD)
    if head.writer and "totals" not in fields.data:
        return head
    _read_totals(fields)
    old = {"through": fields.number("through"), "totals": fields.get("totals", dict)}
    return head._replace(inherited=old)


def saves_set_aside(
    storage: BufferedStorage, keys: Sequence[str]
) -> Iterator[tuple[str, MemoryStorage]]:
    """Whole saves, each with its prefix, that the first release set aside as too new to read."""
    for head in (key for key in keys if key.startswith(ASIDE) and key.split(":")[2:] == [HEAD]):
        batch = head.removesuffix(HEAD)
        names = (key.removeprefix(batch) for key in keys if key.startswith(batch))
        texts = {PREFIX + name: storage.text(batch + name) or "" for name in names}
        with suppress(SaveError):
            if read_head(read_json(texts[PREFIX + HEAD])).writer:
                yield batch, MemoryStorage(texts)


def read_round(fields: CheckedObject, number: int) -> RoundRecord:
    finished = replace(read_outcome(fields), writer=FORMAT_1, at=number)
    if finished.moves:
        return finished
    return RoundRecord.of(finished.replay(), finished.day, FORMAT_1, number)  # a Blackjack?


def _read_totals(fields: CheckedObject) -> OldTotals:
    def read(totals: CheckedObject, rules: str) -> tuple[Counts, Streaks]:
        figures = totals.inside(rules)
        counts = checked_counts(Counts(*map(figures.number, Counts._fields)), totals, rules)
        best, worst = figures.number("best_streak"), figures.number("worst_streak")
        return counts, Streaks(0, figures.number("streak", least=-LARGEST), 0, best, worst)

    return fields.each("totals", read)


def read_daily(dailies: CheckedObject, day: str) -> Daily:
    if not is_daily(day, moves := dailies.texts(day)):
        raise dailies.error(day)
    return Daily(day, moves)


def _read_dailies(data: object) -> list[Daily]:
    fields = CheckedObject(data, "daily")
    dailies = [read_daily(fields, day) for day in fields.data]
    for daily in dailies:
        daily.rounds()
    return dailies


def _to_record(
    totals: OldTotals, rounds: Sequence[RoundRecord], through: int, dailies: Iterable[Daily]
) -> Record:
    """`totals` include the rounds numbered up to `through`. Ungraded rounds are left out."""
    graded = [each for each in rounds if each.is_graded]
    subtotal, streaks = {}, {}
    for rules in RULE_SETS:
        played = [each for each in graded if each.rules == rules]
        counts, streaks[rules] = _add_up(*totals.get(rules, (Counts(), Streaks())), played, through)
        subtotal[rules] = counts
    # The daily tens take over the counting of their rounds.
    in_dailies = Record().counting(_daily_rounds(rounds, dailies)).dailies
    subtotal[DAILY_RULES] = subtotal[DAILY_RULES].minus(in_dailies.counts)
    subtotal = {rules: counts for rules, counts in subtotal.items() if any(counts)}
    # The last round names a history, since every round before it is settled.
    last = rounds[-1].seed if rounds else repr(subtotal)
    return Record(
        subtotals={FORMAT_1: subtotal} if subtotal else {},
        histories=frozenset([round_id(last)] if rounds or subtotal else []),
        streaks={rules: each for rules, each in streaks.items() if any(each)},
        dailies=in_dailies,
        mastery=_mastery(graded),
        rounds=latest_rounds(graded, in_dailies),
    )


def _add_up(
    counts: Counts, streaks: Streaks, rounds: Sequence[RoundRecord], through: int
) -> tuple[Counts, Streaks]:
    included = [each for each in rounds if each.at <= through]
    recount = add_up_rounds(included)
    in_order = streaks_of(included)
    # A tab that wrote its rounds late could leave the totals short of the rounds themselves.
    if recount.rounds > counts.rounds:
        counts, streaks = recount, in_order
    counts = recount.plus(counts.minus(recount))
    streaks = streaks._replace(at=0, run=in_order.run)
    for each in rounds[len(included) :]:
        counts = counts.plus(each.counts)
        streaks = streaks.after(streaks.at + 1, each.result, each.grades)
    return counts, streaks._replace(at=rounds[-1].at if rounds else 0)


def _daily_rounds(rounds: Sequence[RoundRecord], dailies: Iterable[Daily]) -> list[RoundRecord]:
    """The rounds of all tens. Of one that is no longer kept, only the result is known."""
    by_seed = {}
    for daily in dailies:
        for played in daily.rounds():
            by_seed[played.deck.seed] = RoundRecord.of(PlayedRound(played), daily.day)
    by_seed |= {each.seed: each for each in rounds if each.daily_day}
    ungraded = {each.seed for each in rounds if not each.is_graded}
    return [each for seed, each in by_seed.items() if seed not in ungraded]


def _mastery(rounds: Sequence[RoundRecord]) -> dict[str, dict[str, Skill]]:
    """Mastery from the stored grades alone, with no solver, so that every device agrees."""
    mastery: dict[str, dict[str, Skill]] = {rules: {} for rules in RULE_SETS}
    for each in rounds:
        view, skills = each.replay().round.view, mastery[each.rules]
        for n, (grade, cost) in enumerate(zip(each.grades, each.costs or (), strict=True)):
            key = Cell.of(view.before(n)).key
            skill = skills.get(key, Skill())
            if grade.is_mistake:
                skills[key] = skill.after_miss(each.day, cost)
            elif n not in each.hinted and grade is Grade.BEST:
                skills[key] = skill.after_right(each.day)
    return mastery
