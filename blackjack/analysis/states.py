"""A cache of what the rules say about each kind of hand, for the solver and the simulator.

Asking the classes of `game/` about every hand would be too slow. So hands that have the same
hard total, the same number of aces and the same number of cards share one `HandState`, which asks
about one of them and keeps the answers. No rule is repeated here, so any rule that depends only on
those three things is followed.
"""

from functools import cached_property, lru_cache

from blackjack.game.cards import ALL_CARDS, Card
from blackjack.game.dealer import Dealer
from blackjack.game.hand import Hand
from blackjack.game.outcome import FinalHand, Result, compare_hands, immediate_ending
from blackjack.game.player import Player
from blackjack.game.rules import Rules

_Kind = tuple[int, int, int]  # a hard total, a number of aces and a number of cards


class HandState:
    """All the hands that the rules treat alike, whether the player or the dealer holds them."""

    def __init__(self, hand: Hand, kind: _Kind, known: "dict[_Kind, HandState]") -> None:
        self._hand = hand
        self._known = known  # every state of these rules that has been made so far
        self._results: dict[FinalHand, Result] = {}
        self.hard_total, self.aces, self.size = kind
        self.total = hand.total
        self.final = FinalHand.of(hand)
        ending = immediate_ending(hand)
        self.immediate_result = ending.result if ending else None

    @staticmethod
    def of(hand: Hand) -> "HandState":
        state = no_cards(hand.rules)
        for card in hand.cards:
            state = state.after[card.rank]
        return state

    @property
    def is_soft(self) -> bool:
        return self.total != self.hard_total

    @cached_property
    def can_hit(self) -> bool:
        return Player(self._hand).can_hit

    @cached_property
    def dealer_must_hit(self) -> bool:
        return self.size < 2 or Dealer(self._hand).must_hit

    @cached_property
    def dealer_shows_blackjack(self) -> bool:
        return Dealer(self._hand).shows_blackjack

    @cached_property
    def after(self) -> "dict[int, HandState]":
        """The state after one more card. The key is the card's rank, or its value."""
        after = {}
        for card, value in _ranks(self._hand.rules):
            aces = self.aces + 1 if value == 1 else self.aces
            kind = (self.hard_total + value, aces, self.size + 1)
            if kind not in self._known:
                self._known[kind] = HandState(self._hand.add(card), kind, self._known)
            after[card.rank] = self._known[kind]
        return after

    @cached_property
    def safe_values(self) -> list[int]:
        """The values of a next card that would not lose the round for the player at once."""
        values = self._hand.rules.values
        return [value for value in values if self.after[value].immediate_result is not Result.LOSE]

    def result_against(self, dealer: FinalHand) -> Result:
        """The result for a player who stops on this hand, when the dealer stops on that one."""
        if self.immediate_result:
            return self.immediate_result
        if dealer not in self._results:
            self._results[dealer] = compare_hands(self.final, dealer, self._hand.rules).result
        return self._results[dealer]


@lru_cache(maxsize=8)
def _ranks(rules: Rules) -> list[tuple[Card, int]]:
    """One card of each rank, with its value."""
    return [(card, rules.value(card)) for card in ALL_CARDS if card.suit == "C"]


@lru_cache(maxsize=8)
def no_cards(rules: Rules) -> HandState:
    """The state of the empty hand, from which all the others are reached."""
    return HandState(Hand((), rules), (0, 0, 0), {})
