"""The score of a finished daily ten. The choices come first, as ten results are mostly luck."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from blackjack.analysis.grades import Grade
from blackjack.app.record.daily import Daily
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.training.coach import Coach
from blackjack.app.training.hindsight import play_best
from blackjack.app.training.lessons import right_choices, round_summary
from blackjack.app.training.progress import Accuracy
from blackjack.language import current, tr, tr_plural
from blackjack.notation.links import Link
from blackjack.text.figures import signed


class Mark(Enum):
    """How the choices of one round went. Each has a sign for the page and an emoji for sharing."""

    CLEAN = ("✓", "✅")
    NEAR = ("≈", "✅")  # no mistake, but not the very best
    MISTAKEN = ("✗", "❌")
    NO_CHOICE = ("·", "⬜")

    def __init__(self, sign: str, emoji: str) -> None:
        self.sign = sign
        self.emoji = emoji

    @classmethod
    def of(cls, grades: Sequence[Grade]) -> "Mark":
        if Accuracy.of(grades).mistakes:
            return cls.MISTAKEN
        if any(grade is not Grade.BEST for grade in grades):
            return cls.NEAR
        return cls.CLEAN if grades else cls.NO_CHOICE


class MarkedRound(NamedTuple):
    """One of the ten rounds, as a button that opens its review."""

    played: PlayedRound
    mark: Mark
    name: str  # for a screen reader


class Scorecard:
    """The marks and the score of a finished ten, and the score of best play on the same decks."""

    def __init__(self, daily: Daily, coach: Coach) -> None:
        self.day = daily.day
        self.score = daily.score
        self.marks: list[MarkedRound] = []
        all_grades = []
        for number, round in enumerate(daily.rounds(), 1):
            played = PlayedRound(round)
            grades = [verdict.grade for verdict in coach.verdicts(played.choices)]
            name = tr("Round {number}: {summary}", number=number, summary=round_summary(grades))
            self.marks.append(MarkedRound(played, Mark.of(grades), name))
            all_grades += grades
        self.accuracy = Accuracy.of(all_grades)
        best_results = [play_best(round.rewind(0)).view.result for round in daily.rounds()]
        self.best_score = sum(result.points for result in best_results if result)

    @property
    def headline(self) -> str:
        return right_choices(self.accuracy)

    @property
    def comment(self) -> str:
        if self.accuracy.mistakes:
            return tr_plural(
                "You made {count} mistake. Press the ✗ to see why.",
                "You made {count} mistakes. Press a ✗ to see why.",
                self.accuracy.mistakes,
            )
        if any(each.mark is Mark.NEAR for each in self.marks):
            return tr("No mistakes. Press a ≈ to see where the other move was a little better.")
        return tr("No mistakes. Nobody could have chosen better.")

    @property
    def points(self) -> str:
        return tr(
            "Wins minus losses: {score}, which is mostly luck. "
            "Best play gets {best} from these decks.",
            score=signed(self.score),
            best=signed(self.best_score),
        )

    def share_text(self, address: str) -> str:
        """The text to send to a friend. It names no card, total or move."""
        title = tr("Blackjack daily ten, {date}", date=self.day)
        marks = current().directed("".join(each.mark.emoji for each in self.marks))
        link = Link(rules=None, deck=None, daily=self.day)
        return f"{title}\n{self.headline}\n{marks}\n{address}{link}"
