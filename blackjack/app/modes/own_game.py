"""The player's own game: a fresh deck for every round, and every round in the record."""

from blackjack.app.actions import Dialog
from blackjack.app.modes.rounds_mode import RoundsMode
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.table import messages
from blackjack.app.table.screen import Prompt
from blackjack.game.deck import Deck
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.language import tr


class OwnGame(RoundsMode):
    name = "ordinary"

    @property
    def rules(self) -> Rules:
        """The rules of the round that is unfinished, or else those that Deal will use."""
        if unfinished := self.services.unfinished_round(day=None):
            return unfinished.round.rules
        return self.services.chosen_rules

    @property
    def is_finished(self) -> bool:
        return False

    def deal(self) -> None:
        """An unfinished round comes first. After a merge, there can be more than one."""
        if unfinished := self.services.unfinished_round(day=None):
            self.put_on_table(unfinished)
            return
        deck = Deck(self.services.fresh_seed(), decks=self.rules.decks)
        self.put_on_table(PlayedRound(Round.deal(self.rules, deck)))

    def tally(self) -> Prompt:
        totals = self.services.saved.totals(self.rules.name)
        return Prompt(messages.wins_and_losses(totals), tr(messages.RECORD), Dialog.RECORD)
