"""The ordinary game: a fresh deck for every round, and every round in the record."""

from blackjack.app.actions import Dialog, Press
from blackjack.app.modes.rounds_mode import RoundsMode, Source
from blackjack.app.record.totals import runs
from blackjack.app.services import Services
from blackjack.app.table import messages
from blackjack.app.table.screen import Buttons, Prompt
from blackjack.game.deck import Deck
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.language import tr

WORTH_PASSING = 5  # choices: a newcomer passes a shorter best too often for it to mean anything


class Ordinary(Source):
    """The source of the player's own rounds."""

    name = "ordinary"
    opening_words = idle_table_id = ""
    is_recorded = True

    def next_round(self, services: Services) -> Round:
        """An unfinished round, or else a new one."""
        rules = services.chosen_rules
        deck = Deck(services.fresh_seed(), decks=rules.decks)
        waiting = services.unfinished_round(day=None)
        return waiting.round if waiting else Round.deal(rules, deck)

    def rules(self, mode: RoundsMode) -> Rules:
        """The rules of the round being played, or else those that Deal will use."""
        coming = mode.played if mode.is_live else mode.services.unfinished_round(day=None)
        return coming.round.rules if coming else mode.services.chosen_rules

    def buttons(self, mode: RoundsMode, allowed: frozenset[Press | Dialog]) -> Buttons:
        saved, played, rules = mode.services.saved, mode.played, self.rules(mode)
        totals = saved.totals(rules.name)
        grades = []  # those that the saved run has yet to take in
        ungraded = saved.ungraded()
        is_ungraded = played and ungraded and ungraded.seed == played.round.deck.seed
        if played and played.round.rules == rules and (mode.is_live or is_ungraded):
            grades = [verdict.grade for verdict in mode.verdicts()]
        *ended, run = runs(totals.run, grades)
        best = max([totals.best_run, *ended])
        shows_run = saved.settings.verdicts and bool(grades or totals.unaided or totals.hinted)
        is_new_best = shows_run and run > best >= WORTH_PASSING
        label = tr("Right in a row: {choices}", choices=run) if shows_run else tr(messages.RECORD)
        if is_new_best:
            label = tr("New best: {choices} in a row", choices=run)
        tally = Prompt(messages.wins_and_losses(totals), label, Dialog.RECORD)
        return Buttons(allowed, tally, is_new_best=is_new_best)
