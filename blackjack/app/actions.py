"""Everything that a display can ask of a session, and the session's response."""

from enum import Enum
from typing import NamedTuple

from blackjack.app.record.merging import Overlap
from blackjack.app.record.record import Record
from blackjack.game.rules import Rules


class Press(Enum):
    """A button or a key on the table. As with a Dialog, its value is its name in the markup."""

    DEAL = "deal"
    HIT = "hit"
    STAND = "stand"
    HINT = "hint"
    NEXT = "next"
    TRAIN = "train"
    LEAVE = "leave"
    READ = "read"
    DISMISS = "dismiss"
    PLAY_INSTEAD = "play-instead"  # of a bad link
    RELOAD = "reload"


class Dialog(Enum):
    """A dialog. As an intent, it asks to open it."""

    MENU = "open:menu"
    RECORD = "open:record"
    DAILY = "open:daily"  # today's ten
    TEN_IN_PLAY = "open:ten"  # the ten on the table, while it is unfinished
    SCORE = "open:score"  # the same, once it is finished
    CHART = "open:chart"
    SET_UP = "open:set-up"
    FAIRNESS = "open:fairness"
    DATA = "open:data"
    REVIEW = "open:review"


class PageEvent(Enum):
    """Not a press, but something that has happened, or that the save needs."""

    SHOWN = "shown"  # the cards have stopped moving, so the player has seen the table
    CATCH_UP = "catch-up"  # the tab has come to the front, or there may be room to save
    LATE_PRESS = "late-press"  # one made during loading was meant for another table


class Removal(Enum):
    """The intent to delete the record, or a save that was set aside."""

    RECORD = "record"
    SET_ASIDE = "set-aside"


class ChooseRules(NamedTuple):
    rules: Rules


class ChangeSetting(NamedTuple):
    name: str
    value: str | bool


class FollowLink(NamedTuple):
    tail: str  # the address from its ? or # on


class Import(NamedTuple):
    """The record from a file. It replaces an empty record, and otherwise the player is asked."""

    record: Record


class Merge(NamedTuple):
    record: Record
    overlap: Overlap


class Replace(NamedTuple):
    record: Record


RecordChange = Removal | Import | Merge | Replace
# A mode's own `Start` is an intent too.
Request = Press | Dialog | PageEvent | ChooseRules | ChangeSetting | FollowLink | RecordChange


class Response(NamedTuple):
    """What an intent brings about just once, and so is no part of the screen."""

    opens: Dialog | None = None
    day: str | None = None  # whose daily ten it opens on
    says: str = ""  # to a screen reader
    reply: str = ""  # in the dialog that sent the intent
    is_refusal: bool = False
    asks_about: Record | None = None  # from a file: is it to be merged, or to replace?
    drops_link: bool = False  # the address's link is used up
    reloads: bool = False
