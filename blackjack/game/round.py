"""One round. It holds the secrets; a move gives the next round and leaves this one as it was."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from blackjack.errors import IllegalMoveError
from blackjack.game.cards import Card
from blackjack.game.deck import Deck
from blackjack.game.hand import Hand
from blackjack.game.rules import CLASSIC, Rules
from blackjack.game.view import Move, View


@dataclass(frozen=True)
class Round:
    """Start one with `Round.deal`, and look at it through `view`."""

    deck: Deck = field(repr=False)
    _player: Hand
    _dealer: Hand = field(repr=False)
    _stood: bool = False

    @classmethod
    def deal(cls, rules: Rules = CLASSIC, deck: Deck | None = None) -> "Round":
        """Two cards to the player, then the dealer's up card and hole card."""
        deck = deck or Deck.shuffled()
        return cls(deck, Hand(deck.cards[:2], rules), Hand(deck.cards[2:4], rules))

    @property
    def rules(self) -> Rules:
        return self._player.rules

    @cached_property
    def view(self) -> View:
        hidden = View(self._player, self._dealer.first(1), self._stood)
        shown = self._stood or (self.rules.always_shows_hole and hidden.is_over)
        return replace(hidden, dealer=self._dealer) if shown else hidden

    def hit(self) -> "Round":
        self._require_a_choice(Move.HIT)
        return replace(self, _player=self._player.add(self._next_card(self._dealer)))

    def stand(self) -> "Round":
        """The player stops, and the dealer plays the hand out."""
        self._require_a_choice(Move.STAND)
        dealer = self._dealer
        while self.rules.dealer_hits(dealer.total):
            dealer = dealer.add(self._next_card(dealer))
        return replace(self, _dealer=dealer, _stood=True)

    def play(self, *moves: Move) -> "Round":
        """The round after these moves, in order."""
        round = self
        for move in moves:
            round = round.hit() if Move(move) is Move.HIT else round.stand()
        return round

    def _next_card(self, dealer: Hand) -> Card:
        return self.deck.cards[len(self._player) + len(dealer)]

    def _require_a_choice(self, move: Move) -> None:
        if self.view.is_over:
            raise IllegalMoveError(f"Cannot {move.value}: the round is over.")


def rewind(round: Round, decision: int) -> Round:
    """The same deal, just before a decision, counted from 0."""
    return Round.deal(round.rules, round.deck).play(*round.view.moves[:decision])


def write_moves(moves: Iterable[Move]) -> str:
    """Moves as letters, such as `hhs`."""
    return "".join(move.value[0] for move in moves)


def read_moves(letters: str) -> tuple[Move, ...]:
    return tuple({"h": Move.HIT, "s": Move.STAND}[letter] for letter in letters)
