"""A simulation as its rounds grow, and a plot of it approaching the exact score."""

from math import log10

from blackjack.analysis.simulation import Simulation, simulate
from blackjack.analysis.strategies import Strategy
from blackjack.game.rules import Rules
from blackjack.text.figures import signed
from web.lab.markup import Element, el
from web.lab.result import points

FEWEST, MOST = 100, 30_000  # rounds
_POINTS = 40
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 312, 8, 158  # in a picture of 320 by 196
_REACH = 0.25  # points a round, above and below the middle


def growing_simulation(strategy: Strategy, rules: Rules, seed: str) -> list[Simulation]:
    """The count so far at each point of the plot."""
    counts = [Simulation(0, 0, 0)]
    for point in range(_POINTS + 1):
        before, rounds = counts[-1], round(FEWEST * (MOST / FEWEST) ** (point / _POINTS))
        more = simulate(strategy, rules, rounds=rounds - before.rounds, seed=f"{seed}/{point}")
        wins, pushes = before.wins + more.wins, before.pushes + more.pushes
        counts.append(Simulation(wins, pushes, rounds - wins - pushes))
    return counts[1:]


def plot(counts: list[Simulation], exact: float | None) -> Element:
    first, last = counts[0], counts[-1]
    middle = last.net if exact is None else exact
    reach = max(_REACH, *(abs(count.net - middle) for count in counts))

    def x(rounds: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * log10(rounds / FEWEST) / log10(MOST / FEWEST), 1)

    def y(net: float) -> float:
        share = max(-1.0, min(1.0, (net - middle) / reach))
        return round((_TOP + _BOTTOM - share * (_BOTTOM - _TOP)) / 2, 1)

    def line(errors: int) -> list[str]:
        return [f"{x(each.rounds)},{y(each.net + errors * each.error)}" for each in counts]

    def level(net: float, kind: str) -> Element:
        return el("line", x1=_LEFT, x2=_RIGHT, y1=y(net), y2=y(net), class_=kind)

    levels = [tenths / 10 for tenths in range(-10, 11) if abs(tenths / 10 - middle) <= reach]
    picture = el(
        "svg",
        *(level(net, "grid") for net in levels),
        *(el("text", signed(net, 1), x=_LEFT - 6, y=y(net) + 4, class_="end") for net in levels),
        *(el("text", f"{n:,}", x=x(n), y=_BOTTOM + 16) for n in (100, 1000, 10_000)),
        el("text", "Rounds played", x=(_LEFT + _RIGHT) / 2, y=_BOTTOM + 33),
        el("polygon", points=" ".join(line(2) + line(-2)[::-1]), class_="band"),
        None if exact is None else level(exact, "exact"),
        el("polyline", points=" ".join(line(0)), class_="simulated"),
        viewBox="0 0 320 196",
        role="img",
        aria_label="Points a round, as the rounds grow",
    )
    story = " ".join(
        f"After {count.rounds:,} rounds: {points(count.net)} ± {2 * count.error:.4f}."
        for count in (first, last)
    )
    dashes = "" if exact is None else f" The dashed line is the exact score, {points(exact)}."
    band = " The band is two standard errors: about 19 times in 20, the true score is in it."
    caption = el("figcaption", story + dashes + band, class_="quiet")
    return el("figure", picture, caption, id="lab-plot")
