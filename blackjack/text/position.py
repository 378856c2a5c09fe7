"""A hand set up from typed cards, to ask its odds or play it out."""

from blackjack.analysis.solver import require_a_decision
from blackjack.errors import CardError
from blackjack.game.card_text import read_cards
from blackjack.game.cards import Card
from blackjack.game.deck import Deck
from blackjack.game.hand import Hand
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.view import View


def read_position(rules: Rules, player: str, dealer: str) -> View:
    """The view of a player who holds these cards against this up card, and has a choice."""
    if len(_read("Your cards", player)) < 2:
        raise CardError("Give at least two cards for your hand.")
    if len(_read("The dealer's card", dealer)) != 1:
        raise CardError("For the dealer, give only the up card.")
    *held, up = read_cards(f"{player} {dealer}")  # together, as they come from one deck
    view = View(Hand(tuple(held), rules), Hand((up,), rules))
    require_a_decision(view)
    return view


def deal_position(view: View, seed: str | None = None) -> Round:
    """A round that has reached this view, with the unseen cards shuffled."""
    held = _playable_order(View(Hand((), view.rules), view.dealer), view.player.cards)
    if held is None:
        raise CardError("No round reaches these cards: it would have ended on 21 first.")
    up = view.dealer.cards[0]
    rest = Deck.shuffled(seed, (*held, up))
    hole = rest.cards[len(rest.top)]
    deck = Deck(rest.seed, (*held[:2], up, hole, *held[2:]))
    return Round.deal(view.rules, deck).play(*view.moves)


def _read(whose: str, text: str) -> tuple[Card, ...]:
    try:
        return read_cards(text)
    except CardError as error:
        raise CardError(f"{whose}: {error}") from error


def _playable_order(so_far: View, cards: tuple[Card, ...]) -> tuple[Card, ...] | None:
    """An order that does not end the round early: A 10 5 can only have come as 10 5 A or so."""
    if so_far.is_over:
        return None
    if not cards:
        return so_far.player.cards
    for i, card in enumerate(cards):
        view = View(so_far.player.add(card), so_far.dealer)
        if order := _playable_order(view, cards[:i] + cards[i + 1 :]):
            return order
    return None
