"""A finished daily ten. It leads with the choices, because ten results are mostly luck."""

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
    """How the choices of one round went: its sign on the page, and in a shared text."""

    CLEAN = ("✓", "✅")
    NEAR = ("≈", "✅")  # no mistake, but not the very best
    MISTAKEN = ("✗", "❌")
    NO_CHOICE = ("·", "⬜")

    def __init__(self, sign: str, emoji: str) -> None:
        self.sign, self.emoji = sign, emoji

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
    name: str  # as it is spoken


class Scorecard:
    """The marks and the score of a finished ten, beside what best play makes of the same decks."""

    def __init__(self, daily: Daily, coach: Coach) -> None:
        self.day, self.score = daily.day, daily.score
        self.marks: list[MarkedRound] = []
        all_grades = []
        for number, played in enumerate(map(PlayedRound, daily.rounds()), 1):
            grades = [verdict.grade for verdict in coach.verdicts(played.choices)]
            name = tr("Round {number}: {summary}", number=number, summary=round_summary(grades))
            self.marks.append(MarkedRound(played, Mark.of(grades), name))
            all_grades += grades
        self.accuracy = Accuracy.of(all_grades)
        best = (play_best(each.rewind(0)).view.result for each in daily.rounds())
        self.best_score = sum(result.points for result in best if result)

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
        return f"{title}\n{self.headline}\n{marks}\n{address}{Link(None, None, daily=self.day)}"
