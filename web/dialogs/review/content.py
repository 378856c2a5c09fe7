"""A round's choices in the order in which they are worth reading."""

from collections.abc import Mapping

from blackjack.analysis.advice import Verdict

OBVIOUS = 0.3  # points that the other move would have cost


def is_obvious(verdict: Verdict) -> bool:
    """Whether it was right by so much that there is nothing to learn from it."""
    return verdict.advice.odds.cost(verdict.move.other) >= OBVIOUS


def in_review_order(verdicts: Mapping[int, Verdict]) -> tuple[list[int], list[int]]:
    """The decisions worth reading, with the costliest first, and then the obvious ones."""
    notable = [number for number, each in verdicts.items() if not is_obvious(each)]
    notable.sort(key=lambda number: (not verdicts[number].grade.is_mistake, -verdicts[number].cost))
    return notable, [number for number in verdicts if number not in notable]
