"""The result of a run of a strategy, as markup."""

from blackjack.game.rules import CLASSIC
from web.lab.markup import Element, el
from web.lab.mistakes import costliest
from web.lab.plot import plot
from web.lab.reply import Reply
from web.lab.result import LastRun, StrategyRun, StrategyStep, points
from web.lab.squares import Correctness, chart, legend, squares_of

_SAME = 1e-9  # two exact scores closer than this differ only by rounding
_DEALER_AT, _BEST_AT = 14, 97  # per cent of the scale's width


def report(
    run: StrategyRun, steps: list[StrategyStep], step: StrategyStep, last: LastRun | None
) -> Reply:
    """The reply also has `last`, which the page sends back with the next run."""
    rules = run.table.rules
    squares = squares_of(run.score.decisions) if run.score else {}
    wrong = [cell.key for cell, it in squares.items() if it.correctness is Correctness.WRONG]
    now = LastRun(str(rules), run.net, run.mark, wrong if run.score else None)
    figure, unit, detail = _score_in_words(run)
    no_mark = ""
    if run.why_not_exact:
        no_mark = f"This strategy has no exact score, and so no mark. {run.why_not_exact}"
    movement = _movement(now, last)
    is_done, verdict = step.check(run)
    next_step = None
    if is_done and step != steps[-1]:
        next_step = el("button", "Next step", data_next=step.number + 1)

    score = el("strong", figure), f" {unit} ", el("span", detail, class_="quiet")
    shown = [el("p", *score, id="lab-score", class_="score", data_net=run.net)]
    if no_mark:
        shown.append(el("p", no_mark, class_="tip"))
    if movement:
        shown.append(el("p", movement, id="lab-change"))
    shown += [
        _scale(run, last.net if last and last.rules == now.rules else None),
        el("p", _placing(run), class_="quiet"),
        el("p", el("span", verdict), next_step, id="lab-step", class_="done" if is_done else ""),
    ]
    if run.simulations:
        shown += [el("h3", "Simulated"), plot(run.simulations, run.net if run.score else None)]
    if run.score:
        heading = f"Its chart: {_squares(len(wrong))} wrong"
        drawn = el("div", el("h3", heading), chart(squares, rules), legend(squares))
        listed = el("div", el("h3", "Its costliest mistakes"), *costliest(run.score, squares))
        shown.append(el("div", drawn, listed, class_="details"))

    summary = " ".join(filter(None, (f"{figure} {unit}.", detail, no_mark, movement, verdict)))
    reply: Reply = {"summary": summary, "shown": shown, "last": now._asdict()}
    if rules == CLASSIC:  # trying other rules leaves the ticks as they are
        reply["passed"] = [each.number for each in steps if each.check(run)[0]]
    return reply


def _score_in_words(run: StrategyRun) -> tuple[str, str, str]:
    """The large figure, its unit, and the small print below them."""
    rules = f"Rules: {run.table.rules}."
    if run.score:
        return str(run.mark), "out of 100", f"{points(run.net)} points a round, exactly. {rules}"
    figure = f"{points(run.net)} ± {2 * run.simulations[-1].error:.4f}"
    return figure, "points a round, simulated", rules


def _squares(count: int) -> str:
    if count == 1:
        return "1 square"
    return f"{count or 'no'} squares"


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
    changes = []
    if fixed := set(last.wrong) - set(now.wrong):
        changes.append(f"{_squares(len(fixed))} put right")
    if broken := set(now.wrong) - set(last.wrong):
        changes.append(f"{_squares(len(broken))} newly wrong")
    return f"{moved}: {', and '.join(changes)}." if changes else f"{moved}."


def _placing(run: StrategyRun) -> str:
    gained = run.net - run.table.dealer_net
    if run.score and run.table.best_net - run.net < _SAME:
        return "That is best play: no strategy scores more."
    if run.score and abs(gained) < _SAME:
        return "That is the same as copying the dealer. A win is +1 point, and a loss is −1."
    if run.score and gained < 0:
        return f"That is {-gained:.4f} points worse than copying the dealer."
    return "A win is +1 point, a push is 0 and a loss is −1."


def _scale(run: StrategyRun, last: float | None) -> Element:
    """A line from copying the dealer to best play. A score far below it is drawn at the edge."""
    dealer, best = run.table.dealer_net, run.table.best_net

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
        el("circle", cx=at(run.net), cy=12, r=8),
        aria_hidden="true",
    )
    labels = (
        el("span", el("strong", name), points(net))
        for name, net in (("0: copying the dealer ", dealer), ("100: best play ", best))
    )
    return el("div", line, el("p", *labels), class_="scale")
