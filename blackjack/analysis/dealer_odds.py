"""The cards that a player has not seen, and the hands that a dealer would make from them.

Following every order of the dealer's draws, for every hand that the player might reach, is slow.
But the chance of drawing a set of cards is the same in any order. So the sets on which the dealer
stops are listed once for each up card, and each has a weight: the number of ways to deal it. When
the player takes a card, the weights of the sets that use its value shrink by a known factor.
docs/odds.md has the formulas.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import groupby
from math import perm, prod

from blackjack.analysis.states import HandState, no_cards
from blackjack.game.cards import ALL_CARDS
from blackjack.game.outcome import FinalHand, Result
from blackjack.game.rules import TARGET, Rules

# The key of a set of cards is the product of one prime for each card's value. It is the same in
# any order, and adding a card is one multiplication.
_PRIMES = (1, 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)  # by value; there is no value 0


def key_of(values: Iterable[int]) -> int:
    """The key of the set of cards that have these values."""
    return prod([_PRIMES[value] for value in values])


class _Draws:
    """A set of cards that the dealer has drawn after the up card."""

    __slots__ = ("counts", "state", "ways")

    def __init__(self, counts: list[int], state: HandState, ways: int) -> None:
        self.counts = counts  # by value
        self.state = state
        self.ways = ways  # the number of ways to deal the set


def _after_one_more_card(
    sets: dict[int, _Draws], deck: list[int], wanted: dict[HandState, list[int]]
) -> dict[int, _Draws]:
    """The sets that these grow into, by key. `wanted` has the values to draw in each state."""
    grown: dict[int, _Draws] = {}
    for key, draws in sets.items():
        for value in wanted[draws.state]:
            ways = draws.ways * (deck[value] - draws.counts[value])
            new_key = key * _PRIMES[value]
            if new_key in grown:
                grown[new_key].ways += ways
            elif ways:
                counts = draws.counts.copy()
                counts[value] += 1
                grown[new_key] = _Draws(counts, draws.state.after[value], ways)
    return grown


def _size_and_final(draws: _Draws) -> tuple[int, FinalHand]:
    return draws.state.size, draws.state.final


class _FinishedSets:
    """Some sets on which the dealer stops, laid out so that their weights are quick to add up."""

    def __init__(self, sets: Iterable[_Draws]) -> None:
        # In this order, the sets of one size that beat a given hand usually lie side by side.
        self._sets = sorted(sets, key=_size_and_final)
        self._groups = []  # of the sets that have the same size and final hand
        start = 0
        for (cards, final), group in groupby(self._sets, key=_size_and_final):
            stop = start + len(list(group))
            self._groups.append((cards - 1, final, start, stop))  # the up card is not drawn
            start = stop
        self.weights = [float(draws.ways) for draws in self._sets]
        self._places: dict[int, dict[int, list[int]]] = {}

    def runs(self, finals: list[FinalHand]) -> list[tuple[int, slice]]:
        """Where the sets that make these hands lie, as slices, each with its sets' size."""
        runs: list[tuple[int, slice]] = []
        for size, final, start, stop in self._groups:
            if final in finals:
                if runs and runs[-1][0] == size and runs[-1][1].stop == start:
                    start = runs.pop()[1].start
                runs.append((size, slice(start, stop)))
        return runs

    def shrink(self, weights: list[float], value: int, left: int) -> list[float]:
        """The weights after the player takes one of the `left` cards of this value."""
        weights = weights.copy()
        for used, places in self._places_using(value).items():
            factor = (left - used) / left if left > used else 0.0
            for place in places:
                weights[place] *= factor
        return weights

    def _places_using(self, value: int) -> dict[int, list[int]]:
        """The positions of the sets that use this value, by how many cards of it they use."""
        if value not in self._places:
            places: dict[int, list[int]] = defaultdict(list)
            for place, draws in enumerate(self._sets):
                if used := draws.counts[value]:
                    places[used].append(place)
            self._places[value] = places
        return self._places[value]


# Some of the dealer's final hands, as the lists and the runs in which their sets lie.
_Selection = list[tuple[_FinishedSets, list[tuple[int, slice]]]]


