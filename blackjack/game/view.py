"""What a player may see of a round."""

from dataclasses import dataclass

from blackjack.errors import CardError, RulesError, described
from blackjack.game.dealer import Dealer
from blackjack.game.hand import Hand
from blackjack.game.outcome import Ending, FinalHand, Result, compare_hands, immediate_ending
from blackjack.game.player import Move, Player
from blackjack.game.rules import Rules


@dataclass(frozen=True)
class View:
    """The face-up cards. The hole card is left out until it is shown, so nobody can cheat.

    >>> from blackjack import read_cards
    >>> View(player=Hand(read_cards("10 6")), dealer=Hand(read_cards("9")))
    <View classic: 10 6 = 16 against 9 ?>
    """

    player: Hand
    dealer: Hand
    stood: bool = False  # by choice, or because the rules stand on 21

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
        """Whether the dealer looked for Blackjack, which happens only if the round can go on."""
        return Dealer(self.dealer).peeks and not Player(self.player.first(2)).has_ended_the_round

    @property
    def is_over(self) -> bool:
        """Whether the player has no choice left."""
        if not self.hole_is_hidden and Dealer(self.dealer).shows_blackjack:
            return True
        return not Player(self.player, self.stood).can_hit

    @property
    def moves(self) -> tuple[Move, ...]:
        """The choices that the player made."""
        return Player(self.player, self.stood).moves

    @property
    def ending(self) -> Ending | None:
        """Why the round is over, or None if the face-up cards do not decide it yet."""
        if ending := immediate_ending(self.player):
            return ending
        if self.hole_is_hidden or not self.is_over:
            return None
        return compare_hands(FinalHand.of(self.player), FinalHand.of(self.dealer), self.rules)

    @property
    def result(self) -> Result | None:
        ending = self.ending
        return ending.result if ending else None

    def before(self, decision: int) -> "View":
        """What the player saw just before a decision. The first decision is number 0."""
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
