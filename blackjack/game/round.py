"""One round, from the deal to the result."""

from dataclasses import dataclass

from blackjack.errors import CardError, IllegalMoveError, RulesError, described
from blackjack.game.cards import Card
from blackjack.game.dealer import Dealer
from blackjack.game.deck import Deck
from blackjack.game.hand import Hand
from blackjack.game.player import Move
from blackjack.game.rules import CLASSIC, Rules, check_rules
from blackjack.game.view import View


@dataclass(frozen=True)
class Round:
    """A deck, and the part of it that is face up. A move returns a new round.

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
        """Two cards to the player, then the dealer's up card and hole card."""
        check_rules(rules)
        if deck is None:
            deck = Deck.shuffled(decks=rules.decks)
        _check_deck(deck, rules)
        first, second, up = deck.cards[:3]
        dealt = cls(deck, View(Hand((first, second), rules), Hand((up,), rules)))
        if dealt.view.is_over or (rules.dealer_peeks and dealt._dealer.has_blackjack):
            return dealt._end_early()
        return dealt

    @property
    def rules(self) -> Rules:
        return self.view.rules

    def hit(self) -> "Round":
        """The player takes a card."""
        if self.view.is_over:
            raise IllegalMoveError("Cannot hit: the round is over.")
        player = self.view.player.add(self._undealt[0])
        after = Round(self.deck, View(player, self.view.dealer))
        if not after.view.is_over:
            return after
        return after._end_early() if after.view.ending else after._let_dealer_play()

    def stand(self) -> "Round":
        """The player stops, and the dealer plays."""
        if self.view.is_over:
            raise IllegalMoveError("Cannot stand: the round is over.")
        return self._let_dealer_play()

    def play(self, *moves: Move) -> "Round":
        """The round after these moves, in order."""
        played = self
        for move in moves:
            played = played.hit() if Move(move) is Move.HIT else played.stand()
        return played

    def rewind(self, decision: int) -> "Round":
        """The same deal, just before a decision, counted from 0."""
        return Round.deal(self.rules, self.deck).play(*self.view.moves[:decision])

    @property
    def _dealer(self) -> Dealer:
        """The dealer with the hole card, which is the fourth in the deck."""
        return Dealer(self.view.dealer.add(self.deck.cards[3]))

    @property
    def _undealt(self) -> tuple[Card, ...]:
        """The deck after the player's cards and the dealer's two."""
        return self.deck.cards[len(self.view.player) + 2 :]

    def _let_dealer_play(self) -> "Round":
        dealer = self._dealer.play(self._undealt)
        return Round(self.deck, View(self.view.player, dealer, stood=True))

    def _end_early(self) -> "Round":
        """The round ended with no draws. The hole card is shown if the result waits on it."""
        if self.view.ending and not self.rules.always_shows_hole:
            return self
        return Round(self.deck, View(self.view.player, self._dealer.hand))

    def __repr__(self) -> str:
        return f"<Round {self.view.summary}>"

    def __post_init__(self) -> None:
        if not isinstance(self.view, View):
            raise CardError(f"Give a view, such as round.view, not {described(self.view)}.")
        _check_deck(self.deck, self.rules)


def _check_deck(deck: Deck, rules: Rules) -> None:
    if not isinstance(deck, Deck):
        raise RulesError(f"Give a deck, as from Deck.shuffled(), not {described(deck)}.")
    if deck.decks != rules.decks:
        raise RulesError(
            f"The deck has {len(deck.cards)} cards, which is the wrong size for these rules: "
            f"make it with decks={rules.decks}."
        )
