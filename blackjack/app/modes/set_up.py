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
    """A random unseen card, other than one that would have ended the round at the peek."""
    seen = (*view.player.cards, *view.dealer.cards)
    # This uses a separate shuffle. In the round's own, any card skipped here would be drawn next.
    unseen = Deck(f"{seed}/hole", seen, view.rules.decks).cards[len(seen) :]
    return next(card for card in unseen if not View(view.player, view.dealer.add(card)).is_over)


def _playable_order(so_far: View, cards: tuple[Card, ...]) -> tuple[Card, ...] | None:
    """The cards in an order that does not end the round early, or None if there is none.

    For example, A 10 5 would have been Blackjack after two cards, so it is dealt as A 5 10.
    """
    if so_far.is_over:
        return None
    if not cards:
        return so_far.player.cards
    ranks = [card.rank for card in cards]
    for rank in dict.fromkeys(ranks):  # each rank is tried once, as suits make no difference
        index = ranks.index(rank)
        view = View(so_far.player.add(cards[index]), so_far.dealer)
        others = cards[:index] + cards[index + 1 :]
        if order := _playable_order(view, others):
            return order
    return None
