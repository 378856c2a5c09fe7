"""A player's whole record as one value.

Every round is counted in exactly one place. A daily round is counted by its day's ten. Any other
round is counted in the subtotal of its writer, a random name for the browser that it was played
in. The totals that the player sees are the sum of all those.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from blackjack.analysis.syllabus import is_hand
from blackjack.app.record.daily import DAILY_RULES, Dailies, Daily
from blackjack.app.record.mastery import DrillScore, Mastery, Skill, SkillAnswer
from blackjack.app.record.rounds import PlayedRound, RoundRecord
from blackjack.app.record.totals import Counts, Streaks, Totals
from blackjack.game.rules import RULE_SETS

ROUNDS_KEPT = 1000
SCORES_KEPT = 5  # for each rule set
LATEST = 864 * 10**13  # the last millisecond that a browser's clock can give

Subtotal = Mapping[str, Counts]  # by rule set
Change = RoundRecord | SkillAnswer | DrillScore


def latest_scores(scores: Iterable[DrillScore]) -> tuple[DrillScore, ...]:
    """The last few scores of each rule set, oldest first and without duplicates."""
    in_order = sorted(set(scores))
    latest = []
    for rules in RULE_SETS:
        of_these_rules = [each for each in in_order if each.rules == rules]
        latest += of_these_rules[-SCORES_KEPT:]
    return tuple(latest)


def _no_mastery() -> dict[str, Mastery]:
    return {rules: {} for rules in RULE_SETS}


@dataclass(frozen=True)
class Record:
    """The totals of every round ever played, the latest rounds, the daily tens and training."""

    subtotals: Mapping[str, Subtotal] = field(default_factory=dict)  # by writer
    histories: frozenset[str] = frozenset()  # names of the format 1 records that this includes
    streaks: Mapping[str, Streaks] = field(default_factory=dict)  # by rule set
    dailies: Dailies = field(default_factory=Dailies)
    mastery: Mapping[str, Mastery] = field(default_factory=_no_mastery)
    rounds: tuple[RoundRecord, ...] = ()  # the latest that are graded, oldest first
    scores: tuple[DrillScore, ...] = ()

    @cached_property
    def totals(self) -> Mapping[str, Totals]:
        return {
            rules: Totals.of(self._counts(rules), self.streaks.get(rules, Streaks()))
            for rules in RULE_SETS
        }

    @property
    def size(self) -> int:
        """The number of rounds ever played, under all the rule sets."""
        return sum(totals.rounds for totals in self.totals.values())

    @property
    def hands_trained(self) -> int:
        """How many different hands have been answered, in rounds or in drills."""
        return sum(is_hand(key) for skills in self.mastery.values() for key in skills)

    @property
    def latest_time(self) -> int:
        """The latest time in the record. It is in the future if some device's clock was."""
        skills = [skill for skills in self.mastery.values() for skill in skills.values()]
        return max(
            0,
            *(miss.at for skill in skills for miss in skill.last_misses[-1:]),
            *(right.at for skill in skills for right in skill.rights[-1:]),
            *(each.at for each in self.rounds),
            *(each.at for each in self.scores),
            *(self.last_at(rules) for rules in RULE_SETS),
            *(daily.begun_at for daily in self.dailies.values()),
        )

    @property
    def is_empty(self) -> bool:
        return not self.size and not any(self.mastery.values())

    def daily(self, day: str) -> Daily:
        return self.dailies.get(day) or Daily(day)

    def rounds_of_ten(self, day: str) -> list[RoundRecord]:
        """The finished rounds of that day's ten. Any that is no longer kept is dealt again."""
        daily = self.daily(day)
        kept = {each.seed: each for each in self.rounds}
        return [
            kept.get(each.deck.seed) or RoundRecord.of(PlayedRound(each), day, at=daily.begun_at)
            for each in daily.rounds()
        ]

    def subtotal(self, writer: str, rules: str) -> Counts:
        return self.subtotals.get(writer, {}).get(rules, Counts())

    def last_at(self, rules: str) -> int:
        """When the latest round under these rules ended."""
        return self.streaks.get(rules, Streaks()).at

    def drill_scores(self, rules: str) -> list[int]:
        return [score.right for score in self.scores if score.rules == rules]

    def has_counted(self, played: PlayedRound) -> bool:
        seed = played.round.deck.seed
        if played.daily_day:
            return not self.daily(played.daily_day).is_next(seed)
        return any(each.seed == seed for each in self.rounds)

    def after(self, change: Change) -> "Record":
        match change:
            case RoundRecord():
                rounds = (*self.rounds, change)
                return replace(self._counting(change), rounds=rounds[-ROUNDS_KEPT:])
            case DrillScore():
                return replace(self, scores=latest_scores([*self.scores, change]))
            case SkillAnswer(rules, keys, outcome):
                skills = self.mastery[rules]
                answered = {key: skills.get(key, Skill()).after(outcome) for key in keys}
                return replace(self, mastery={**self.mastery, rules: {**skills, **answered}})

    def counting(self, rounds: Iterable[RoundRecord]) -> "Record":
        """The record with these rounds, oldest first, added to its totals but not to `rounds`."""
        record = self
        for finished in rounds:
            record = record._counting(finished)
        return record

    def _counting(self, finished: RoundRecord) -> "Record":
        day = finished.daily_day
        if day is None:
            record = replace(self, subtotals=self._subtotals_after(finished))
        elif self.daily(day).is_next(finished.seed):
            record = replace(self, dailies=self._dailies_after(day, finished))
        else:
            return self  # another try at that deck has been counted
        before = self.streaks.get(finished.rules, Streaks())
        streaks = before.after(finished.at, finished.result, finished.grades)
        return replace(record, streaks={**self.streaks, finished.rules: streaks})

    def _subtotals_after(self, finished: RoundRecord) -> Mapping[str, Subtotal]:
        counts = self.subtotal(finished.writer, finished.rules).plus(finished.counts)
        subtotal = {**self.subtotals.get(finished.writer, {}), finished.rules: counts}
        return {**self.subtotals, finished.writer: subtotal}

    def _dailies_after(self, day: str, finished: RoundRecord) -> Dailies:
        daily = self.dailies.get(day) or Daily(day, late=finished.day > day, begun_at=finished.at)
        daily = daily._replace(
            moves=(*daily.moves, finished.moves), counts=daily.counts.plus(finished.counts)
        )
        return Dailies({**self.dailies, day: daily})

    def _counts(self, rules: str) -> Counts:
        parts = [subtotal[rules] for subtotal in self.subtotals.values() if rules in subtotal]
        if rules == DAILY_RULES:
            parts.append(self.dailies.counts)
        return Counts().plus(*parts)
