"""The score against what was expected, as a picture and as a table."""

from collections.abc import Callable, Sequence

from blackjack.app.record.luck import ScoreBreakdown, spread
from blackjack.language import current, tr
from blackjack.text.figures import signed
from web.dialogs.parts import part, rows
from web.dialogs.record.luck_words import plot_name, plot_row
from web.dom import Node

_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 314, 8, 150  # in the picture of luck_plot.html


def plot(history: Sequence[ScoreBreakdown]) -> Node:
    points = spread(history, 250)
    first, last = points[0].rounds, points[-1].rounds
    low = min(min(s.score, s.expected - s.band) for s in points)
    high = max(max(s.score, s.expected + s.band, s.best_play) for s in points)

    def y(score: float) -> float:
        return round(_BOTTOM - (score - low) / (high - low) * (_BOTTOM - _TOP), 1)

    def path(score: Callable[[ScoreBreakdown], float], order: int = 1) -> str:
        width = (_RIGHT - _LEFT) / (last - first)
        spots = (f"{_LEFT + (s.rounds - first) * width:.1f},{y(score(s))}" for s in points[::order])
        return " ".join(spots)

    levels = {int(low), int(high)}
    if low < 0 < high and all(abs(y(level) - y(0)) > 12 for level in levels):
        levels.add(0)
    upper, lower = path(lambda s: s.expected + s.band), path(lambda s: s.expected - s.band, -1)
    return part(
        "plot",
        picture={"aria_label": plot_name(points[-1])},
        band={"points": f"{upper} {lower}"},
        best_play={"points": path(lambda s: s.best_play)},
        expected={"points": path(lambda s: s.expected)},
        score={"points": path(lambda s: s.score)},
        first=current().number(first),
        last=tr("round {number}", number=last),
        levels=[_level(each, y(each)) for each in levels],
        table=rows(map(plot_row, spread(history, 10))),
    )


def _level(score: int, y: float) -> Node:
    level = part("level", level={"transform": f"translate(0 {y})"}, score=signed(score))
    return level.querySelector("g")
