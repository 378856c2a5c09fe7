"""The cards a player has not seen, and the totals a dealer would make from them.

Following every order of the dealer's draws for every hand the player might reach is slow. But
the chance of drawing a set of cards is the same in any order. So the sets a dealer can stand on
are listed once for an up card, each with a weight: the number of ways to deal it. When the player
takes a card, the sets that use its value shrink by a known factor. docs/odds.md has the formulas.
"""

from collections import Counter
from functools import cached_property, lru_cache
from itertools import groupby
from math import perm

from blackjack.game.cards import ALL_CARDS
from blackjack.game.rules import TARGET, Rules

Counts = tuple[int, ...]  # how many cards there are of each value, from 1 up


class DealerHands:
    """Every set of cards, hole card included, on which a dealer with this up card stands."""

    def __init__(self, rules: Rules, up: int) -> None:
        values = Counter(map(rules.value, ALL_CARDS))
        values[up] -= 1
        self.counts: Counts = tuple(values[value] for value in sorted(values))

        hands = sorted(self._list(rules, up))
        self.weights = [float(ways) for _, _, _, ways in hands]

        # For each value: the places in the list of the hands that use one such card, two...
        self._users: list[dict[int, list[int]]] = [{} for _ in self.counts]
        for place, (_, _, drawn, _) in enumerate(hands):
            for users, used in zip(self._users, drawn, strict=True):
                if used:
                    users.setdefault(used, []).append(place)

        # Hands of one total and size share a denominator, so they are summed as a run.
        self.runs: dict[int, list[tuple[int, slice]]] = {}
        start = 0
        for (total, size), run in groupby(hands, key=lambda hand: hand[:2]):
            stop = start + len(list(run))
            self.runs.setdefault(total, []).append((size, slice(start, stop)))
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
                if rules.dealer_hits(total, total != hard):
                    drawing[drawn, hard] = ways
                else:
                    standing.append((total, sum(drawn), drawn, ways))
        return standing

    def shrink(self, weights: list[float], value: int, left: int) -> list[float]:
        """The weights once one of the `left` cards of this value has gone."""
        weights = weights.copy()
        for used, places in self._users[value - 1].items():
            factor = max(left - used, 0) / left
            for place in places:
                weights[place] *= factor
        return weights


@lru_cache(maxsize=24)  # both rule sets have 23 up cards between them
def dealer_hands(rules: Rules, up: int) -> DealerHands:
    return DealerHands(rules, up)


@lru_cache(maxsize=len(ALL_CARDS))
def _deals_from(cards: int) -> list[float]:
    """The number of ways to deal 0, 1, 2... cards from this many."""
    return [float(perm(cards, size)) for size in range(TARGET + 1)]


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

    def dealer_totals(self, at_least: int = 0) -> dict[int, float]:
        """The chance of each total the dealer can stand on. The rest is a bust or a lower total."""
        weights, deals = self._weights, _deals_from(self.size)
        return {
            total: sum([sum(weights[run]) / deals[size] for size, run in runs])
            for total, runs in self._hands.runs.items()
            if total >= at_least
        }

    @cached_property
    def _weights(self) -> list[float]:
        if self._origin is None:
            return self._hands.weights
        before, value = self._origin
        return self._hands.shrink(before._weights, value, before.counts[value - 1])