class DealerHands:
    """Every way in which a dealer with this up card can play, unless a peek ends the round."""

    def __init__(self, rules: Rules, up: int) -> None:
        in_one_deck = Counter(map(rules.value, ALL_CARDS))
        self._values = rules.values
        self.deck = [in_one_deck[value] * rules.decks for value in (0, *rules.values)]  # by value
        self.deck[up] -= 1
        self.showing = no_cards(rules).after[up]
        self.peeked_holes = [
            hole for hole in rules.values if self.showing.after[hole].dealer_shows_blackjack
        ]
        # For each state in which the dealer hits, the values that lead to each kind of hand.
        self._keeps_hitting: dict[HandState, list[int]] = {}
        self._stands: dict[HandState, list[int]] = {}
        self._busts: dict[HandState, list[int]] = {}
        self._finals: set[FinalHand] = set()
        self._follow(self.showing)
        self.finals = sorted(self._finals)
        self._unfinished = self._list_unfinished_sets()
        self._threats: dict[FinalHand, tuple[_Selection, _Selection]] = {}

    def _follow(self, state: HandState) -> None:
        """Sort the next cards by what they lead to, here and in every later state."""
        self._keeps_hitting[state] = []
        self._stands[state] = []
        self._busts[state] = []
        for value in self._values:
            after = state.after[value]
            if after.dealer_must_hit:
                self._keeps_hitting[state].append(value)
                if after not in self._keeps_hitting:
                    self._follow(after)
            elif state is not self.showing or value not in self.peeked_holes:
                stops = self._busts if after.total > TARGET else self._stands
                stops[state].append(value)
                self._finals.add(after.final)

    def _list_unfinished_sets(self) -> dict[int, _Draws]:
        """Every set on which the dealer must hit, by key."""
        found: dict[int, _Draws] = {}
        latest = {1: _Draws([0] * len(self.deck), self.showing, 1)}
        while latest:
            found |= latest
            latest = _after_one_more_card(latest, self.deck, self._keeps_hitting)
        return found

    def select(self, finals: list[FinalHand]) -> _Selection:
        """Find the sets that make these hands."""
        selection = []
        if any(final.total <= TARGET for final in finals):
            selection.append((self._standing_sets, self._standing_sets.runs(finals)))
        if any(final.total > TARGET for final in finals):
            selection.append((self._bust_sets, self._bust_sets.runs(finals)))
        return selection

    @cached_property
    def _standing_sets(self) -> _FinishedSets:
        sets = _after_one_more_card(self._unfinished, self.deck, self._stands)
        return _FinishedSets(sets.values())

    @cached_property
    def _bust_sets(self) -> _FinishedSets:
        """These are never listed under the usual rules, in which every bust is a win."""
        sets = _after_one_more_card(self._unfinished, self.deck, self._busts)
        return _FinishedSets(sets.values())

    def threats(self, player: HandState) -> tuple[_Selection, _Selection]:
        """The hands that tie a player's hand, and those that beat it."""
        if player.final not in self._threats:
            ties = [it for it in self.finals if player.result_against(it) is Result.PUSH]
            losses = [it for it in self.finals if player.result_against(it) is Result.LOSE]
            self._threats[player.final] = self.select(ties), self.select(losses)
        return self._threats[player.final]


@lru_cache(maxsize=33)  # the presets have 33 up cards between them
def dealer_hands(rules: Rules, up: int) -> DealerHands:
    return DealerHands(rules, up)


@lru_cache(maxsize=64)
def _ways_to_deal(cards: int) -> list[float]:
    """The number of ways to deal 0, 1, 2... cards in order from this many."""
    return [float(perm(cards, size)) for size in range(TARGET + 1)]


class Unseen:
    """The deck and the hole card together, which are all alike to the player before a peek."""

    __slots__ = ("_dealer", "_origin", "_weights", "counts", "key", "size")

    def __init__(
        self, dealer: DealerHands, counts: list[int], origin: "tuple[Unseen, int] | None" = None
    ) -> None:
        self._dealer = dealer
        self._origin = origin  # the cards before the player took the last one, and its value
        self._weights: dict[_FinishedSets, list[float]] = {}
        self.counts = counts  # by value
        self.size = sum(counts)
        self.key: int = origin[0].key_without(origin[1]) if origin else 1  # of the player's cards

    @classmethod
    def behind(cls, rules: Rules, up: int) -> "Unseen":
        """Every card except the up card."""
        dealer = dealer_hands(rules, up)
        return cls(dealer, dealer.deck)

    def without(self, value: int) -> "Unseen":
        """The unseen cards after the player takes one of this value."""
        counts = self.counts.copy()
        counts[value] -= 1
        return Unseen(self._dealer, counts, (self, value))

    def key_without(self, value: int) -> int:
        """The same as `self.without(value).key`, but quicker."""
        return self.key * _PRIMES[value]

    def draws(self, values: Iterable[int]) -> list[tuple[int, float]]:
        """Each of these values that is left, with the chance that the next card has it."""
        counts, size = self.counts, self.size
        return [(value, counts[value] / size) for value in values if counts[value]]

    def passes_the_peek(self) -> float:
        """The chance that no peek ends the round."""
        holes = self._dealer.peeked_holes
        return 1 - sum([self.counts[hole] for hole in holes]) / self.size if holes else 1.0

    def peeked_hands(self) -> list[tuple[FinalHand, float]]:
        """The dealer's hands that end the round at the peek, each with its chance."""
        after = self._dealer.showing.after
        holes = self.draws(self._dealer.peeked_holes)
        return [(after[hole].final, chance) for hole, chance in holes]

    def push_and_lose(self, player: HandState) -> tuple[float, float]:
        """The chances that the dealer plays and ties this hand, and plays and beats it."""
        pushes, losses = self._dealer.threats(player)
        return self._chance_of(pushes), self._chance_of(losses)

    def dealer_totals(self) -> dict[int, float]:
        """The chance that the dealer plays and stands on each total, lowest first."""
        totals: dict[int, float] = {}
        for final in self._dealer.finals:
            if final.total <= TARGET:
                chance = self._chance_of(self._dealer.select([final]))
                totals[final.total] = totals.get(final.total, 0.0) + chance
        return {total: chance for total, chance in totals.items() if chance}

    def _chance_of(self, hands: _Selection) -> float:
        """The chance that the dealer stops on one of these hands."""
        chance = 0.0
        for sets, runs in hands:
            weights = self._weights_of(sets)
            deals = _ways_to_deal(self.size)
            for size, run in runs:
                chance += sum(weights[run]) / deals[size]
        return chance

    def _weights_of(self, sets: _FinishedSets) -> list[float]:
        """The weight of each set. They are computed on first use, as many hands need none."""
        if self._origin is None:
            return sets.weights
        if sets not in self._weights:
            before, value = self._origin
            self._weights[sets] = sets.shrink(before._weights_of(sets), value, before.counts[value])
        return self._weights[sets]
