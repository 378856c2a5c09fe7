"""Everything that the page needs to draw the table, as one value. It holds no hidden card."""

from typing import NamedTuple

from blackjack.analysis.advice import Advice, Verdict
from blackjack.analysis.grades import Grade
from blackjack.app.actions import Action, Dialog, Press
from blackjack.app.modes.match import Match
from blackjack.app.saving.settings import Settings
from blackjack.app.table import match_words
from blackjack.game.outcome import Ending
from blackjack.game.rules import Rules
from blackjack.game.view import View
from blackjack.language import joined, tr
from blackjack.text.hint import Hint
from blackjack.text.round_words import headline, read_table, sentence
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
    """The lines with which the empty table greets a returning player."""

    ten: str  # how far today's ten has been played
    streak: str


class TableState(NamedTuple):
    """What lies on the table."""

    rules: Rules
    view: View | None
    narration: str = ""  # what a screen reader hears in a drill, in place of each card
    question: str = ""
    summary: DrillSummary | None = None
    has_hints: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.view or self.summary)


class Coaching(NamedTuple):
    """What the coach says about the cards."""

    verdict: Verdict | None = None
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


class ButtonState(NamedTuple):
    """What the player may do."""

    allowed: frozenset[Press | Dialog]
    tally: Prompt  # the button above Hit and Stand
    steps_back: int  # how many modes wait under this one, or 0 if it may not be left


class Status(NamedTuple):
    """What does not depend on the mode."""

    settings: Settings
    match: Match
    selected_rules: Rules  # those of the round in play, or else those that Deal will use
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
    buttons: ButtonState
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
    def is_drill(self) -> bool:
        return self.mode == "drill"

    @property
    def is_own_game(self) -> bool:
        """Whether this is the player's own game, whose rounds count towards the match."""
        return self.mode == "ordinary"

    @property
    def rules_to_train(self) -> Rules:
        """After a drill, Train keeps to its rules. Otherwise it follows the selector."""
        return self.table.rules if self.table.summary else self.status.selected_rules

    @property
    def is_bad_luck(self) -> bool:
        """Whether the player has bust without making a mistake."""
        verdict = self.coaching.verdict
        is_bust = self.view is not None and self.view.ending is Ending.PLAYER_BUST
        return is_bust and verdict is not None and not verdict.grade.is_mistake

    @property
    def headline(self) -> str:
        """The result of a round that is over, in large type."""
        if not (self.view and self.view.ending):
            return ""
        if self.is_own_game and self.status.match.winner:
            return match_words.headline(self.status.match)
        # Translators: the headline after a bust, when hitting was the right choice.
        return tr("Bad luck") if self.is_bad_luck else headline(self.view.ending)

    @property
    def verdict_text(self) -> str:
        verdict = self.coaching.verdict
        if verdict is None:
            return ""
        if self.is_bad_luck and verdict.grade is Grade.BEST:
            return tr("Hitting was the right choice.")
        return verdict_line(verdict)

    @property
    def match_news(self) -> str:
        """What a screen reader hears of the match, after the result of a round."""
        if not (self.is_own_game and self.view and self.view.is_over):
            return ""
        match = self.status.match
        lines = [
            match_words.score(match),
            match_words.headline(match),
            match_words.match_point(match),
        ]
        return joined(*(sentence(line) for line in lines if line))

    @property
    def has_earlier_verdict(self) -> bool:
        """Whether the verdict is about a drill's previous hand, and so goes with those cards."""
        return self.is_drill and bool(self.coaching.verdict) and not self.coaching.lesson

    @property
    def has_nothing_waiting(self) -> bool:
        """Whether this is the empty table of the player's own game, with no bad link to explain.

        A daily ten counts as waiting even between its rounds. A Deal that was pressed during
        loading must not start one of them, as the player could not yet see which game was on.
        """
        has_bad_link = Press.PLAY_INSTEAD in self.allowed
        return self.is_own_game and self.table.is_empty and not has_bad_link

    @property
    def may_reload(self) -> bool:
        """Whether a reload would lose nothing, and Deal would mean the same after it."""
        return self.status.is_saving and self.is_own_game and self.state != "player"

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
        narration = self.table.narration
        tally = self.buttons.tally
        if self.table.summary:  # it includes a score
            return narration
        table = narration if narration and self.state != "player" else read_table(self.view)
        if tally.action is Press.LEAVE:  # its text only says where the button leads
            return joined(table, sentence(tally.label))
        return joined(table, sentence(tally.label), sentence(tally.text))

    def news_since(self, last: "Screen | None") -> list[str]:
        """What has changed, for a screen reader. The animation announces the cards."""
        notice = self.status.notice
        coaching = self.coaching
        last_notice = last.status.notice if last else None
        last_coaching = last.coaching if last else Coaching(coaching.verdict)
        news = []
        if notice and notice != last_notice:
            news.append(notice.text)
        if coaching.verdict and coaching.verdict != last_coaching.verdict:
            news.append(self.verdict_text)
        if coaching.advice and coaching.advice != last_coaching.advice and not coaching.lesson:
            news.append(str(Hint(coaching.advice)))
        return news
