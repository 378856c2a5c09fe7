"""The match: a way of keeping score in the player's own game. It changes no rule and no deal."""

from typing import NamedTuple

from blackjack.app.saving.saved_game import SavedGame
from blackjack.game.outcome import Result

WINS_NEEDED = 5
_NOTE = "match"


class Match(NamedTuple):
    """How many rounds each side has won. The first to five takes the match."""

    player: int = 0
    dealer: int = 0

    @property
    def winner(self) -> str | None:
        if self.player == WINS_NEEDED:
            return "player"
        if self.dealer == WINS_NEEDED:
            return "dealer"
        return None

    def after(self, result: Result) -> "Match":
        if result is Result.WIN:
            return Match(self.player + 1, self.dealer)
        if result is Result.LOSE:
            return Match(self.player, self.dealer + 1)
        return self

    def before(self, result: Result) -> "Match":
        """The score without its last round, to show while that round's cards are still moving."""
        if result is Result.WIN:
            return Match(self.player - 1, self.dealer)
        if result is Result.LOSE:
            return Match(self.player, self.dealer - 1)
        return self


def load_match(saved: SavedGame) -> Match:
    match saved.notes.get(_NOTE):
        case [int(player), int(dealer)]:
            return Match(player, dealer)
    return Match()


def save_match(saved: SavedGame, match: Match) -> None:
    saved.notes[_NOTE] = list(match)
