"""What every way of playing must answer. The sitting knows modes only through this."""

from abc import ABC, abstractmethod

from blackjack.game.view import View
from blackjack.play.intents import Place, Press, Request
from blackjack.play.review import Played
from blackjack.play.screen import Screen
from blackjack.play.world import World


class Mode(ABC):
    """Says where cards come from, what is allowed, what is recorded and what follows.

    Making one changes nothing, so the sitting can make one just to see how it would look.
    """

    def __init__(self, world: World) -> None:
        self.world = world

    @abstractmethod
    def screen(self) -> Screen:
        """How the table stands, and what is allowed on it."""

    @abstractmethod
    def press(self, press: Press) -> None:
        """Act on a press that the screen allows, and save whatever this mode records."""

    @abstractmethod
    def hands_to_study(self) -> list[View]:
        """The decisions whose odds the screen needs now, or will need after the next press."""

    @property
    def is_spent(self) -> bool:
        """Whether nothing more follows here, so that Deal goes back to the player's own game."""
        return False

    @property
    def played(self) -> Played | None:
        """The round on the table, if these cards are a round."""
        return None

    # Most modes have nothing to do at most of these moments.

    def studied(self) -> None:
        """The odds of `hands_to_study` are in."""

    def shown(self) -> None:
        """The player has seen the table as it stands."""

    def opened(self, place: Place) -> None:
        """The player has opened a dialog."""

    def catch_up(self) -> None:
        """Another tab has changed the save."""

    def close(self) -> None:
        """The sitting is going to another mode."""


class Start(ABC):
    """The intent to go into a mode. Each mode's file has its own kind."""

    def check(self, world: World) -> None:
        """Raise an IllegalMoveError that says why, if the mode cannot begin now."""

    @abstractmethod
    def begin(self, world: World) -> Mode:
        """The mode, with its first cards on the table."""


Intent = Request | Start
