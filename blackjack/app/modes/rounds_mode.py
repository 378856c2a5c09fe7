"""What the modes that play whole rounds have in common: Hit, Stand and the coach."""

from blackjack.analysis.advice import for_the_round
from blackjack.app.actions import Dialog, Press
from blackjack.app.modes.mode import Mode
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.services import Services
from blackjack.app.table.screen import Coaching, TableState
from blackjack.game.player import Move
from blackjack.language import tr


class RoundsMode(Mode):
    """A subclass says where the rounds come from, and when they run out."""

    def __init__(self, services: Services, played: PlayedRound | None = None) -> None:
        self.services = services
        self.played = played

    @property
    def is_coached(self) -> bool:
        """Whether there are hints, verdicts and Review."""
        return True

    @property
    def is_live(self) -> bool:
        return self.played is not None and not self.played.is_over

    @property
    def back_label(self) -> str:
        return tr("Back to your round") if self.is_live else ""

    def table(self) -> TableState:
        view = self.played.round.view if self.played else None
        return TableState(self.rules, view, has_hints=self.is_coached)

    def coaching(self) -> Coaching:
        if not (self.played and self.is_coached):
            return Coaching()
        coach = self.services.coach

        advice = None
        if self.is_live and self.played.is_hinted:
            advice = coach.advice(self.played.round.view)

        choices = self.played.choices
        if not (choices and self.services.saved.settings.verdicts):
            return Coaching(advice=advice)
        verdicts = coach.verdicts(choices)
        verdict = verdicts[-1] if self.is_live else for_the_round(verdicts)
        return Coaching(verdict, advice, has_just_erred=verdicts[-1].grade.is_mistake)

    def allowed(self) -> set[Press | Dialog]:
        allowed: set[Press | Dialog] = {Press.TRAIN}
        if self.is_live:
            allowed |= {Press.HIT, Press.STAND}
            if self.is_coached:
                allowed.add(Press.HINT)
        else:
            allowed |= {Press.DEAL, Press.LEAVE}
            if self.is_coached and self.played:
                allowed.add(Dialog.REVIEW)
        return allowed

    def play(self, move: Move) -> None:
        assert self.played
        after = self.played.round.play(move)
        self.put_on_table(self.played.with_round(after))

    def show_hint(self) -> None:
        if self.played and self.is_live and self.is_coached:
            self.put_on_table(self.played.with_hint())

    def mark_seen(self) -> None:
        if self.is_saved and self.played and self.played.is_over:
            self.services.saved.result_seen(self.played)

    def leave(self) -> None:
        self.mark_seen()

    def put_on_table(self, played: PlayedRound) -> None:
        """Every change to the round comes through here, so that it is saved."""
        self.mark_seen()
        self.played = played
        if self.is_saved:
            self.services.saved.keep(played)
