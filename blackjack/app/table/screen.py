"""What a display needs to draw the game, as one value in four parts. It holds no hidden card."""

from typing import NamedTuple

from blackjack.analysis.advice import Advice, Verdict
from blackjack.app.actions import Dialog, Press
from blackjack.app.saving.settings import Settings
from blackjack.game.rules import Rules
from blackjack.game.view import View
from blackjack.language import joined, tr
from blackjack.text.hint import Hint
from blackjack.text.round_words import read_table, sentence
from blackjack.text.verdict import verdict_line


class Prompt(NamedTuple):
    """Some text, and the one button that goes with it."""

    text: str
    label: str
    intent: Press | Dialog


class Summary(NamedTuple):
    """The end of a drill."""

    headline: str
    progress: str
    rules: dict[str, bool]  # each by its totals, and whether it is known
    missed: str  # the hands, each with its right move
    scores: str  # of the last drills
    next_step: Prompt
    finished_course: bool  # with this very drill


class Table(NamedTuple):
    """What lies on the felt."""

    id: str  # differs for any two tables on which a press would mean something else
    rules: Rules
    view: View | None
    narration: str = ""  # if there is one, the cards come all at once and this is spoken
    question: str = ""
    summary: Summary | None = None
    has_hints: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.view or self.summary)


class Coaching(NamedTuple):
    """What the coach says about the cards."""

    verdict: Verdict | None = None
    to_review: int = 0  # mistakes in this round
    hint_is_asked: bool = False
    advice: Advice | None = None  # shown as odds, with `lesson` or else its own reason
    lesson: str = ""
    has_just_erred: bool = False  # in the last choice, whatever the verdict says of the round

    @property
    def sentence(self) -> str:
        """The answer, and on a second line its reason."""
        if self.advice:
            hint = Hint(self.advice)
            return self.lesson or f"{hint.answer}\n{hint.why}"
        return tr("Working out the odds…") if self.hint_is_asked else ""


class Buttons(NamedTuple):
    """What the player may do."""

    allowed: frozenset[Press | Dialog]
    tally: Prompt  # the button above Hit and Stand, which shows the score
    opens_soon: Dialog | None = None  # once the player has had a moment to take in the table
    is_new_best: bool = False  # the run in the tally is the player's longest ever
    steps_back: int = 0  # how many modes lie under this one, if it may be left


class Status(NamedTuple):
    """What does not depend on the mode."""

    settings: Settings
    may_choose_rules: bool
    is_saving: bool
    is_newcomer: bool
    notice: Prompt | None
    drill_waits: bool  # one was paused, and Train goes on with it


class Screen(NamedTuple):
    """All that is shown: the table, coaching and buttons from the mode, and the status."""

    mode: str
    table: Table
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
        if Press.HIT in self.allowed:
            return "player"
        return "over" if self.view or self.table.summary else "ready"

    @property
    def may_reload(self) -> bool:
        """Whether Deal would mean the same after a reload."""
        return self.status.is_saving and not self.allowed & {Press.HIT, Press.LEAVE}

    def read_aloud(self) -> str:
        """The table and then the score, for someone who cannot see them."""
        narration, tally = self.table.narration, self.buttons.tally
        table = narration if narration and self.state != "player" else read_table(self.view)
        if self.table.summary:  # which is a score itself
            return table
        score = [tally.label] if tally.intent is Press.LEAVE else [tally.label, tally.text]
        return joined(table, *map(sentence, score))

    def news_since(self, last: "Screen | None") -> list[str]:
        """What a screen reader is told at once. The animation announces the cards."""
        notice, (verdict, _, _, advice, lesson, _) = self.status.notice, self.coaching
        news = []
        if notice and not (last and last.status.notice == notice):
            news.append(notice.text)
        if verdict and last and last.coaching.verdict != verdict:
            news.append(verdict_line(verdict))
        if self.buttons.is_new_best and last and not last.buttons.is_new_best:
            news.append(self.buttons.tally.label)
        if advice and not lesson and not (last and last.coaching.advice == advice):
            news.append(str(Hint(advice)))
        return news
