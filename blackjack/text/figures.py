"""Numbers as they are shown."""

from collections.abc import Sequence

_NOISE = 1e-12  # a chance this close to 0 or 1 is that, but for floating-point error


def count(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def signed(number: float, places: int = 0) -> str:
    """A score with its sign, and a plain 0 for none."""
    digits = f"{abs(number):,.{places}f}"
    if not digits.strip("0."):
        return digits
    return ("+" if number > 0 else "−") + digits


def percent(chance: float, places: int = 0) -> str:
    """A percentage that never rounds a doubt into 0% or 100%."""
    return _written(round(100 * chance, places), chance, places)


def percents(chances: Sequence[float], places: int = 0) -> list[str]:
    """The parts of a whole, rounded together so that they add up to exactly 100%.

    Each is rounded down, and those that lost most are rounded up instead, so a larger chance is
    never shown as smaller. In the sum, `<1%` counts as 0 and `>99%` as 100.
    """
    exact = [chance * 10 ** (places + 2) for chance in chances]
    steps = [int(share) for share in exact]
    by_loss = sorted(range(len(exact)), key=lambda i: steps[i] - exact[i])
    for i in by_loss[: round(sum(exact)) - sum(steps)]:
        steps[i] += 1
    return [
        _written(step / 10**places, chance, places)
        for step, chance in zip(steps, chances, strict=True)
    ]


def _written(rounded: float, chance: float, places: int) -> str:
    step = 10**-places
    if rounded == 0 and chance > _NOISE:
        return f"<{step:.{places}f}%"
    if rounded == 100 and chance < 1 - _NOISE:
        return f">{100 - step:.{places}f}%"
    return f"{abs(rounded):.{places}f}%"
