"""The cards a player has not seen, and the totals a dealer would make from them.

Following every order of the dealer's draws for every hand the player might reach is slow. But
the chance of drawing a set of cards is the same in any order. So the sets a dealer can stand on
are listed once for an up card, each with a weight: the number of ways to deal it. When the player
takes a card, the sets that use its value shrink by a known factor. docs/odds.md has the formulas.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import groupby
from math import perm, prod
from typing import NamedTuple

from blackjack.analysis.states import HandState, no_cards
from blackjack.game.cards import ALL_CARDS
from blackjack.game.outcome import Result
from blackjack.game.rules import TARGET, Rules

CardsByValue = tuple[int, ...]  # how many cards there are of each value, from 1 up
_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)  # one for each value


class _Standing(NamedTuple):
    """A set of cards on which the dealer stands, and the number of ways to deal it."""

    total: int
    size: int  # cards other than the up card
    drawn: CardsByValue
    ways: int


class DealerHands:
    """Every set of cards on which a dealer with this up card stands, Blackjack apart."""

    def __init__(self, rules: Rules, up: int) -> None:
        in_a_pack = Counter(map(rules.value, ALL_CARDS))
        self.counts = tuple(in_a_pack[v] * rules.decks - (v == up) for v in rules.values)
        showing = no_cards(rules).after[up]
        self.blackjack_holes = [v for v in rules.values if showing.after[v].dealer_has_blackjack]
        self._blackjacks = [showing.after[hole] for hole in self.blackjack_holes]
        self._standing: list[_Standing] = []
        self._standing_on: dict[int, HandState] = {}  # one state for each total
        self._drawing = {((0,) * len(self.counts), showing): 1}
        self._threats: dict[HandState, tuple[list[int], list[int], bool]] = {}
        self._places: dict[int, dict[int, list[int]]] = {}
        while self._drawing:
            self._deal_one_more()

    def _deal_one_more(self) -> None:
        """Give one more card to every hand that is still drawing."""
        grown: dict[tuple[CardsByValue, HandState], int] = {}
        for (drawn, state), ways in self._drawing.items():
            for i, have in enumerate(self.counts[: TARGET - state.hard_total]):
                if left := have - drawn[i]:
                    hand = ((*drawn[:i], drawn[i] + 1, *drawn[i + 1 :]), state.after[i + 1])
                    grown[hand] = grown.get(hand, 0) + ways * left
        drawing, standing = {}, []
        for (drawn, state), ways in grown.items():
            if state.dealer_must_hit:
                drawing[drawn, state] = ways
            elif not state.dealer_has_blackjack:
                standing.append(_Standing(state.total, sum(drawn), drawn, ways))
                self._standing_on[state.total] = state
        self._standing, self._drawing = self._standing + sorted(standing), drawing

    def threats(self, player: HandState) -> tuple[list[int], list[int], bool]:
        """The totals that tie this hand, those that beat it, and whether Blackjack ties it."""
        if player not in self._threats:
            results = {t: player.result_against(self._standing_on[t]) for t in self.totals}
            self._threats[player] = (
                [total for total in results if results[total] is Result.PUSH],
                [total for total in results if results[total] is Result.LOSE],
                any(player.result_against(state) is Result.PUSH for state in self._blackjacks),
            )
        return self._threats[player]

    @cached_property
    def weights(self) -> list[float]:
        return [float(hand.ways) for hand in self._standing]

    @cached_property
    def runs(self) -> dict[int, list[tuple[int, slice]]]:
        """For each total, where its hands of each size lie. Such a run shares a denominator."""
        runs: dict[int, list[tuple[int, slice]]] = {}
        start = 0
        for (total, size), run in groupby(self._standing, key=lambda hand: hand[:2]):
            stop = start + len(list(run))
            runs.setdefault(total, []).append((size, slice(start, stop)))
            start = stop
        return runs

    @cached_property
    def totals(self) -> tuple[int, ...]:
        return tuple(sorted(self.runs))

    def shrink(self, weights: list[float], value: int, left: int) -> list[float]:
        """The weights once one of the `left` cards of this value has gone."""
        weights = weights.copy()
        for used, places in self._places_using(value).items():
            factor = (left - used) / left if left > used else 0.0
            for place in places:
                weights[place] *= factor
        return weights

    def _places_using(self, value: int) -> dict[int, list[int]]:
        """The places in the list of the hands that use one card of this value, two cards..."""
        if value not in self._places:
            places: dict[int, list[int]] = {}
            for place, hand in enumerate(self._standing):
                if used := hand.drawn[value - 1]:
                    places.setdefault(used, []).append(place)
            self._places[value] = places
        return self._places[value]


@lru_cache(maxsize=33)  # the presets have 33 up cards between them
def dealer_hands(rules: Rules, up: int) -> DealerHands:
    return DealerHands(rules, up)


@lru_cache(maxsize=64)
def _deals_from(cards: int) -> list[float]:
    """The number of ways to deal 0, 1, 2... cards from this many."""
    return [float(perm(cards, size)) for size in range(TARGET + 1)]


def key_of(values: Iterable[int]) -> int:
    """The `Unseen.key` once these values have gone."""
    return prod([_PRIMES[value - 1] for value in values])


class Unseen:
    """The deck and the hole card together. Until a peek, they are all alike to the player."""

    __slots__ = ("_hands", "_origin", "_weights", "counts", "key", "size")

    def __init__(
        self, hands: DealerHands, counts: CardsByValue, origin: "tuple[Unseen, int] | None" = None
    ) -> None:
        self._hands = hands
        self._origin = origin  # what this was taken from, and the value that went
        self._weights: list[float] | None = None
        self.counts = counts
        self.size = sum(counts)
        self.key: int = origin[0].key_without(origin[1]) if origin else 1

    @classmethod
    def behind(cls, rules: Rules, up: int) -> "Unseen":
        """Every card but the up card."""
        hands = dealer_hands(rules, up)
        return cls(hands, hands.counts)

    def without(self, value: int) -> "Unseen":
        counts = [*self.counts]
        counts[value - 1] -= 1
        return Unseen(self._hands, tuple(counts), (self, value))

    def key_without(self, value: int) -> int:
        """The key once this value has gone too. Each value is a prime, so order is no matter."""
        return self.key * _PRIMES[value - 1]

    def safe_draws(self, hard_total: int) -> list[tuple[int, float]]:
        """Each value of the next card that would not bust this total, with its chance."""
        safe = self.counts[: TARGET - hard_total]
        return [(value, n / self.size) for value, n in enumerate(safe, 1) if n]

    def bust_chance(self, hard_total: int) -> float:
        return sum(self.counts[TARGET - hard_total :]) / self.size

    def dealer_blackjack(self) -> float:
        """The chance of a dealer's Blackjack, in rules where it is more than a 21."""
        holes = self._hands.blackjack_holes
        return sum([self.counts[hole - 1] for hole in holes]) / self.size if holes else 0.0

    def push_and_lose(self, player: HandState) -> tuple[float, float]:
        """The chances that the dealer ties a player who stops on this hand, and beats them."""
        ties, losses, ties_blackjack = self._hands.threats(player)
        push = lose = 0.0
        for total in ties:
            push += self.dealer_makes(total)
        for total in losses:
            lose += self.dealer_makes(total)
        if ties_blackjack:
            return push + self.dealer_blackjack(), lose
        return push, lose + self.dealer_blackjack()

    @property
    def dealer_totals(self) -> tuple[int, ...]:
        """The totals that the dealer can stand on."""
        return self._hands.totals

    def dealer_makes(self, total: int) -> float:
        """The chance that the dealer stands on this total, other than with a Blackjack."""
        weights, deals, chance = self._weighed(), _deals_from(self.size), 0.0
        for size, run in self._hands.runs[total]:
            chance += sum(weights[run]) / deals[size]
        return chance

    def _weighed(self) -> list[float]:
        """The weight of each dealer's hand. It is worked out on first use, as many need none."""
        if self._origin is None:
            return self._hands.weights
        if self._weights is None:
            before, value = self._origin
            self._weights = self._hands.shrink(before._weighed(), value, before.counts[value - 1])
        return self._weights
