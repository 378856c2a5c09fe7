"""Who won a round, and why."""

from enum import Enum

from blackjack.errors import RulesError, described
from blackjack.game.dealer import Dealer
from blackjack.game.hand import Hand
from blackjack.game.rules import TARGET


class Result(Enum):
    """How a round went for the player. A push is a tie."""

    WIN = "win"
    PUSH = "push"
    LOSE = "lose"

    @property
    def points(self) -> int:
        return {Result.WIN: 1, Result.PUSH: 0, Result.LOSE: -1}[self]

    @classmethod
    def _missing_(cls, value: object) -> "Result":
        raise RulesError(f"A result is 'win', 'push' or 'lose', not {described(value)}.")


class Ending(Enum):
    """Why a round is over.

    >>> Ending.DEALER_BUST.result
    <Result.WIN: 'win'>
    """

    BLACKJACK = "blackjack"
    DEALER_BLACKJACK = "dealer-blackjack"
    BOTH_BLACKJACK = "both-blackjack"
    TWENTY_ONE = "twenty-one"
    PLAYER_BUST = "player-bust"
    DEALER_BUST = "dealer-bust"
    PLAYER_HIGHER = "player-higher"
    DEALER_HIGHER = "dealer-higher"
    TIE = "tie"

    @property
    def result(self) -> Result:
        if self in (Ending.PLAYER_BUST, Ending.DEALER_BLACKJACK, Ending.DEALER_HIGHER):
            return Result.LOSE
        if self in (Ending.TIE, Ending.BOTH_BLACKJACK):
            return Result.PUSH
        return Result.WIN


def immediate_ending(hand: Hand) -> Ending | None:
    """How the player's hand ends the round before the dealer plays, or None if it does not."""
    rules = hand.rules
    if hand.is_bust:
        return Ending.PLAYER_BUST
    if hand.is_blackjack and not rules.dealer_blackjack_counts:
        return Ending.BLACKJACK
    if rules.any_21_wins and hand.total == TARGET and not hand.is_blackjack:
        return Ending.TWENTY_ONE
    return None


def compare_hands(hand: Hand, dealer: Dealer) -> Ending:
    """How the round ends when the player's hand has to be compared with the dealer's."""
    if dealer.has_blackjack and hand.is_blackjack:
        return Ending.BOTH_BLACKJACK
    if dealer.has_blackjack:
        return Ending.DEALER_BLACKJACK
    if hand.is_blackjack:
        return Ending.BLACKJACK
    if dealer.hand.is_bust:
        return Ending.DEALER_BUST
    if hand.total > dealer.hand.total:
        return Ending.PLAYER_HIGHER
    if hand.total < dealer.hand.total:
        return Ending.DEALER_HIGHER
    return Ending.TIE
