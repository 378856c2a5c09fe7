"""Every action that the page can ask of a session, and the session's response."""

from enum import Enum
from typing import NamedTuple

from blackjack.app.record.merging import Overlap
from blackjack.app.record.record import Record
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.language import LazyText


class Press(Enum):
    """A button on the table. Its value is the button's `data-do` in the markup."""

    DEAL = "deal"
    HIT = "hit"
    STAND = "stand"
    HINT = "hint"
    NEXT = "next"
    TRAIN = "train"
    LEAVE = "leave"
    READ = "read"
    DISMISS = "dismiss"
    PLAY_INSTEAD = "play-instead"  # play an ordinary game instead of a bad link
    RELOAD = "reload"


class Dialog(Enum):
    """A button that opens a dialog. Its value is the button's `data-do` in the markup."""

    MENU = "open:menu"
    RECORD = "open:record"
    DAILY = "open:daily"  # today's ten
    TEN_IN_PLAY = "open:ten"  # the ten that is on the table, whatever its day
    SCORE = "open:score"  # the same, while it is finished and its score has not been seen
    CHART = "open:chart"
    SET_UP = "open:set-up"
    FAIRNESS = "open:fairness"
    DATA = "open:data"
    REVIEW = "open:review"


class PageEvent(Enum):
    """Something that has happened without a press."""

    CATCH_UP = "catch-up"  # another tab, the date or the language may have changed


class StartPractice(NamedTuple):
    """Play one given round. Moves that have already been made in it are not graded."""

    round: Round
    is_from_link: bool = False


class StartDaily(NamedTuple):
    """Start or continue one day's ten."""

    day: str


class StartDrill(NamedTuple):
    """Start a drill, or continue one that was paused."""

    rules: Rules
    focus: str = ""  # the key of one topic to practise, or "" for a drill of the course


class FollowLink(NamedTuple):
    tail: str  # the address from its ? or # on


class ChooseRules(NamedTuple):
    rules: Rules


class ChangeSetting(NamedTuple):
    name: str
    value: str | bool


class Removal(Enum):
    """Delete the record, or a save that was set aside."""

    RECORD = "record"
    SET_ASIDE = "set-aside"


class Import(NamedTuple):
    """The record from a file. It replaces an empty record, and otherwise the player is asked."""

    record: Record


class Merge(NamedTuple):
    record: Record
    overlap: Overlap


class Replace(NamedTuple):
    record: Record


RecordChange = Removal | Import | Merge | Replace

Action = (
    Press
    | Dialog
    | PageEvent
    | StartPractice
    | StartDaily
    | StartDrill
    | FollowLink
    | ChooseRules
    | ChangeSetting
    | RecordChange
)


class Response(NamedTuple):
    """The effects of an action that happen only once, and so are not part of the screen."""

    opens: Dialog | None = None
    day: str | None = None  # the day of the ten that the daily dialog opens on
    says: str = ""  # to a screen reader
    skip_animation: bool = False  # the cards have been seen before
    reply: LazyText | None = None  # shown in the dialog that sent the action
    is_refusal: bool = False
    asks_about: Record | None = None  # an imported record, which the player may merge or replace
    drops_link: bool = False  # the link in the address has been used
    reloads: bool = False
