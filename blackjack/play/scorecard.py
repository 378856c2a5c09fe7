"""A finished daily ten. It leads with the choices, because ten results are mostly luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from blackjack.analysis.grades import Grade
from blackjack.game.round import Round, rewind
from blackjack.play.coach import Coach
from blackjack.play.hindsight import play_best
from blackjack.play.review import Played
from blackjack.record.daily import Daily
from blackjack.record.progress import Accuracy
from blackjack.text.figures import count, signed
from blackjack.text.lessons import best_choices


class Mark(Enum):
    """How the choices of one round went: its sign on the page, and in a shared text."""

    CLEAN = ("✓", "✅")
    MISTAKEN = ("✗", "❌")
    NO_CHOICE = ("·", "⬜")

    def __init__(self, sign: str, emoji: str) -> None:
        self.sign, self.emoji = sign, emoji

    @classmethod
    def of(cls, grades: Sequence[Grade]) -> "Mark":
        best, made = Accuracy.of(grades)
        return cls.MISTAKEN if best < made else cls.CLEAN if made else cls.NO_CHOICE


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
    def comment(self) -> str:
        if mistakes := self.accuracy.made - self.accuracy.best:
            return f"You made {count(mistakes, 'mistake')}. Press a ✗ to see why."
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
            f"{''.join(Mark.of(each).emoji for each in self.grades)}\n"
            f"{address}"
        )
