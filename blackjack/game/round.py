"""One round, from the deal to the result."""

from collections.abc import Iterable
from dataclasses import dataclass

from blackjack.errors import CardError, IllegalMoveError, RulesError, described
from blackjack.game.dealer import Dealer
from blackjack.game.deck import Deck
from blackjack.game.hand import Hand
from blackjack.game.outcome import immediate_ending
from blackjack.game.player import Move, Player
from blackjack.game.rules import CLASSIC, Rules, check_rules
from blackjack.game.view import View


@dataclass(frozen=True)
class Round:
    """A deck, and the cards from it that are face up. A move returns a new round.

    >>> dealt = Round.deal(CLASSIC, Deck.shuffled("hello"))
    >>> dealt
    <Round classic: 6 8 = 14 against Q ?>
    >>> dealt.hit().stand()
    <Round classic: 6 8 3 = 17 against Q K = 20, lose>
    """

    deck: Deck
    view: View

    @classmethod
    def deal(cls, rules: Rules = CLASSIC, deck: Deck | None = None) -> "Round":
        """Start a round. Without a deck, it uses a freshly shuffled one."""
        check_rules(rules)
        if deck is None:
            deck = Deck.shuffled(decks=rules.decks)
        _check_deck(deck, rules)
        return cls(deck, _deal_and_play(rules, deck, moves=[]))

    @property
    def rules(self) -> Rules:
        return self.view.rules

    def hit(self) -> "Round":
        """The player takes a card."""
        return self.play(Move.HIT)

    def stand(self) -> "Round":
        """The player stops, and the dealer plays."""
        return self.play(Move.STAND)

    def play(self, *moves: Move) -> "Round":
        """The round after these further moves, in order."""
        all_moves = [*self.view.moves, *(Move(move) for move in moves)]
        return Round(self.deck, _deal_and_play(self.rules, self.deck, all_moves))

    def rewind(self, decision: int) -> "Round":
        """This round as it was just before a decision. The first decision is number 0."""
        return Round(self.deck, _deal_and_play(self.rules, self.deck, self.view.moves[:decision]))

    def __repr__(self) -> str:
        return f"<Round {self.view.summary}>"

    def __post_init__(self) -> None:
        if not isinstance(self.view, View):
            raise CardError(f"Give a view, such as round.view, not {described(self.view)}.")
        _check_deck(self.deck, self.rules)


def _deal_and_play(rules: Rules, deck: Deck, moves: Iterable[Move]) -> View:
    """Deal from the top of the deck, make the moves, and return what the player can see.

    The same deck and moves always give the same cards, so a round needs to store nothing else.
    """
    cards = iter(deck.cards)
    player = Player(Hand((next(cards), next(cards)), rules))
    dealer = Dealer(Hand((next(cards), next(cards)), rules))

    for move in moves:
        if dealer.shows_blackjack or not player.can_hit:
            raise IllegalMoveError(f"Cannot {move.value}: the round is over.")
        player = player.take(next(cards)) if move is Move.HIT else player.stand()

    if player.must_stand and not dealer.shows_blackjack:
        player = player.stand()

    if player.stood:
        while dealer.must_hit:
            dealer = dealer.take(next(cards))

    if _hole_card_is_shown(player, dealer):
        return View(player.hand, dealer.hand, player.stood)
    return View(player.hand, dealer.hand.first(1))


def _hole_card_is_shown(player: Player, dealer: Dealer) -> bool:
    if immediate_ending(player.hand):
        return player.hand.rules.always_shows_hole  # the result does not depend on it
    return dealer.shows_blackjack or not player.can_hit


def _check_deck(deck: Deck, rules: Rules) -> None:
    if not isinstance(deck, Deck):
        raise RulesError(f"Give a deck, as from Deck.shuffled(), not {described(deck)}.")
    if deck.decks != rules.decks:
        raise RulesError(
            f"The deck has {len(deck.cards)} cards, which is the wrong size for these rules: "
            f"make it with decks={rules.decks}."
        )
