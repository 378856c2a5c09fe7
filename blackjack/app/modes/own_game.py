"""The player's own game: a fresh deck for every round, and every round in the record."""

from blackjack.app.actions import Dialog, Press
from blackjack.app.modes.match import Match, load_match, save_match
from blackjack.app.modes.rounds_mode import RoundsMode
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.table import match_words, messages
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

    def allowed(self) -> set[Press | Dialog]:
        allowed = super().allowed()
        allowed.discard(Press.LEAVE)  # there is no other mode under this one
        return allowed

    def deal(self) -> None:
        """An unfinished round comes first. After a merge, there can be more than one."""
        if unfinished := self.services.unfinished_round(day=None):
            self.put_on_table(unfinished)
            return
        deck = Deck(self.services.fresh_seed(), decks=self.rules.decks)
        self.put_on_table(PlayedRound(Round.deal(self.rules, deck)))

    def put_on_table(self, played: PlayedRound) -> None:
        super().put_on_table(played)
        match = load_match(self.services.saved)
        if match.winner:  # it was decided by the round before this one
            match = Match()
        if result := played.round.view.result:
            match = match.after(result)
        save_match(self.services.saved, match)

    def tally(self) -> Prompt:
        score = match_words.score(load_match(self.services.saved))
        return Prompt(score, tr(messages.RECORD), Dialog.RECORD)
