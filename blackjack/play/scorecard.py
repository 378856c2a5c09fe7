"""A finished daily ten. It leads with the choices, because ten results are mostly luck."""

from dataclasses import dataclass

from blackjack.analysis.grades import Grade
from blackjack.game.round import Round, rewind
from blackjack.play.coach import Coach
from blackjack.play.hindsight import play_best
from blackjack.play.review import Played
from blackjack.record.daily import Daily
from blackjack.record.progress import Accuracy
from blackjack.text.figures import count, signed
from blackjack.text.lessons import best_choices

CLEAN, MISTAKEN, NO_CHOICE = "✅", "❌", "⬜"


@dataclass(frozen=True)
class Scorecard:
    day: str
    rounds: tuple[Round, ...]
    grades: tuple[tuple[Grade, ...], ...]  # of each round's choices
    score: int
    best_score: int  # what best play makes of the same decks

    @classmethod
    def of(cls, daily: Daily, coach: Coach) -> "Scorecard":
        rounds = tuple(daily.rounds())
        verdicts = (Played(each).verdicts(coach).values() for each in rounds)
        grades = tuple(tuple(verdict.grade for verdict in each) for each in verdicts)
        best = (play_best(rewind(each, 0)).view.result for each in rounds)
        return cls(daily.day, rounds, grades, daily.score, sum(r.points for r in best if r))

    @property
    def accuracy(self) -> Accuracy:
        return Accuracy.of([grade for each in self.grades for grade in each])

    @property
    def marks(self) -> list[str]:
        """One for each round."""
        counts = map(Accuracy.of, self.grades)
        return [MISTAKEN if best < made else CLEAN if made else NO_CHOICE for best, made in counts]

    @property
    def comment(self) -> str:
        if mistakes := self.accuracy.made - self.accuracy.best:
            return f"You made {count(mistakes, 'mistake')}. Open a round marked {MISTAKEN} to see."
        return "No mistakes. Nobody could have chosen better."

    @property
    def points(self) -> str:
        return (
            f"Wins minus losses: {signed(self.score)}. Best play gets {signed(self.best_score)} "
            "from these decks. That part is mostly luck."
        )

    def share_text(self, address: str) -> str:
        """It names no card, total or move."""
        return (
            f"Blackjack daily ten, {self.day}\n"
            f"{best_choices(self.accuracy)}\n"
            f"{''.join(self.marks)}\n"
            f"{address}"
        )
