"""A round dealt so that it reaches a hand that the player has set up."""

from blackjack.errors import CardError
from blackjack.game.cards import Card
from blackjack.game.deck import Deck
from blackjack.game.hand import Hand
from blackjack.game.round import Round
from blackjack.game.view import View
from blackjack.language import tr


def deal_position(view: View, seed: str) -> Round:
    """A round that has reached this view, with the unseen cards shuffled by the seed."""
    rules = view.rules
    held = _playable_order(View(Hand((), rules), view.dealer), view.player.cards)
    if held is None:
        raise CardError(tr("No round reaches these cards: it would have ended on 21 first."))
    top = (*held[:2], *view.dealer.cards, _hole_card(view, seed), *held[2:])
    return Round.deal(rules, Deck.shuffled(seed, top, rules.decks)).play(*view.moves)


def _hole_card(view: View, seed: str) -> Card:
    """Any unseen card, but for one that a peek would have found."""
    seen = (*view.player.cards, *view.dealer.cards)
    # A shuffle of its own: in the round's, the cards passed over here would be the next drawn.
    unseen = Deck(f"{seed}/hole", seen, view.rules.decks).cards[len(seen) :]
    return next(card for card in unseen if not View(view.player, view.dealer.add(card)).is_over)


def _playable_order(so_far: View, cards: tuple[Card, ...]) -> tuple[Card, ...] | None:
    """An order that does not end the round early: A 10 5 can only have come as 10 5 A or so."""
    if so_far.is_over:
        return None
    if not cards:
        return so_far.player.cards
    ranks = [card.rank for card in cards]
    for i in map(ranks.index, dict.fromkeys(ranks)):  # suits make no difference
        view = View(so_far.player.add(cards[i]), so_far.dealer)
        if order := _playable_order(view, cards[:i] + cards[i + 1 :]):
            return order
    return None
