"""The two assignments, and a class's marks. The terminal and the lab share all of this."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

from blackjack.analysis.comparison import Mistake
from blackjack.analysis.hand_table import HandTable
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.marking.console import Console
from blackjack.marking.game.checker import Checker
from blackjack.marking.game.loading import CheckedProgram
from blackjack.marking.game.steps import STEPS, cases_for
from blackjack.marking.gradebook import Value
from blackjack.marking.source import SourceError, read_file
from blackjack.marking.strategy import StrategyProgram
from blackjack.marking.submissions import copy_program

Mark = dict[str, Any]  # one file's result, as `--json` prints it
# Receives what is known so far about a file, in case the file has to be stopped.
ReportProgress = Callable[[Mark], object]


class Assignment(Protocol):
    """What a class was asked to write."""

    heading: str  # explains the table of marks
    provided_modules: tuple[str, ...]  # their names never refer to a student's file

    def mark(self, source: str, path: Path, report: ReportProgress) -> Mark:
        """Run a student's code. The Python that does so cannot be used for another student."""

    def mark_unfinished(self, progress: Mark, cause: str) -> Mark:
        """The result for a file that was stopped, given the last progress that it reported."""

    def is_success(self, mark: Mark) -> bool:
        """Whether this result lets the command exit with 0."""

    def table(self, marks: Sequence[Mark]) -> list[list[str]]:
        """A header and a row for each file, for people to read. The last column is a sentence."""

    def gradebook(self, marks: Sequence[Mark]) -> list[list[Value]]:
        """A header and a row for each file, for a spreadsheet."""


class StrategyAssignment:
    """Write a strategy, as marked by `blackjack score`."""

    provided_modules: tuple[str, ...] = ("blackjack",)

    def __init__(self, hands: HandTable) -> None:
        self._hands = hands
        dealer_net = hands.dealer_net  # this solves the game, once for all the files
        self.heading = (
            f"Rules: {hands.rules}. Points are wins minus losses, a round.\n"
            f"A mark is 0 for copying the dealer ({dealer_net:+.4f}), "
            f"and 100 for best play ({hands.best_net:+.4f})."
        )

    def mark(self, source: str, path: Path, report: ReportProgress) -> Mark:
        program = StrategyProgram(source, path, Console(), lambda line: report({"loop": line}))
        return program.mark(self._hands)

    def mark_unfinished(self, progress: Mark, cause: str) -> Mark:
        if "loop" in progress:
            return {"error": f"{cause} The loop on line {progress['loop']} may never end."}
        return {"error": cause}

    def is_success(self, mark: Mark) -> bool:
        return "error" not in mark

    def table(self, marks: Sequence[Mark]) -> list[list[str]]:
        """From best to worst, and then the files that have no score."""
        rows = [["File", "Mark", "Points", "Costliest mistake"]]
        for mark in sorted(filter(self.is_success, marks), key=lambda it: round(it["gap"], 12)):
            rows.append([mark["file"], str(mark["mark"]), f"{mark['net']:+.4f}", self._worst(mark)])
        for mark in marks:
            if "error" in mark:
                rows.append([mark["file"], "", "", f"Not scored. {mark['error']}"])
        return rows

    def gradebook(self, marks: Sequence[Mark]) -> list[list[Value]]:
        rows: list[list[Value]] = [["file", "mark", "net", "gap", "note"]]
        for mark in marks:
            if "error" in mark:
                rows.append([mark["file"], None, None, None, mark["error"]])
            else:
                net, gap = float(mark["net"]), float(mark["gap"])  # JavaScript turns 0.0 into 0
                rows.append([mark["file"], mark["mark"], net, gap, mark["note"]])
        return rows

    def _worst(self, mark: Mark) -> str:
        worst = "none"
        if mark["mistakes"]:
            fields = mark["mistakes"][0]
            mistake = Mistake(**fields | {"move": Move(fields["move"])})
            worst = f"{mistake.described(self._hands.rules)} ({mistake.cost:.5f})"
        return f"{worst}. {mark['note']}" if mark["note"] else worst


class GameAssignment:
    """Write the game, as marked by `blackjack check`."""

    provided_modules: tuple[str, ...] = ()

    def __init__(self, rules: Rules) -> None:
        self._cases = cases_for(rules)
        self.heading = f"Rules: {rules}. A mark is the share of the six steps that a file passes."

    def mark(self, source: str, path: Path, report: ReportProgress) -> Mark:
        program = CheckedProgram(source, path, Console())
        steps = []
        try:
            for step in Checker(program, self._cases).check():
                steps.append(_step(step.name, str(step.fault or "")))
                report({"steps": steps})
        except BaseException as error:
            return {"error": program.explain(error).headline}
        return _mark_for(steps)

    def mark_unfinished(self, progress: Mark, cause: str) -> Mark:
        if "steps" not in progress:
            return {"error": cause}
        checked = progress["steps"]
        return _mark_for(checked + [_step(name, cause) for name in list(STEPS)[len(checked) :]])

    def is_success(self, mark: Mark) -> bool:
        return mark.get("mark") == 100

    def table(self, marks: Sequence[Mark]) -> list[list[str]]:
        rows = [["File", "Mark", "Result"]]
        for mark in marks:
            if "error" in mark:
                rows.append([mark["file"], "", f"Not checked. {mark['error']}"])
            elif failed := _failed_steps(mark):
                names = ", ".join(step["name"] for step in failed)
                result = f"Fails {names}. {failed[0]['message']}"
                rows.append([mark["file"], str(mark["mark"]), result])
            else:
                rows.append([mark["file"], str(mark["mark"]), "Every step passes."])
        return rows

    def gradebook(self, marks: Sequence[Mark]) -> list[list[Value]]:
        rows: list[list[Value]] = [["file", "mark", *STEPS, "note"]]
        for mark in marks:
            if "error" in mark:
                rows.append([mark["file"], 0, *[0] * len(STEPS), mark["error"]])
            else:
                passed = [int(step["passed"]) for step in mark["steps"]]
                failed = _failed_steps(mark)
                note = failed[0]["message"] if failed else ""
                rows.append([mark["file"], mark["mark"], *passed, note])
        return rows


def _step(name: str, failure: str) -> Mark:
    return {"name": name, "passed": not failure, "message": failure}


def _mark_for(steps: list[Mark]) -> Mark:
    passed = sum(step["passed"] for step in steps)
    return {"mark": round(100 * passed / len(steps)), "steps": steps}


def _failed_steps(mark: Mark) -> list[Mark]:
    return [step for step in mark["steps"] if not step["passed"]]


def mark_file(assignment: Assignment, file: Path, folder: Path, report: ReportProgress) -> Mark:
    """Run a copy of a file in `folder`, which is new and empty. Both paths are absolute."""
    try:
        source = read_file(file)
    except SourceError as error:
        return {"error": str(error)}
    copy = copy_program(file, folder)
    os.chdir(folder)
    return assignment.mark(source, copy, report)
