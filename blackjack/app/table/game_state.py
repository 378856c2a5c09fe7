"""What a dialog is handed to read."""

from typing import NamedTuple

from blackjack.app.record.rounds import PlayedRound
from blackjack.app.services import Services
from blackjack.app.table.screen import Screen


class GameState(NamedTuple):
    """The game as a dialog finds it, with every finished round graded."""

    services: Services  # the save and the coach
    screen: Screen
    today: str
    played: PlayedRound | None  # the round on the table
    daily_day: str | None  # the day of the ten on the table
