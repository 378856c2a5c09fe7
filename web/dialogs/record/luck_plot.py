"""The coordinates of the plot that shows the player's score against what was expected."""

from collections.abc import Sequence

from blackjack.app.record.luck import ScoreBreakdown, spread
from blackjack.language import current, tr
from web.dialogs.record.luck_words import plot_name, plot_row

# The plot's edges, in the units of the <svg> in markup.html. Its y axis points down.
_LEFT = 38
_RIGHT = 314
_TOP = 8
_BOTTOM = 150
_LABEL_HEIGHT = 12

_STEPS_IN_PICTURE = 250
_STEPS_IN_TABLE = 10


class LuckPlot:
    """Each line is given as the text of an SVG `points` attribute."""

    def __init__(self, history: Sequence[ScoreBreakdown]) -> None:
        """`history` must span at least one round."""
        points = spread(history, _STEPS_IN_PICTURE)
        self._first_round = points[0].rounds
        self._last_round = points[-1].rounds
        self._lowest = min(min(at.score, at.expected - at.band) for at in points)
        self._highest = max(max(at.score, at.expected + at.band, at.best_play) for at in points)

        self.score = " ".join(self._point(at.rounds, at.score) for at in points)
        self.expected = " ".join(self._point(at.rounds, at.expected) for at in points)
        self.best_play = " ".join(self._point(at.rounds, at.best_play) for at in points)
        upper_edge = [self._point(at.rounds, at.expected + at.band) for at in points]
        lower_edge = [self._point(at.rounds, at.expected - at.band) for at in reversed(points)]
        self.band = " ".join(upper_edge + lower_edge)

        self.name = plot_name(points[-1])
        self.first_label = current().number(self._first_round)
        self.last_label = tr("round {number}", number=self._last_round)
        self.table = [plot_row(at) for at in spread(history, _STEPS_IN_TABLE)]

    @property
    def grid_lines(self) -> dict[int, float]:
        """The y of each labelled score: the lowest, the highest, and zero if its label fits."""
        lines = {score: self._y(score) for score in (int(self._lowest), int(self._highest))}
        zero_fits = all(abs(y - self._y(0)) > _LABEL_HEIGHT for y in lines.values())
        if self._lowest < 0 < self._highest and zero_fits:
            lines[0] = self._y(0)
        return lines

    def _point(self, rounds: int, score: float) -> str:
        return f"{self._x(rounds)},{self._y(score)}"

    def _x(self, rounds: int) -> float:
        fraction = (rounds - self._first_round) / (self._last_round - self._first_round)
        return round(_LEFT + fraction * (_RIGHT - _LEFT), 1)

    def _y(self, score: float) -> float:
        fraction = (score - self._lowest) / (self._highest - self._lowest)
        return round(_BOTTOM - fraction * (_BOTTOM - _TOP), 1)
