"""What a session is handed from outside, so that it needs no browser, clock or randomness."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack.app.record.rounds import PlayedRound
from blackjack.app.saving.saved_game import SavedGame
from blackjack.app.training.coach import Coach
from blackjack.app.training.progress import Progress
from blackjack.game.rules import RULE_SETS, Rules


class Services(NamedTuple):
    saved: SavedGame
    coach: Coach
    today: Callable[[], str]
    now: Callable[[], int]  # in milliseconds
    fresh_seed: Callable[[], str]
    safari_advice: str = ""  # how to keep the record, in a browser that clears unused storage

    @property
    def chosen_rules(self) -> Rules:
        return RULE_SETS[self.saved.settings.rules]

    def progress(self, rules: Rules) -> Progress:
        return Progress(self.coach.syllabus(rules), self.saved.mastery(rules.name))

    def unfinished(self) -> list[PlayedRound]:
        """The saved rounds that are waiting for a choice."""
        return [each for each in self.saved.open_rounds() if not each.is_over]

    def unfinished_round(self, day: str | None) -> PlayedRound | None:
        """The unfinished round of that day's ten, or of the player's own game if `day` is None."""
        return next((each for each in self.unfinished() if each.daily_day == day), None)

    @property
    def is_mid_daily_round(self) -> bool:
        """Whether the ten in play has an unfinished round. A ten that was left does not count."""
        day = self.saved.settings.daily
        return bool(day and self.unfinished_round(day))
