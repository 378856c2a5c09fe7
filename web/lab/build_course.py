"""A press of Run or Play in the course in which students write the game."""

from typing import Any

from blackjack.marking.game import Checked, GameProgram, Question
from blackjack.marking.game_steps import STEPS
from web.lab import report
from web.lab.markup import Element, el
from web.lab.output import MOST_CHARACTERS, Post, printing


def run(request: dict[str, Any], post: Post) -> report.Answer:
    """The request has `code` and the chosen `step`. It posts the answer `so_far` as it goes."""
    code = request["code"]
    program = GameProgram(code, "game.py")
    steps: list[Checked] = []
    post("status", "Checking…")
    with program.running(), printing(post):
        try:
            for step in program.check():
                steps.append(step)
                post("so_far", _answer(program, steps, request["step"]))
                post("status", f"Checked {len(steps)} of {len(STEPS)}…")
        except BaseException as error:
            answer = report.of_fault(program.explain(error), code)
            return answer | {"shown": [el("div", *answer["shown"], id="lab-check", data_passed=0)]}
    return _answer(program, steps, request["step"])


def _answer(program: GameProgram, steps: list[Checked], chosen: int) -> report.Answer:
    passed = [number for number, step in enumerate(steps, 1) if not step.fault]
    failed = next((step for step in steps if step.fault and step.is_reached), None)
    fault = failed.fault if failed else program.fault
    count = f" of {len(STEPS)} steps pass"
    onward = None
    if len(passed) == len(STEPS):
        onward = el(
            "p", "Your game is finished. Press Play to try it.", id="lab-step", class_="done"
        )
    elif chosen in passed and not failed:
        after = min({*range(1, len(STEPS) + 1)} - {*passed})
        button = el("button", "Next step", data_next=after)
        onward = el(
            "p", el("span", f"Step {chosen} is done."), button, id="lab-step", class_="done"
        )
    is_apart = program.fault and program.fault not in [step.fault for step in steps]
    shown = el(
        "div",
        el("p", el("strong", f"{len(passed)}"), count, class_="score"),
        onward,
        el("ol", *(_item(n, it, it is failed, program.source) for n, it in enumerate(steps, 1))),
        report.fault_box(program.fault, program.source) if program.fault and is_apart else None,
        id="lab-check",
        data_passed=len(passed),
    )
    said = f"{len(passed)}{count}. {fault.headline if fault else ''}"
    line = fault.lines[0] if fault and fault.lines else None
    return {"said": said, "shown": [shown], "passed": passed, "line": line}


def _item(number: int, step: Checked, is_in_full: bool, code: str) -> Element:
    """Only the first failure is told in full, as the later ones often follow from it."""
    name = f"{number}. {step.name.title()}"
    if not step.fault:
        return el("li", el("strong", f"{name} ✓"), class_="passed")
    if not step.is_reached:
        return el("li", f"{name}: not started", class_="quiet")
    printed = step.printed[:MOST_CHARACTERS].strip()
    told = [
        report.fault_box(step.fault, code),
        printed and el("p", "In that case your code printed:", class_="quiet"),
        printed and el("pre", printed),
    ]
    brief = [el("p", step.message, class_="quiet")]
    return el("li", el("strong", f"{name} ✗"), *(told if is_in_full else brief), class_="failed")


def play(request: dict[str, Any], post: Post) -> report.Answer:
    """Play the `code` from the top, with the same `seed` and the `answers` so far."""
    program = GameProgram(request["code"], "game.py")
    post("status", "Playing…")
    with program.running(request["seed"]), printing(post) as output:
        try:
            program.play(request["answers"], output)
        except Question:
            return {"asks": True}
        except BaseException as error:
            return report.of_fault(program.explain(error), request["code"])
    said = "The game has ended. Press Play for another."
    return {"said": said, "shown": [el("p", said, class_="quiet")]}
