"""A player's whole record as one value.

Every round is counted in one place: a daily round by its day's ten, and any other by the
subtotal of its writer, the browser it was played in. The totals are the sum of those.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from blackjack.app.record.daily import DAILY_RULES, Dailies, Daily
from blackjack.app.record.mastery import Mastery
from blackjack.app.record.rounds import RoundRecord
from blackjack.app.record.totals import Counts, Streaks, Totals
from blackjack.game.rules import RULE_SETS

ROUNDS_KEPT = 1000

Subtotal = Mapping[str, Counts]  # by rule set


@dataclass(frozen=True)
class Record:
    """The totals of every round ever played, the latest rounds, the daily tens and mastery."""

    subtotals: Mapping[str, Subtotal] = field(default_factory=dict)  # by writer
    histories: frozenset[str] = frozenset()  # names the merged records that had no writer
    streaks: Mapping[str, Streaks] = field(default_factory=dict)  # by rule set
    dailies: Dailies = field(default_factory=Dailies)
    mastery: Mapping[str, Mastery] = field(default_factory=lambda: {n: {} for n in RULE_SETS})
    rounds: tuple[RoundRecord, ...] = ()  # the latest that are graded, oldest first

    @cached_property
    def totals(self) -> Mapping[str, Totals]:
        return {
            rules: Totals.of(self._counts(rules), self.streaks.get(rules, Streaks()))
            for rules in RULE_SETS
        }

    @property
    def size(self) -> int:
        return sum(totals.rounds for totals in self.totals.values())

    @property
    def is_empty(self) -> bool:
        return not self.size and not any(self.mastery.values())

    def daily(self, day: str) -> Daily:
        return self.dailies.get(day) or Daily(day)

    def subtotal(self, writer: str, rules: str) -> Counts:
        return self.subtotals.get(writer, {}).get(rules, Counts())

    def last_at(self, rules: str) -> int:
        """When the latest round that it counts under these rules ended."""
        return self.streaks.get(rules, Streaks()).at

    def counting(self, rounds: Iterable[RoundRecord]) -> "Record":
        """With these rounds, oldest first, added to the totals."""
        record = self
        for finished in rounds:
            record = record._counting(finished)
        return record

    def _counting(self, finished: RoundRecord) -> "Record":
        rules, subtotals, dailies = finished.rules, self.subtotals, self.dailies
        if day := finished.daily_day:
            if not self.daily(day).is_next(finished.seed):
                return self  # another try at that deck counts
            daily = dailies.get(day) or Daily(day, (), finished.day > day, finished.at)
            moves, counts = (*daily.moves, finished.moves), daily.counts.plus(finished.counts)
            dailies = Dailies({**dailies, day: daily._replace(moves=moves, counts=counts)})
        else:
            subtotal = subtotals.get(finished.writer, {})
            counts = subtotal.get(rules, Counts()).plus(finished.counts)
            subtotals = {**subtotals, finished.writer: {**subtotal, rules: counts}}
        before = self.streaks.get(rules, Streaks())
        streaks = before.after(finished.at, finished.result, finished.grades)
        all_streaks = {**self.streaks, rules: streaks}
        return Record(subtotals, self.histories, all_streaks, dailies, self.mastery, self.rounds)

    def _counts(self, rules: str) -> Counts:
        parts = [subtotal[rules] for subtotal in self.subtotals.values() if rules in subtotal]
        return (self.dailies.counts if rules == DAILY_RULES else Counts()).plus(*parts)
