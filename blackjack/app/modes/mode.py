"""A mode is one way of playing. The session asks it for facts, and never for its name or class."""

from abc import ABC, abstractmethod

from blackjack.app.actions import Dialog, PageEvent, Press, Request
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.services import Services
from blackjack.app.table.screen import Buttons, Coaching, Table
from blackjack.game.view import View


class Mode(ABC):
    """Says what is on the table and what is allowed, and acts on what the player does."""

    name: str  # modes of one kind share it
    is_saved = True  # a reload comes back to it
    opening_words = ""  # for a screen reader, as it begins; marked with `tr_later`
    played: PlayedRound | None = None  # the round on the table
    daily_day: str | None = None  # the day of the ten on the table

    @abstractmethod
    def table(self) -> Table: ...

    @abstractmethod
    def coaching(self) -> Coaching: ...

    @abstractmethod
    def buttons(self) -> Buttons: ...

    @abstractmethod
    def handle(self, intent: Press | Dialog | PageEvent) -> None:
        """Act on a press that `buttons` allows, on a dialog's opening, or on a page event."""

    @abstractmethod
    def hands_to_study(self) -> list[View]:
        """The decisions whose odds the screen needs now, or will need after the next press."""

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


class Start(ABC):
    """The intent to go into a mode."""

    @abstractmethod
    def begin(self, services: Services) -> Mode:
        """The mode, with its first cards on the table."""


Intent = Request | Start
