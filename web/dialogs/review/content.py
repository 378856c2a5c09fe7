"""A round's choices in the order in which they are worth reading."""

from collections.abc import Mapping

from blackjack.analysis.advice import Verdict


def in_review_order(verdicts: Mapping[int, Verdict]) -> tuple[list[int], list[int]]:
    """The mistakes, costliest first, or with none the closest call. Then the other decisions."""

    def margin(number: int) -> float:
        verdict = verdicts[number]
        return verdict.advice.odds.cost(verdict.move.other) - verdict.cost

    worst_first = sorted(verdicts, key=margin)
    notable = [it for it in worst_first if verdicts[it].grade.is_mistake] or worst_first[:1]
    return notable, [number for number in verdicts if number not in notable]
