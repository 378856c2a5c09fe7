"""What a player may see of a round, and who has won it."""

from dataclasses import dataclass
from enum import Enum

from blackjack.errors import CardError, NotAMoveError, RulesError, described
from blackjack.game.dealer import Dealer
from blackjack.game.hand import Hand
from blackjack.game.rules import TARGET, Rules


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
    """Why a round is over."""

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
        return Result.PUSH if self in (Ending.TIE, Ending.BOTH_BLACKJACK) else Result.WIN


@dataclass(frozen=True)
class View:
    """The face-up cards. The hole card is left out until it is shown, so nobody can cheat.

    >>> from blackjack import read_cards
    >>> View(player=Hand(read_cards("10 6")), dealer=Hand(read_cards("9")))
    <View classic: 10 6 = 16 against 9 ?>
    """

    player: Hand
    dealer: Hand
    stood: bool = False  # by choice, or by the rules on 21

    @property
    def rules(self) -> Rules:
        return self.player.rules

    @property
    def up(self) -> int:
        """The value of the dealer's up card, with an ace as 1."""
        return self.rules.value(self.dealer.cards[0])

    @property
    def hole_is_hidden(self) -> bool:
        return len(self.dealer) == 1

    @property
    def dealer_peeked(self) -> bool:
        """Whether the dealer looked for Blackjack. There is no need if the deal left no choice."""
        return Dealer(self.dealer).peeks and self.player.first(2).can_hit

    @property
    def is_over(self) -> bool:
        """Whether the player has no choice left."""
        peek_found_blackjack = self.rules.dealer_peeks and self.dealer.is_blackjack
        return self.stood or peek_found_blackjack or not self.player.can_hit

    @property
    def moves(self) -> tuple[Move, ...]:
        """The choices that the player made."""
        moves = [Move.HIT for _ in self.player.cards[2:]]
        if self.stood and self.player.can_hit:
            moves.append(Move.STAND)
        return tuple(moves)

    @property
    def ending(self) -> Ending | None:
        """Why the round is over, or None while that is open."""
        player, dealer = self.player, self.dealer
        # The player's hand may settle it, whatever the dealer holds.
        if player.is_bust:
            return Ending.PLAYER_BUST
        if player.is_blackjack and not self.rules.dealer_blackjack_counts:
            return Ending.BLACKJACK
        if self.rules.any_21_wins and player.total == TARGET and not player.is_blackjack:
            return Ending.TWENTY_ONE
        # Otherwise it waits for the dealer's cards.
        if self.hole_is_hidden or not self.is_over:
            return None
        if Dealer(dealer).has_blackjack:
            return Ending.BOTH_BLACKJACK if player.is_blackjack else Ending.DEALER_BLACKJACK
        if player.is_blackjack:
            return Ending.BLACKJACK
        if dealer.is_bust:
            return Ending.DEALER_BUST
        if player.total == dealer.total:
            return Ending.TIE
        return Ending.PLAYER_HIGHER if player.total > dealer.total else Ending.DEALER_HIGHER

    @property
    def result(self) -> Result | None:
        ending = self.ending
        return ending.result if ending else None

    def before(self, decision: int) -> "View":
        """What the player saw just before a decision, counted from 0."""
        return View(self.player.first(2 + decision), self.dealer.first(1))

    @property
    def summary(self) -> str:
        dealer = f"{self.dealer} ?" if self.hole_is_hidden else self.dealer.summary
        result = f", {self.result.value}" if self.result else ""
        return f"{self.rules}: {self.player.summary} against {dealer}{result}"

    def __repr__(self) -> str:
        return f"<View {self.summary}>"

    def __post_init__(self) -> None:
        for hand in (self.player, self.dealer):
            if not isinstance(hand, Hand):
                wanted = "two hands, such as Hand(read_cards('K Q'))"
                raise CardError(f"A view is made of {wanted}, not {described(hand)}.")
        if self.rules is not self.dealer.rules and self.rules != self.dealer.rules:
            raise RulesError(
                f"The player's hand has the rules {self.rules} and the dealer's "
                f"{self.dealer.rules}: give both hands the same, as in Hand(cards, rules)."
            )
