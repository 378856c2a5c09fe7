"""The answer to a run: `shown` is its markup, and `said` is its gist for a screen reader."""

from typing import TypeAlias

from blackjack.marking.program import Fault
from web.lab.markup import Element, el
from web.lab.mistakes import costliest
from web.lab.plot import plot
from web.lab.result import LastRun, Result, Step, points
from web.lab.squares import Grade, chart, legend, squares_of

Answer: TypeAlias = dict[str, object]

_SAME = 1e-9  # two exact scores closer than this differ only by rounding
_DEALER_AT, _BEST_AT = 14, 97  # per cent of the scale's width
_MOST_CALLERS = 5


def of_fault(fault: Fault, code: str) -> Answer:
    """The answer for an error. It adds `line`, for the editor to mark."""
    source = dict(enumerate(code.split("\n"), 1))
    line, *callers = fault.lines or [0]
    view = fault.view
    asked = view and f"It was asked about {view.player.summary} against {view.dealer}."
    shown = el(
        "div",
        el("p", el("strong", fault.headline)),
        el("pre", source[line].strip()[:200]) if source.get(line, "").strip() else None,
        *(el("p", f"Called from line {caller}.") for caller in callers[:_MOST_CALLERS]),
        el("p", asked) if asked else None,
        el("button", f"Go to line {line}", data_line=line) if line else None,
        id="lab-error",
        class_="fault",
    )
    return {"said": fault.headline, "shown": [shown], "line": line}


def of_result(result: Result, step: Step, last: LastRun | None) -> Answer:
    """The answer for a score. It adds `passed`, and `last` to be sent back with the next run."""
    score, net = result.score, result.net
    squares = squares_of(score.decisions) if score else {}
    wrong = [cell.key for cell, square in squares.items() if square.grade is Grade.WRONG]
    now = LastRun(str(result.rules), net, wrong if score else None)
    passed, verdict = step.check(result)
    figure = points(net) if score else f"{points(net)} ± {2 * result.simulations[-1].error:.4f}"
    unit = f"points a round, {'exactly' if score else 'simulated'}"
    doubt = result.doubt and f"The exact score does not apply to this strategy. {result.doubt}"
    moved = _movement(now, last)
    has_next = passed and not step.is_last
    onward = el("button", "Next step", data_next=step.number + 1) if has_next else None

    shown = [
        el("p", el("strong", figure), f" {unit}", id="lab-score", class_="score", data_net=net),
        el("p", doubt, class_="tip") if doubt else None,
        el("p", moved, id="lab-change") if moved else None,
        _scale(result, last.net if last and last.rules == now.rules else None),
        el("p", _placing(result), class_="quiet"),
        el("p", el("span", verdict), onward, id="lab-step", class_="done" if passed else ""),
    ]
    if result.simulations:
        shown += [el("h3", "Simulated"), plot(result.simulations, net if score else None)]
    if score:
        heading = f"Its chart: {_squares(len(wrong))} wrong"
        drawn = el("div", el("h3", heading), chart(squares, result.rules), legend(squares))
        listed = el("div", el("h3", "Its costliest mistakes"), *costliest(score, squares))
        shown.append(el("div", drawn, listed, class_="details"))
    said = " ".join(filter(None, (f"{figure} {unit}.", doubt, moved, verdict)))
    return {"said": said, "shown": [*filter(None, shown)], "passed": passed, "last": now._asdict()}


def _squares(count: int) -> str:
    return f"{count or 'no'} square{'s' * (count != 1)}"


def _movement(now: LastRun, last: LastRun | None) -> str:
    if not last:
        return ""
    if last.rules != now.rules:
        return f"The last run scored {points(last.net)}, under other rules."
    change = now.net - last.net
    if abs(change) < _SAME:
        return "The same score as the last run."
    size = f"{abs(change):.4f}" if abs(change) >= 0.00005 else "Slightly"
    moved = f"{size} {'better' if change > 0 else 'worse'} than the last run"
    if now.wrong is None or last.wrong is None:
        return f"{moved}, though luck has a part in that."
    fixed, broken = len({*last.wrong} - {*now.wrong}), len({*now.wrong} - {*last.wrong})
    changes = [
        f"{_squares(n)} {how}" for n, how in ((fixed, "put right"), (broken, "newly wrong")) if n
    ]
    return f"{moved}: {', and '.join(changes)}." if changes else f"{moved}."


def _placing(result: Result) -> str:
    net, gained = result.net, result.net - result.dealer
    if not result.score:
        return "A win is +1 point, a push is 0 and a loss is −1."
    if result.best - net < _SAME:
        return "That is best play: no strategy scores more."
    if abs(gained) < _SAME:
        return "That is the same as copying the dealer. A win is +1 point, and a loss is −1."
    if gained < 0:
        return f"That is {-gained:.4f} worse than copying the dealer."
    share = min(gained / (result.best - result.dealer), 0.99)
    return f"That is {share:.0%} of the way from copying the dealer to best play."


def _scale(result: Result, last: float | None) -> Element:
    """A line from copying the dealer to best play. A score far off it waits at the end."""

    def at(net: float) -> str:
        share = (net - result.dealer) / max(result.best - result.dealer, _SAME)
        return f"{max(3.0, min(_BEST_AT, _DEALER_AT + share * (_BEST_AT - _DEALER_AT))):.1f}%"

    ends = f"{_DEALER_AT}%", f"{_BEST_AT}%"
    line = el(
        "svg",
        el("line", x1="3%", x2=ends[0], y1=12, y2=12, class_="below"),
        el("line", x1=ends[0], x2=ends[1], y1=12, y2=12),
        *(el("line", x1=end, x2=end, y1=2, y2=22) for end in ends),
        None if last is None else el("circle", cx=at(last), cy=12, r=6, class_="last"),
        el("circle", cx=at(result.net), cy=12, r=8),
        aria_hidden="true",
    )
    labels = (
        el("span", name, el("strong", points(net)))
        for name, net in (("Copying the dealer ", result.dealer), ("Best play ", result.best))
    )
    return el("div", line, el("p", *labels), class_="scale")
