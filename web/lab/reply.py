"""What a job sends to the page: news while it runs, and a reply at its end."""

from collections.abc import Callable
from typing import Any, TypeAlias

from blackjack.marking.program import Fault
from web.lab.markup import Element, el

# Sends one piece of news, as a kind such as "output" or "status" and a value.
Post: TypeAlias = Callable[[str, object], object]

# The reply to a Run has these keys:
#   shown     the markup of the result
#   summary   the same in a sentence or two, for a screen reader or a narrow screen
#   passed    the numbers of the steps to tick; if it is missing, the ticks stay as they are
#   line      a line for the editor to mark, if there is one
Reply: TypeAlias = dict[str, Any]

_MOST_CALLERS = 5
_LONGEST_QUOTE = 200


def fault_reply(fault: Fault, code: str) -> Reply:
    return {
        "summary": fault.headline,
        "shown": [fault_box(fault, code, id="lab-error")],
        "passed": [],
        "line": fault.lines[0] if fault.lines else None,
    }


def fault_box(fault: Fault, code: str, **attributes: str) -> Element:
    parts = [el("p", el("strong", fault.headline))]
    if fault.lines:
        source = dict(enumerate(code.split("\n"), 1))
        if quote := source.get(fault.lines[0], "").strip():
            parts.append(el("pre", quote[:_LONGEST_QUOTE]))
        callers = fault.lines[1:][:_MOST_CALLERS]
        parts += [el("p", f"Called from line {line}.") for line in callers]
    if fault.context:
        parts.append(el("p", fault.context))
    if fault.lines:
        parts.append(el("button", f"Go to line {fault.lines[0]}", data_line=fault.lines[0]))
    return el("div", *parts, class_="fault", **attributes)
