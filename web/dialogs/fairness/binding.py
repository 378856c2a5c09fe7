from blackjack.app.record.daily import day_of
from blackjack.game.deck import Deck, fingerprint
from blackjack.game.round import Round
from blackjack.language import tr, tr_later
from web.dialogs.fairness.content import deck_recipe, fingerprint_recipe
from web.dialogs.modal import Modal
from web.dialogs.parts import part
from web.dom import Node


class FairnessDialog(Modal):
    title = tr_later("Is it rigged?")

    def content(self) -> Node:
        rounds = self.state.services.saved.record.rounds
        played = self.state.played or (rounds[-1].replay() if rounds else None)
        return part("fairness", round=self._fingerprint(played.round) if played else True)

    def _fingerprint(self, played: Round) -> Node:
        deck, is_over = played.deck, played.view.is_over
        return part(
            "fingerprint",
            is_on_show=bool(self.state.played),
            is_past=not self.state.played,
            fingerprint=fingerprint(deck.seed),
            is_daily=bool(day_of(deck.seed)),
            is_chosen=bool(deck.top),
            is_live=not is_over,
            reveal=is_over
            and self.bind(
                lambda: self.show_message(lambda: tr("The seed:"), lambda: [_revealed(deck)])
            ),
            message=is_over and self.message,
        )


def _revealed(deck: Deck) -> Node:
    return part(
        "deck",
        seed=deck.seed,
        cards=" ".join(map(str, deck.cards)),
        fingerprint_recipe=fingerprint_recipe(deck),
        deck_recipe=deck_recipe(deck),
    )
