"""Numbers as they are shown."""

from collections.abc import Sequence
from itertools import permutations

from blackjack import language
from blackjack.analysis.chances import ROUNDING
from blackjack.language import tr


def count(number: int, singular: str, plural: str = "") -> str:
    """Such as "3 wins", in English only, for the terminal. The page uses `tr_plural`."""
    if number == 1:
        return f"1 {singular}"
    plural = plural or f"{singular}s"
    return f"{number:,} {plural}"


def signed(number: float, places: int = 0) -> str:
    """A score with its sign. Zero has no sign."""
    digits = language.current().number(abs(number), places)
    if not round(number, places):
        return digits
    return with_sign("+" if number > 0 else "−", digits)


def with_sign(sign: str, digits: str) -> str:
    """Put the sign on the left of the digits, where it stays in right-to-left languages too."""
    return language.current().isolated(sign + digits)


def percent(chance: float, places: int = 0) -> str:
    """A percentage. A chance that is not certain shows as `<1%` or `>99%`, never 0% or 100%."""
    return _written(round(100 * chance, places), chance, places)


def percents(chances: Sequence[float], places: int = 0) -> list[str]:
    """The parts of a whole, rounded together so that they add up to exactly 100%.

    This is the largest remainder method: all are rounded down, and then those that lost most are
    rounded up. In the sum, `<1%` counts as 0 and `>99%` as 100.
    """
    return grouped_percents([chances], places)


def as_shown(chances: Sequence[float], places: int = 0) -> list[int]:
    """The figures of `percents` as whole numbers: 12.3% is 123."""
    whole = 10 ** (places + 2)
    return _share_out(round(sum(chances) * whole), chances, whole)


def grouped_percents(groups: Sequence[Sequence[float]], places: int = 0) -> list[str]:
    """Like `percents`, and each group also adds up to what `percents` shows for its sum.

    In the rare case that this would show a larger chance as smaller, the groups are ignored.
    """
    whole = 10 ** (places + 2)
    chances = [chance for group in groups for chance in group]
    steps = round(sum(chances) * whole)
    group_shares = _share_out(steps, [sum(group) for group in groups], whole)
    shares = [
        share
        for group, group_share in zip(groups, group_shares, strict=True)
        for share in _share_out(group_share, group, whole)
    ]
    if _is_out_of_order(chances, shares):
        shares = _share_out(steps, chances, whole)
    return [
        _written(share / 10**places, chance, places)
        for share, chance in zip(shares, chances, strict=True)
    ]


def _is_out_of_order(chances: Sequence[float], shares: Sequence[int]) -> bool:
    """Whether rounding has given some larger chance a smaller share."""
    for first, second in permutations(range(len(chances)), 2):
        if chances[first] > chances[second] + ROUNDING and shares[first] < shares[second]:
            return True
    return False


def _share_out(steps: int, chances: Sequence[float], whole: int) -> list[int]:
    """Share out `steps` units of 1/`whole`, as nearly in line with the chances as possible."""
    exact = [round(chance * whole, 9) for chance in chances]  # so that noise breaks no tie
    shares = [int(share) for share in exact]
    by_loss = sorted(range(len(exact)), key=lambda i: round(shares[i] - exact[i], 9))
    for i in by_loss[: steps - sum(shares)]:
        shares[i] += 1
    return shares


def _written(rounded: float, chance: float, places: int) -> str:
    step = 10**-places
    write = language.current().percent
    if rounded == 0 and chance > ROUNDING:
        return with_sign("<", write(step, places))
    if rounded == 100 and chance < 1 - ROUNDING:
        return with_sign(">", write(100 - step, places))
    return write(abs(rounded), places)


def listed(items: Sequence[str]) -> str:
    # Translators: what stands between the items of a list such as "12, 15, 18".
    return tr(", ").join(items)
