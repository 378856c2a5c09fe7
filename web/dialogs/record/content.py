"""The record of one rule set, as its dialog shows it."""

from typing import NamedTuple

from blackjack.app.actions import StartDrill
from blackjack.app.modes import fair_play
from blackjack.app.record.dates import day_name
from blackjack.app.record.luck import ScoreBreakdown, history
from blackjack.app.table.game_state import GameState
from blackjack.app.training import course, lessons
from blackjack.app.training.progress import Accuracy, accuracy_by_day, latest_accuracy
from blackjack.game.rules import Rules

_DAYS_SHOWN = 7


class WeakSpot(NamedTuple):
    """A hand that the player has missed, and has not mastered since."""

    name: str
    times: str
    drill: StartDrill


class RecordContent:
    """What the record's dialog shows."""

    def __init__(self, state: GameState, rules: Rules) -> None:
        self._state = state
        self._rules = rules
        services = state.services
        record = services.saved.record
        self.totals = record.totals[rules.name]
        self.best_run = max(self.totals.best_run, self.totals.run)
        self.hides_choices = fair_play.hides_choices(services, state.daily_day, rules)
        self.progress = services.progress(rules)
        self._rounds = [each for each in record.rounds if each.rules == rules.name]
        self.newest_first = self._rounds[::-1]
        self.accuracy = latest_accuracy(self._rounds)
        self.drill_scores = course.scores_text(record.drill_scores(rules.name))

    @property
    def days(self) -> list[tuple[str, Accuracy]]:
        """The name and accuracy of each of the latest days on which a choice was made."""
        days = list(accuracy_by_day(self._rounds).items())[-_DAYS_SHOWN:]
        return [(day_name(day, self._state.today), accuracy) for day, accuracy in days]

    @property
    def weak_spots(self) -> list[WeakSpot]:
        return [
            WeakSpot(
                lessons.wrong_move(topic, self._rules),
                lessons.times_missed(self.progress.skill(topic)),
                StartDrill(self._rules, topic.key),
            )
            for topic in self.progress.weak_spots
        ]

    @property
    def breakdowns(self) -> list[ScoreBreakdown]:
        """The score before the oldest round that is kept, and after each round since."""
        chart = self._state.services.coach.chart(self._rules)
        now = ScoreBreakdown.of(self.totals, chart.whole_game)
        return history(now, self._rounds)
