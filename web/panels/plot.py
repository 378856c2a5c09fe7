"""The score against what was expected, as a picture and as a table."""

from collections.abc import Callable, Iterator, Sequence

from blackjack.record.luck import Standing
from blackjack.text.figures import signed
from blackjack.text.luck import in_brief
from web.dom import Node, svg
from web.panels.parts import fold, small, table

_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 314, 8, 150


def plot(history: Sequence[Standing]) -> Iterator[Node]:
    points = _spread(history, 250)
    first, last = points[0].rounds, points[-1].rounds
    low = min(min(s.score, s.expected - s.band) for s in points)
    high = max(max(s.score, s.expected + s.band, s.best_play) for s in points)

    def y(score: float) -> float:
        return round(_BOTTOM - (score - low) / (high - low) * (_BOTTOM - _TOP), 1)

    def path(score: Callable[[Standing], float], order: int = 1) -> str:
        width = (_RIGHT - _LEFT) / (last - first)
        spots = (f"{_LEFT + (s.rounds - first) * width:.1f},{y(score(s))}" for s in points[::order])
        return " ".join(spots)

    band = f"{path(lambda s: s.expected + s.band)} {path(lambda s: s.expected - s.band, -1)}"
    picture = svg(
        "svg",
        svg("polygon", points=band, class_="band"),
        svg("polyline", points=path(lambda s: s.best_play), class_="best"),
        svg("polyline", points=path(lambda s: s.expected), class_="expected"),
        svg("polyline", points=path(lambda s: s.score), class_="actual"),
        svg("text", f"{first:,}", x=_LEFT, y=166),
        svg("text", f"round {last:,}", x=_RIGHT, y=166, text_anchor="end"),
        viewBox="0 0 320 192",
        class_="plot",
        role="img",
        aria_label=f"Plot of your score against the expected score. {in_brief(points[-1])}",
    )
    ticks = {int(low), int(high)}
    if low < 0 < high and all(abs(y(tick) - y(0)) > 12 for tick in ticks):
        ticks.add(0)
    for tick in ticks:
        level = y(tick)
        picture.append(
            svg("polyline", points=f"{_LEFT},{level} {_RIGHT},{level}", class_="axis"),
            svg("text", signed(tick), x=_LEFT - 4, y=level + 4, text_anchor="end"),
        )
    for x, line, name in (
        (38, "actual", "You"),
        (110, "expected", "Expected"),
        (210, "best", "Best play"),
    ):
        picture.append(
            svg("polyline", points=f"{x},182 {x + 22},182", class_=line),
            svg("text", name, x=x + 27, y=186),
        )
    yield picture
    yield small("Expected is best play less your mistakes. The shaded band holds 95% of runs.")
    yield fold("The plot as a table", _as_table(_spread(history, 10)))


def _as_table(points: Sequence[Standing]) -> Node:
    rows = (
        (f"{s.rounds:,}", signed(s.score), signed(s.in_tenths().expected, 1), f"±{s.band:,.1f}")
        for s in points
    )
    return table(rows, heads=("Round", "Score", "Expected", "95% band"))


def _spread(history: Sequence[Standing], steps: int) -> list[Standing]:
    """Evenly spaced standings, with the first and the last."""
    steps = min(steps, len(history) - 1)
    return [history[n * (len(history) - 1) // steps] for n in range(steps + 1)]
