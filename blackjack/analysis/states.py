"""The game's answers about hands, asked once and remembered, for the solver and the simulator.

The rules treat two hands alike if they have the same hard total, both hold an ace or neither
does, and they have the same size, counting three cards or more as one size. That leaves about a
hundred states. Each puts its questions to the classes of `game/`, so no rule is written twice.
"""

from functools import cached_property, lru_cache

from blackjack.game.cards import Card
from blackjack.game.dealer import Dealer
from blackjack.game.hand import Hand
from blackjack.game.outcome import Result
from blackjack.game.player import Player
from blackjack.game.rules import Rules
from blackjack.game.view import View

_A_CARD_OF = {rank: Card(rank, "C") for rank in range(1, 14)}


class HandState:
    """All the hands that the rules treat like this one."""

    def __init__(self, hand: Hand, known: "dict[tuple[int, bool, int], HandState]") -> None:
        self._hand, self._known = hand, known
        self._results: dict[HandState, Result | None] = {}
        self.total, self.hard_total = hand.total, hand.hard_total
        self.can_hit = Player(hand).can_hit
        self.dealer_must_hit = len(hand) < 2 or Dealer(hand).must_hit
        self.dealer_has_blackjack = Dealer(hand).has_blackjack
        # How it ends the round for a player whatever the dealer holds, if it does.
        self.ending = View(hand, hand.first(1)).ending

    @staticmethod
    def of(hand: Hand) -> "HandState":
        state = no_cards(hand.rules)
        for card in hand.cards:
            state = state.after[card.rank]
        return state

    @cached_property
    def after(self) -> "dict[int, HandState]":
        """The state after one more card, by its rank or its value."""
        hand, after = self._hand, {}
        has_ace, size = hand.has_ace, min(len(hand) + 1, 3)
        for rank, card in _A_CARD_OF.items():
            key = self.hard_total + hand.rules.value(card), has_ace or card.is_ace, size
            if key not in self._known:
                self._known[key] = HandState(hand.add(card), self._known)
            after[rank] = self._known[key]
        return after

    def result_against(self, dealer: "HandState") -> Result | None:
        """How a player who stops on this hand fares against the dealer's last one."""
        if dealer not in self._results:
            self._results[dealer] = View(self._hand, dealer._hand, stood=True).result
        return self._results[dealer]


@lru_cache(maxsize=8)
def no_cards(rules: Rules) -> HandState:
    """The state from which every hand grows."""
    return HandState(Hand((), rules), {})
