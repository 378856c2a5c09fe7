"""Who won a round, and why."""

from enum import Enum
from typing import NamedTuple

from blackjack.errors import RulesError, described
from blackjack.game.hand import Hand
from blackjack.game.rules import TARGET, Rules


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


class FinalHand(NamedTuple):
    """The facts about a hand that count when it is compared with the other one.

    The solver groups the dealer's hands by these facts, so a rule that needs another fact, such
    as the number of cards, must add it here.
    """

    total: int
    is_blackjack: bool

    @classmethod
    def of(cls, hand: Hand) -> "FinalHand":
        return cls(hand.total, hand.is_blackjack)


def compare_hands(player: FinalHand, dealer: FinalHand, rules: Rules) -> Ending:
    """How the round ends when it has no immediate ending, and both sides have finished."""
    if dealer.is_blackjack and rules.dealer_can_have_blackjack:
        return Ending.BOTH_BLACKJACK if player.is_blackjack else Ending.DEALER_BLACKJACK
    if player.is_blackjack:
        return Ending.BLACKJACK
    if dealer.total > TARGET:
        return Ending.DEALER_BUST
    if player.total > dealer.total:
        return Ending.PLAYER_HIGHER
    if player.total < dealer.total:
        return Ending.DEALER_HIGHER
    return Ending.TIE
