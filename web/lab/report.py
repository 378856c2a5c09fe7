"""The answer to a run: `shown` is its markup, and `said` is its gist for a screen reader."""

from typing import Any, TypeAlias

from blackjack.marking.program import Fault
from web.lab.markup import Element, el
from web.lab.mistakes import costliest
from web.lab.plot import plot
from web.lab.result import LastRun, Result, Step, points
from web.lab.squares import Grade, chart, legend, squares_of

Answer: TypeAlias = dict[str, Any]

_SAME = 1e-9  # two exact scores closer than this differ only by rounding
_DEALER_AT, _BEST_AT = 14, 97  # per cent of the scale's width
_MOST_CALLERS = 5


def of_fault(fault: Fault, code: str) -> Answer:
    """The answer for an error. It adds `line`, for the editor to mark."""
    line = fault.lines[0] if fault.lines else None
    return {"said": fault.headline, "shown": [fault_box(fault, code, id="lab-error")], "line": line}


def fault_box(fault: Fault, code: str, **attributes: str) -> Element:
    source = dict(enumerate(code.split("\n"), 1))
    line, *callers = fault.lines or [0]
    return el(
        "div",
        el("p", el("strong", fault.headline)),
        el("pre", source[line].strip()[:200]) if source.get(line, "").strip() else None,
        *(el("p", f"Called from line {caller}.") for caller in callers[:_MOST_CALLERS]),
        el("p", fault.context) if fault.context else None,
        el("button", f"Go to line {line}", data_line=line) if line else None,
        class_="fault",
        **attributes,
    )


def of_result(result: Result, steps: list[Step], step: Step, last: LastRun | None) -> Answer:
    """The answer for a score. It adds the steps `passed`, and `last` for the next run."""
    score, net, rules = result.score, result.net, result.table.rules
    squares = squares_of(score.decisions) if score else {}
    wrong = [cell.key for cell, square in squares.items() if square.grade is Grade.WRONG]
    now = LastRun(str(rules), net, result.mark, wrong if score else None)
    passed, verdict = step.check(result)
    figure, unit = f"{result.mark}", "out of 100"
    detail = f"{points(net)} points a round, exactly. Rules: {rules}."
    if not score:
        figure = f"{points(net)} ± {2 * result.simulations[-1].error:.4f}"
        unit, detail = "points a round, simulated", f"Rules: {rules}."
    doubt = result.doubt and f"This strategy has no exact score, and so no mark. {result.doubt}"
    moved = _movement(now, last)
    has_next = passed and step != steps[-1]
    onward = el("button", "Next step", data_next=step.number + 1) if has_next else None

    small = el("span", detail, class_="quiet")
    shown = [
        el(
            "p",
            el("strong", figure),
            f" {unit} ",
            small,
            id="lab-score",
            class_="score",
            data_net=net,
        ),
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
        drawn = el("div", el("h3", heading), chart(squares, rules), legend(squares))
        listed = el("div", el("h3", "Its costliest mistakes"), *costliest(score, squares))
        shown.append(el("div", drawn, listed, class_="details"))
    said = " ".join(filter(None, (f"{figure} {unit}.", detail, doubt, moved, verdict)))
    ticks = [each.number for each in steps if each.check(result)[0]]
    return {"said": said, "shown": [*filter(None, shown)], "passed": ticks, "last": now._asdict()}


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
    if now.mark is not None and last.mark is not None and now.mark != last.mark:
        moved = f"{'Up' if change > 0 else 'Down'} from {last.mark}"
    if now.wrong is None or last.wrong is None:
        return f"{moved}, though luck has a part in that."
    fixed, broken = len({*last.wrong} - {*now.wrong}), len({*now.wrong} - {*last.wrong})
    changes = [
        f"{_squares(n)} {how}" for n, how in ((fixed, "put right"), (broken, "newly wrong")) if n
    ]
    return f"{moved}: {', and '.join(changes)}." if changes else f"{moved}."


def _placing(result: Result) -> str:
    gained = result.net - result.table.dealer_net
    if result.score and result.table.best_net - result.net < _SAME:
        return "That is best play: no strategy scores more."
    if result.score and abs(gained) < _SAME:
        return "That is the same as copying the dealer. A win is +1 point, and a loss is −1."
    if result.score and gained < 0:
        return f"That is {-gained:.4f} points worse than copying the dealer."
    return "A win is +1 point, a push is 0 and a loss is −1."


def _scale(result: Result, last: float | None) -> Element:
    """A line from copying the dealer to best play. A score far off it waits at the end."""
    dealer, best = result.table.dealer_net, result.table.best_net

    def at(net: float) -> str:
        share = (net - dealer) / max(best - dealer, _SAME)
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
        el("span", el("strong", name), points(net))
        for name, net in (("0: copying the dealer ", dealer), ("100: best play ", best))
    )
    return el("div", line, el("p", *labels), class_="scale")
