"""The player, who chooses between Hit and Stand for as long as the rules allow."""

from dataclasses import dataclass
from enum import Enum

from blackjack.errors import NotAMoveError, described
from blackjack.game.cards import Card
from blackjack.game.hand import Hand
from blackjack.game.outcome import immediate_ending
from blackjack.game.rules import TARGET


class Move(Enum):
    """The player's choice. `Move("hit")` reads one from its name."""

    HIT = "hit"
    STAND = "stand"

    @property
    def other(self) -> "Move":
        return Move.STAND if self is Move.HIT else Move.HIT

    @classmethod
    def _missing_(cls, value: object) -> "Move":
        raise NotAMoveError(f"A move is Move.HIT or Move.STAND, not {described(value)}.")


@dataclass(frozen=True)
class Player:
    """The player with a hand. Taking a card or standing returns a new player.

    >>> player = Player(Hand((Card(10, "S"), Card(6, "H"))))
    >>> player.can_hit
    True
    >>> player.take(Card(9, "C")).can_hit
    False
    """

    hand: Hand
    stood: bool = False  # by choice, or because the rules stand on 21

    def take(self, card: Card) -> "Player":
        return Player(self.hand.add(card))

    def stand(self) -> "Player":
        return Player(self.hand, stood=True)

    @property
    def can_hit(self) -> bool:
        """Whether the player may take another card."""
        return not (self.stood or self.has_ended_the_round or self.must_stand)

    @property
    def has_ended_the_round(self) -> bool:
        """Whether this hand ends the round, so that the dealer draws no cards."""
        return self.hand.is_blackjack or immediate_ending(self.hand) is not None

    @property
    def must_stand(self) -> bool:
        """Whether the rules stand for the player, so that the dealer plays next."""
        if self.hand.rules.stands_on_21 and self.hand.total == TARGET:
            return not self.has_ended_the_round
        return False

    @property
    def moves(self) -> tuple[Move, ...]:
        """The choices that the player made. A stand that the rules made is not one of them."""
        moves = [Move.HIT for _ in self.hand.cards[2:]]
        if self.stood and not self.must_stand:
            moves.append(Move.STAND)
        return tuple(moves)
