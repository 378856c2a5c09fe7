"""The one mode that plays whole rounds. Its `Source` says where they come from."""

from abc import abstractmethod

from blackjack.analysis.advice import Verdict, for_the_round
from blackjack.app.actions import Dialog, PageEvent, Press
from blackjack.app.modes.mode import Mode, Start
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.services import Services
from blackjack.app.table.screen import Buttons, Coaching, Prompt, Table
from blackjack.game.player import Move
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.view import View
from blackjack.language import tr, tr_later


class Source(Start):
    """A source of rounds. Unless it says otherwise, they are practice, and never run out."""

    name = "practice"
    opening_words = tr_later("Practice round.")
    idle_table_id = "waiting"  # of its table with no cards; "" is the player's own, at rest
    is_recorded = False
    is_coached = True  # there are hints, verdicts and Review

    @abstractmethod
    def next_round(self, services: Services) -> Round:
        """What Deal brings. Moves that have already been made in it are not graded."""

    def daily_day(self) -> str | None:
        return None

    def has_more(self, services: Services) -> bool:
        return True

    def rules(self, mode: "RoundsMode") -> Rules:
        return mode.played.round.rules if mode.played else mode.services.chosen_rules

    def buttons(self, mode: "RoundsMode", allowed: frozenset[Press | Dialog]) -> Buttons:
        return Buttons(allowed, Prompt(tr("Leave practice"), tr("Practice round"), Press.LEAVE))

    def back_label(self, mode: "RoundsMode") -> str:
        return tr("Back to your round") if mode.is_live else ""

    def after(self, mode: "RoundsMode", intent: Press | Dialog | PageEvent) -> None:
        """Called once the mode has handled an intent."""

    def begin(self, services: Services) -> Mode:
        mode = RoundsMode(services, self)
        mode.deal()
        return mode


class RoundsMode(Mode):
    """Deal, Hit, Stand and the coach."""

    def __init__(
        self, services: Services, source: Source, played: PlayedRound | None = None
    ) -> None:
        self.services, self.source, self.name = services, source, source.name
        self.played, self.daily_day = played, source.daily_day()
        self.is_saved, self.opening_words = source.is_recorded, source.opening_words
        self._last_choice: tuple[View, Move] | None = None

    @property
    def is_live(self) -> bool:
        return self.played is not None and not self.played.is_over

    @property
    def is_finished(self) -> bool:
        return not self.is_live and not self.source.has_more(self.services)

    @property
    def back_label(self) -> str:
        return self.source.back_label(self)

    def table(self) -> Table:
        rules, view = self.source.rules(self), self.played.round.view if self.played else None
        id = self.source.idle_table_id
        if self.played and view:
            id = f"{self.name} {self.played.id} {len(view.moves)}"
        return Table(id, rules, view, has_hints=self.source.is_coached)

    def coaching(self) -> Coaching:
        coach, played = self.services.coach, self.played
        if not (played and self._is_coached):
            return Coaching()
        is_judged, last = self.services.saved.settings.verdicts, self._last_choice
        is_hinted = self.is_live and played.is_hinted
        to_review = self.verdicts() if is_judged and played.is_over else []
        verdict = coach.verdict(*last) if is_judged and last else None
        return Coaching(
            verdict=for_the_round(to_review) if verdict and to_review else verdict,
            to_review=sum(each.grade.is_mistake for each in to_review),
            hint_is_asked=is_hinted,
            advice=coach.advice(played.round.view) if is_hinted else None,
            has_just_erred=bool(verdict and verdict.grade.is_mistake),
        )

    def buttons(self) -> Buttons:
        live, coached = self.is_live, self._is_coached
        allowed: dict[Press | Dialog, object] = {
            Press.DEAL: not live,
            Press.HIT: live,
            Press.STAND: live,
            Press.HINT: live and coached,
            Press.TRAIN: True,
            Press.LEAVE: not (live and self.source.is_recorded),
            Dialog.REVIEW: not live and coached and self.played,
        }
        on = frozenset(intent for intent, is_on in allowed.items() if is_on)
        return self.source.buttons(self, on)

    def handle(self, intent: Press | Dialog | PageEvent) -> None:
        match intent:
            case Press.DEAL if not self.is_finished:
                self.deal()
            case Press.HIT if self.played:
                self._move(Move.HIT, self.played.round.hit())
            case Press.STAND if self.played:
                self._move(Move.STAND, self.played.round.stand())
            case Press.HINT if self.played:
                self._put(self.played.with_hint())
            case PageEvent.SHOWN | Press.LEAVE:
                self._mark_seen()
        self.source.after(self, intent)

    def hands_to_study(self) -> list[View]:
        made = [view for view, _ in self._choices]
        return [*made, self.played.round.view] if self.played and self.is_live else made

    def verdicts(self) -> list[Verdict]:
        """On the player's choices in this round, as far as the coach has got."""
        return [each for made in self._choices if (each := self.services.coach.verdict(*made))]

    def deal(self) -> None:
        dealt = self.source.next_round(self.services)
        waiting = self.services.unfinished() if self.source.is_recorded else []
        resumed = next((each for each in waiting if each.round == dealt), None)
        self._mark_seen()
        self._last_choice = None
        self._put(resumed or PlayedRound(dealt, given=len(dealt.view.moves)))

    @property
    def _is_coached(self) -> bool:
        return self.source.is_coached or self.is_finished

    @property
    def _choices(self) -> list[tuple[View, Move]]:
        return self.played.choices if self.played else []

    def _move(self, move: Move, after: Round) -> None:
        assert self.played
        self._last_choice = (self.played.round.view, move)
        self._put(self.played.with_round(after))

    def _put(self, played: PlayedRound) -> None:
        self.played = played
        if self.source.is_recorded:
            self.services.saved.keep(played)

    def _mark_seen(self) -> None:
        if self.source.is_recorded and self.played and self.played.is_over:
            self.services.saved.result_seen(self.played)
