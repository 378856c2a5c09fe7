"""The cards a player has not seen, and the totals a dealer would make from them.

Following every order of the dealer's draws for every hand the player might reach is slow. But
the chance of drawing a set of cards is the same in any order. So the sets a dealer can stand on
are listed once for an up card, each with a weight: the number of ways to deal it. When the player
takes a card, every weight shrinks by a known factor. docs/odds.md has the formulas.
"""

from collections import Counter
from functools import cached_property, lru_cache
from itertools import groupby
from math import perm
from operator import mul

from blackjack.cards import ALL_CARDS
from blackjack.rules import TARGET, Rules

Counts = tuple[int, ...]  # how many cards there are of each value, from 1 up


class DealerHands:
    """Every set of cards, hole card included, on which a dealer with this up card stands."""

    def __init__(self, rules: Rules, up: int) -> None:
        values = Counter(map(rules.value, ALL_CARDS))
        values[up] -= 1
        self.counts: Counts = tuple(values[value] for value in sorted(values))

        hands = sorted(self._list(rules, up))
        self.weights = [float(ways) for _, _, _, ways in hands]
        self._uses = list(zip(*(drawn for _, _, drawn, _ in hands), strict=True))
        self._factors: dict[tuple[int, int], list[float]] = {}

        # Hands of one total and size share a denominator, so they are summed as a run.
        self.runs: list[tuple[int, int, slice]] = []
        start = 0
        for (total, size), run in groupby(hands, key=lambda hand: hand[:2]):
            stop = start + len(list(run))
            self.runs.append((total, size, slice(start, stop)))
            start = stop

    def _list(self, rules: Rules, up: int) -> list[tuple[int, int, Counts, int]]:
        """(total, size, cards drawn, ways to deal them), growing the hands a card at a time."""
        standing: list[tuple[int, int, Counts, int]] = []
        drawing: dict[tuple[Counts, int], int] = {((0,) * len(self.counts), up): 1}
        while drawing:
            grown: dict[tuple[Counts, int], int] = {}
            for (drawn, hard), ways in drawing.items():
                for i, have in enumerate(self.counts[: TARGET - hard]):
                    if left := have - drawn[i]:
                        hand = ((*drawn[:i], drawn[i] + 1, *drawn[i + 1 :]), hard + i + 1)
                        grown[hand] = grown.get(hand, 0) + ways * left
            drawing = {}
            for (drawn, hard), ways in grown.items():
                total = rules.total(hard, has_ace=up == 1 or drawn[0] > 0)
                if rules.dealer_hits(total):
                    drawing[drawn, hard] = ways
                else:
                    standing.append((total, sum(drawn), drawn, ways))
        return standing

    def factors(self, value: int, left: int) -> list[float]:
        """How each weight shrinks when one of the `left` cards of this value goes."""
        if (value, left) not in self._factors:
            by_use = [max(left - used, 0) / left for used in range(TARGET)]
            self._factors[value, left] = [by_use[used] for used in self._uses[value - 1]]
        return self._factors[value, left]


@lru_cache(maxsize=24)  # both rule sets have 23 up cards between them
def dealer_hands(rules: Rules, up: int) -> DealerHands:
    return DealerHands(rules, up)


class Unseen:
    """The deck and the hole card together: to the player they are all alike."""

    def __init__(
        self, hands: DealerHands, counts: Counts, origin: "tuple[Unseen, int] | None" = None
    ) -> None:
        self._hands = hands
        self._origin = origin  # what this was taken from, and the value that went
        self.counts = counts
        self.size = sum(counts)

    @classmethod
    def behind(cls, rules: Rules, up: int) -> "Unseen":
        """The 51 cards other than the up card."""
        hands = dealer_hands(rules, up)
        return cls(hands, hands.counts)

    def without(self, value: int) -> "Unseen":
        counts = self.counts
        fewer = (*counts[: value - 1], counts[value - 1] - 1, *counts[value:])
        return Unseen(self._hands, fewer, (self, value))

    def draws(self) -> list[tuple[int, float]]:
        """Each value that the next card can have, with its chance."""
        return [(value, n / self.size) for value, n in enumerate(self.counts, 1) if n]

    def dealer_totals(self) -> dict[int, float]:
        """The chance of each total the dealer can stand on. What is left over is a bust."""
        totals: dict[int, float] = {}
        weights = self._weights
        for total, size, run in self._hands.runs:
            totals[total] = totals.get(total, 0.0) + sum(weights[run]) / perm(self.size, size)
        return totals

    @cached_property
    def _weights(self) -> list[float]:
        if self._origin is None:
            return self._hands.weights
        before, value = self._origin
        factors = self._hands.factors(value, before.counts[value - 1])
        return list(map(mul, before._weights, factors))
