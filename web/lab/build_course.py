"""A press of Run or Play in the course in which students write the game."""

from typing import Any

from blackjack.marking.console import Console, NoAnswer, without_escape_codes
from blackjack.marking.game.checker import Checker, StepResult
from blackjack.marking.game.loading import CheckedProgram
from blackjack.marking.game.play import Replay
from blackjack.marking.game.steps import STEPS, cases_for
from blackjack.marking.program import Fault
from blackjack.notation.rules import read_rules
from web.lab import editor_file
from web.lab.markup import Element, el
from web.lab.output import MOST_CHARACTERS, Output
from web.lab.reply import Post, Reply, fault_box, fault_reply


def run(request: dict[str, Any], post: Post) -> Reply:
    """The request has `code`, `rules` and the chosen `step`, which is 0 for the overview.

    After each step, the reply so far is posted as `progress`, in case the next step never ends.
    """
    code = request["code"]
    path = editor_file.written("game.py", code)
    program = CheckedProgram(code, path, Console(Output(post).show))
    checker = Checker(program, cases_for(read_rules(request["rules"])))
    steps = []
    post("status", "Checking…")
    try:
        for step in checker.check():
            steps.append(step)
            reply = _reply(code, steps, checker.top_level_fault, request["step"])
            post("progress", reply)
            post("status", f"Checked {len(steps)} of {len(STEPS)}…")
    except BaseException as error:
        reply = fault_reply(program.explain(error), code)
        reply["shown"] = [el("div", *reply["shown"], id="lab-check", data_passed=0)]
    return reply


def _reply(code: str, steps: list[StepResult], top_level: Fault | None, chosen: int) -> Reply:
    passed = [number for number, step in enumerate(steps, 1) if not step.fault]
    first_failed = next((step for step in steps if step.fault and step.is_started), None)
    count = f" of {len(STEPS)} steps pass"

    parts = [el("p", el("strong", str(len(passed))), count, class_="score")]
    if len(passed) == len(STEPS):
        parts.append(_done(el("span", "Your game is finished. Press Play to try it.")))
    elif chosen in passed and not first_failed:
        next_step = min(set(range(1, len(STEPS) + 1)) - set(passed))
        button = el("button", "Next step", data_next=next_step)
        parts.append(_done(el("span", f"Step {chosen} is done."), button))
    items = (_item(n, step, step is first_failed, code) for n, step in enumerate(steps, 1))
    parts.append(el("ol", *items))
    headlines = [step.fault.headline for step in steps if step.fault]
    if top_level and top_level.headline not in headlines:
        parts.append(fault_box(top_level, code))

    fault = first_failed.fault if first_failed else top_level
    return {
        "summary": f"{len(passed)}{count}. {fault.headline if fault else ''}",
        "shown": [el("div", *parts, id="lab-check", data_passed=len(passed))],
        "passed": passed,
        "line": fault.lines[0] if fault and fault.lines else None,
    }


def _done(*children: Element) -> Element:
    return el("p", *children, id="lab-step", class_="done")


def _item(number: int, step: StepResult, is_in_full: bool, code: str) -> Element:
    """Only the first failure is shown in full, because that is the one to work on."""
    name = f"{number}. {step.name.title()}"
    if not step.fault:
        return el("li", el("strong", f"{name} ✓"), class_="passed")
    if not step.is_started:
        return el("li", f"{name}: not started", class_="quiet")
    parts = [el("strong", f"{name} ✗")]
    if not is_in_full:
        parts.append(el("p", str(step.fault), class_="quiet"))
    else:
        parts.append(fault_box(step.fault, code))
        if printed := without_escape_codes(step.printed[:MOST_CHARACTERS]).strip():
            parts.append(el("p", "In that case your code printed:", class_="quiet"))
            parts.append(el("pre", printed, tabindex=0))
    return el("li", *parts, class_="failed")


def play(request: dict[str, Any], post: Post) -> Reply:
    """Play the `code` from the top, with the game's `seed` and the `answers` so far.

    The reply has `asks` if the game is waiting for another answer.
    """
    code = request["code"]
    path = editor_file.written("game.py", code)
    program = Replay(code, path, request["seed"], request["answers"], Output(post).show)
    post("status", "Playing…")
    try:
        program.play()
    except NoAnswer:
        return {"asks": True}
    except BaseException as error:
        return fault_reply(program.explain(error), code)
    summary = "The game has ended. Press Play for another."
    return {"summary": summary, "shown": [el("p", summary, class_="quiet")]}
