"""Practice: one given round, which is not recorded."""

from dataclasses import dataclass

from blackjack.app.modes.rounds_mode import Source
from blackjack.app.services import Services
from blackjack.game.round import Round


@dataclass(frozen=True)
class Practice(Source):
    """The source of one given round."""

    round: Round

    def next_round(self, services: Services) -> Round:
        return self.round

    def has_more(self, services: Services) -> bool:
        return False
