"""All that a player may see of a round, and how the round stands."""

from dataclasses import dataclass, field
from enum import Enum

from blackjack.errors import CardError, NotAMoveError, described
from blackjack.game import outcome
from blackjack.game.hand import Hand
from blackjack.game.outcome import Ending, Result
from blackjack.game.rules import Rules

__all__ = ["Ending", "Move", "Result", "View"]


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


@dataclass(frozen=True, init=False, repr=False)
class View:
    """Secrets are left out, not flagged: `dealer` is the up card alone until the hole is shown."""

    player: Hand
    dealer: Hand
    stood: bool  # by choice, or by the rules on 21
    is_over: bool = field(init=False, compare=False)  # the player has no choice left

    def __init__(self, player: Hand, dealer: Hand, stood: bool = False) -> None:
        if not (isinstance(player, Hand) and isinstance(dealer, Hand)):
            raise CardError("A view is made of two hands, such as Hand(read_cards('K Q')).")
        fields = self.__dict__  # a frozen dataclass refuses plain assignment, even here
        fields["player"], fields["dealer"], fields["stood"] = player, dealer, stood
        fields["is_over"] = (
            stood
            or not outcome.has_choice(player.rules, player.total, len(player.cards))
            or (player.rules.dealer_peeks and dealer.is_blackjack)
        )

    @property
    def rules(self) -> Rules:
        return self.player.rules

    @property
    def up(self) -> int:
        """The value of the dealer's up card, with an ace as 1."""
        return self.player.rules.value(self.dealer.cards[0])

    @property
    def hole_is_hidden(self) -> bool:
        return len(self.dealer.cards) == 1

    @property
    def dealer_peeked(self) -> bool:
        """Whether the dealer looked for Blackjack. There is no need if the deal left no choice."""
        return outcome.peeks_under(self.rules, self.up) and not self.before(0).is_over

    @property
    def moves(self) -> tuple[Move, ...]:
        """The choices that the player made."""
        player = self.player
        chose_to_stand = self.stood and outcome.has_choice(self.rules, player.total, len(player))
        return (Move.HIT,) * (len(player) - 2) + (Move.STAND,) * chose_to_stand

    @property
    def ending(self) -> Ending | None:
        """Why the round is over, or None while that is open."""
        player, dealer, rules = self.player, self.dealer, self.player.rules
        if ending := outcome.ending_at_once(rules, player.total, len(player.cards)):
            return ending
        if self.hole_is_hidden or not self.is_over:
            return None
        dealer_blackjack = outcome.dealer_has_blackjack(rules, dealer.total, len(dealer.cards))
        return outcome.showdown(player.total, player.is_blackjack, dealer.total, dealer_blackjack)

    @property
    def result(self) -> Result | None:
        ending = self.ending
        return ending.result if ending else None

    def before(self, decision: int) -> "View":
        """What the player saw just before a decision, counted from 0."""
        return View(self.player.first(2 + decision), self.dealer.first(1))

    @property
    def summary(self) -> str:
        """The table in a line, such as `classic: 10 6 = 16 against 9 ?`."""
        dealer = f"{self.dealer} ?" if self.hole_is_hidden else self.dealer.summary
        result = f", {self.result.value}" if self.result else ""
        return f"{self.rules}: {self.player.summary} against {dealer}{result}"

    def __repr__(self) -> str:
        return f"<View {self.summary}>"
