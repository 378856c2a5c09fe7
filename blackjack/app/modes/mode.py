"""What every way of playing has in common."""

from abc import ABC, abstractmethod

from blackjack.app.actions import Dialog, Press
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.table.screen import Coaching, Prompt, TableState
from blackjack.game.player import Move
from blackjack.game.rules import Rules


class Mode(ABC):
    """One way of playing. It says what is on the table and what is allowed, and makes the moves."""

    name: str  # the page's `data-mode`
    is_saved = True  # a reload comes back to it
    opening_words = ""  # said to a screen reader when it starts; marked with `tr_later`
    played: PlayedRound | None = None  # the round on the table
    daily_day: str | None = None  # the day of the ten on the table

    # What the screen shows

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @abstractmethod
    def table(self) -> TableState: ...

    @abstractmethod
    def coaching(self) -> Coaching: ...

    @abstractmethod
    def allowed(self) -> set[Press | Dialog]:
        """The buttons that work now, apart from those that work in every mode."""

    @abstractmethod
    def tally(self) -> Prompt:
        """The button above Hit and Stand, which shows how the game is going."""

    # Where the mode stands

    @property
    @abstractmethod
    def is_live(self) -> bool:
        """Whether the player is in the middle of something here, so that Deal must wait."""

    @property
    @abstractmethod
    def is_finished(self) -> bool:
        """Whether nothing more follows here, so that Deal goes back to the interrupted mode."""

    @property
    @abstractmethod
    def back_label(self) -> str:
        """What a button that returns to this mode says, or "" if nothing waits here."""

    @property
    def holds_link(self) -> bool:
        """Whether the link in the address is still needed to bring this table back."""
        return False

    # What the player does. A mode overrides those that it allows.

    @abstractmethod
    def play(self, move: Move) -> None: ...

    def deal(self) -> None:
        """Put the next round on the table."""

    def go_on(self) -> None:
        """Go on after a verdict that waits for Next."""

    def show_hint(self) -> None:
        """Show the hint, if there is a choice to make and this mode gives hints."""

    def mark_seen(self) -> None:
        """Note that the player has seen the table, so that a reload need not show it again."""

    def mark_score_seen(self) -> None:
        """Note that the player has opened this mode's score."""

    def leave(self) -> None:
        """Save whatever is needed to come back later."""
