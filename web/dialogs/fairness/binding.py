from functools import partial

from blackjack.game.deck import Deck
from blackjack.language import tr, tr_later
from web.dialogs.fairness.content import (
    FairnessContent,
    deck_recipe,
    fairness_content,
    fingerprint_recipe,
)
from web.dialogs.modal import Modal
from web.dialogs.parts import part
from web.dom import Node


class FairnessDialog(Modal):
    title = tr_later("Is it rigged?")

    def content(self) -> Node:
        deal = fairness_content(self.state)
        # With no round to show, the slot keeps its own text, which asks the player to deal one.
        return part("fairness", round=self._fingerprint(deal) if deal else True)

    def _fingerprint(self, deal: FairnessContent) -> Node:
        return part(
            "fingerprint",
            is_on_table=deal.is_on_table,
            is_past=not deal.is_on_table,
            fingerprint=deal.fingerprint,
            is_daily=deal.is_daily,
            has_chosen_cards=deal.has_chosen_cards,
            is_live=deal.deck is None,
            reveal=self.bind(partial(self._reveal, deal.deck)) if deal.deck else None,
            message=self.message if deal.deck else None,
        )

    def _reveal(self, deck: Deck) -> None:
        self.show_message(lambda: tr("The seed:"), lambda: [_seed_and_deck(deck)])


def _seed_and_deck(deck: Deck) -> Node:
    return part(
        "deck",
        seed=deck.seed,
        cards=" ".join(str(card) for card in deck.cards),
        fingerprint_recipe=fingerprint_recipe(deck),
        deck_recipe=deck_recipe(deck),
    )
