"""Everything that the page needs to draw the table, as one value. It holds no hidden card."""

from typing import NamedTuple

from blackjack.analysis.advice import Advice, Verdict
from blackjack.app.actions import Action, Dialog, Press
from blackjack.app.saving.settings import Settings
from blackjack.game.rules import Rules
from blackjack.game.view import View
from blackjack.language import joined
from blackjack.text.hint import Hint
from blackjack.text.round_words import read_table, sentence
from blackjack.text.verdict import verdict_line


class Prompt(NamedTuple):
    """Some text, and the one button that goes with it."""

    text: str
    label: str
    action: Press | Dialog


class DrillSummary(NamedTuple):
    """The end of a drill."""

    headline: str
    progress: str
    rules: dict[str, bool]  # each rule's name, and whether it is known
    missed: str  # the hands that were missed, each with its right move
    scores: str  # of the last drills
    next_step: Prompt
    finished_course: bool  # with this very drill


class Reminders(NamedTuple):
    """The three lines with which the empty table greets a returning player."""

    ten: str  # how far today's ten has been played
    streak: str
    training: str  # or "" if there is nothing to train


class TableState(NamedTuple):
    """What lies on the table."""

    rules: Rules
    view: View | None
    narration: str = ""  # if there is one, the cards come all at once and this is spoken
    question: str = ""
    summary: DrillSummary | None = None
    has_hints: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.view or self.summary)


class Coaching(NamedTuple):
    """What the coach says about the cards."""

    verdict: Verdict | None = None
    to_review: int = 0  # mistakes in this round
    advice: Advice | None = None  # shown as odds, with `lesson` or else its own reason
    lesson: str = ""
    has_just_erred: bool = False  # in the last choice, whatever the verdict says of the round

    @property
    def sentence(self) -> str:
        """The answer, and on a second line its reason."""
        if self.lesson or not self.advice:
            return self.lesson
        hint = Hint(self.advice)
        return f"{hint.answer}\n{hint.why}"


class Buttons(NamedTuple):
    """What the player may do."""

    allowed: frozenset[Press | Dialog]
    tally: Prompt  # the button above Hit and Stand
    steps_back: int  # how many modes wait under this one, or 0 if it may not be left


class Status(NamedTuple):
    """What does not depend on the mode."""

    settings: Settings
    may_choose_rules: bool
    is_saving: bool
    is_newcomer: bool
    notice: Prompt | None
    drill_waits: bool  # a drill was paused, and Train continues it
    reminders: Reminders | None


class Screen(NamedTuple):
    """All that is shown at one time."""

    mode: str
    table: TableState
    coaching: Coaching
    buttons: Buttons
    status: Status

    @property
    def view(self) -> View | None:
        return self.table.view

    @property
    def allowed(self) -> frozenset[Press | Dialog]:
        return self.buttons.allowed

    @property
    def state(self) -> str:
        """The page's `data-state`, once the cards have stopped moving."""
        if Press.HIT in self.allowed:
            return "player"
        return "ready" if self.table.is_empty else "over"

    @property
    def has_nothing_waiting(self) -> bool:
        """Whether this is the empty table of the player's own game, with no bad link to explain."""
        return self.table.is_empty and not self.allowed & {Press.LEAVE, Press.PLAY_INSTEAD}

    @property
    def may_reload(self) -> bool:
        """Whether a reload would lose nothing, and Deal would mean the same after it."""
        return self.status.is_saving and not self.allowed & {Press.HIT, Press.LEAVE}

    def means_the_same(self, action: Action, seen: "Screen") -> bool:
        """Whether an action chosen on the screen `seen` still applies to this one.

        The two differ when another tab has played in between. A Hit must not land on cards that
        the player has not seen, and a Deal must not spend a round of a daily ten begun elsewhere.
        """
        if action in (Press.HIT, Press.STAND, Press.NEXT, Press.HINT):
            return self.mode == seen.mode and self.view == seen.view
        if action in (Press.DEAL, Press.LEAVE):
            return self.mode == seen.mode
        return True

    def read_aloud(self) -> str:
        """The table and then the score, for someone who cannot see them."""
        narration, tally = self.table.narration, self.buttons.tally
        if self.table.summary:  # it includes a score
            return narration
        table = narration if narration and self.state != "player" else read_table(self.view)
        if tally.action is Press.LEAVE:  # its text only says where the button leads
            return joined(table, sentence(tally.label))
        return joined(table, sentence(tally.label), sentence(tally.text))

    def news_since(self, last: "Screen | None") -> list[str]:
        """What has changed, for a screen reader. The animation announces the cards."""
        notice, coaching = self.status.notice, self.coaching
        last_notice = last.status.notice if last else None
        last_coaching = last.coaching if last else Coaching(coaching.verdict)
        news = []
        if notice and notice != last_notice:
            news.append(notice.text)
        if coaching.verdict and coaching.verdict != last_coaching.verdict:
            news.append(verdict_line(coaching.verdict))
        if coaching.advice and coaching.advice != last_coaching.advice and not coaching.lesson:
            news.append(str(Hint(coaching.advice)))
        return news
