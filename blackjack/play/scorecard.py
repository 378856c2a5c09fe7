"""A daily ten's score beside best play on the same decks, and a text to share."""

from dataclasses import dataclass

from blackjack.game.round import Round, rewind
from blackjack.game.view import Result
from blackjack.play.hindsight import play_best
from blackjack.record.daily import Daily
from blackjack.text.table import signed

_MARKS = {Result.WIN: "✅", Result.PUSH: "🟰", Result.LOSE: "❌"}


@dataclass(frozen=True)
class Scorecard:
    day: str
    yours: tuple[Result, ...]
    best_play: tuple[Result, ...]

    @classmethod
    def of(cls, daily: Daily) -> "Scorecard":
        rounds = daily.rounds()
        best = [play_best(rewind(round, 0)) for round in rounds]
        return cls(daily.day, _results(rounds), _results(best))

    @property
    def score(self) -> int:
        return sum(result.points for result in self.yours)

    @property
    def best_score(self) -> int:
        return sum(result.points for result in self.best_play)

    @property
    def comment(self) -> str:
        if self.score == self.best_score:
            return "You matched best play on these decks."
        if self.score > self.best_score:
            return "You beat best play: a choice against the odds paid off this time."
        return "Best play did better on these decks. Review a round to see where."

    def share_text(self, address: str) -> str:
        """It names no card, total or move."""
        return (
            f"Blackjack daily ten, {self.day}\n"
            f"{''.join(_MARKS[result] for result in self.yours)}\n"
            f"My score: {signed(self.score)}. Best play: {signed(self.best_score)}.\n"
            f"{address}"
        )


def _results(rounds: list[Round]) -> tuple[Result, ...]:
    return tuple(round.view.result for round in rounds if round.view.result)
