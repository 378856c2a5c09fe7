"""All that a player may see of a round, and how the round stands."""

from dataclasses import dataclass
from enum import Enum

from blackjack.game.hand import Hand
from blackjack.game.rules import Rules


class Move(Enum):
    HIT = "hit"
    STAND = "stand"

    @property
    def other(self) -> "Move":
        return Move.STAND if self is Move.HIT else Move.HIT


class Result(Enum):
    """How a round went for the player."""

    WIN = "win"
    PUSH = "push"
    LOSE = "lose"

    @property
    def points(self) -> int:
        return {Result.WIN: 1, Result.PUSH: 0, Result.LOSE: -1}[self]


class Ending(Enum):
    """Why a round is over."""

    BLACKJACK = "blackjack"
    TWENTY_ONE = "twenty-one"
    PLAYER_BUST = "player-bust"
    DEALER_BUST = "dealer-bust"
    PLAYER_HIGHER = "player-higher"
    DEALER_HIGHER = "dealer-higher"
    TIE = "tie"

    @property
    def result(self) -> Result:
        if self in (Ending.PLAYER_BUST, Ending.DEALER_HIGHER):
            return Result.LOSE
        return Result.PUSH if self is Ending.TIE else Result.WIN


@dataclass(frozen=True)
class View:
    """Secrets are left out, not flagged: `dealer` is the up card alone until the hole is shown."""

    player: Hand
    dealer: Hand
    stood: bool = False

    @property
    def rules(self) -> Rules:
        return self.player.rules

    @property
    def hole_is_hidden(self) -> bool:
        return len(self.dealer) == 1

    @property
    def moves(self) -> tuple[Move, ...]:
        return (Move.HIT,) * (len(self.player) - 2) + (Move.STAND,) * self.stood

    @property
    def ending(self) -> Ending | None:
        """Why the round is over, or None while the player has a choice."""
        player, dealer = self.player, self.dealer
        if player.is_bust:
            return Ending.PLAYER_BUST
        if self.rules.wins_at_once(player.total, after_hit=len(player) > 2):
            return Ending.BLACKJACK if player.is_blackjack else Ending.TWENTY_ONE
        if not self.stood:
            return None
        if dealer.is_bust:
            return Ending.DEALER_BUST
        if player.total == dealer.total:
            return Ending.TIE
        return Ending.PLAYER_HIGHER if player.total > dealer.total else Ending.DEALER_HIGHER

    @property
    def result(self) -> Result | None:
        ending = self.ending
        return ending.result if ending else None

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    def before(self, decision: int) -> "View":
        """What the player saw just before a decision, counted from 0."""
        return View(self.player.first(2 + decision), self.dealer.first(1))
