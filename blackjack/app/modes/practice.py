"""Practice: one given round, which is not saved or recorded."""

from blackjack.app.actions import Dialog, Press
from blackjack.app.modes.rounds_mode import RoundsMode
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.services import Services
from blackjack.app.table.screen import Prompt
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.language import tr, tr_later


class Practice(RoundsMode):
    name = "practice"
    is_saved = False
    opening_words = tr_later("Practice round.")

    def __init__(self, services: Services, round: Round, is_from_link: bool) -> None:
        super().__init__(services, PlayedRound(round, given=len(round.view.moves)))
        self._is_from_link = is_from_link

    @property
    def rules(self) -> Rules:
        assert self.played
        return self.played.round.rules

    @property
    def is_finished(self) -> bool:
        return not self.is_live

    @property
    def holds_link(self) -> bool:
        return self._is_from_link and self.is_live

    def allowed(self) -> set[Press | Dialog]:
        # Practice is not recorded, so leaving in the middle of a round cannot avoid a loss.
        return super().allowed() | {Press.LEAVE}

    def tally(self) -> Prompt:
        return Prompt(tr("Leave practice"), tr("Practice round"), Press.LEAVE)
