"""A class's marks. The terminal and the lab differ only in where they run each file."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Protocol

from blackjack.analysis.comparison import Mistake
from blackjack.analysis.hand_table import HandTable
from blackjack.game.player import Move
from blackjack.marking.files import SourceError, read_file, working_folder
from blackjack.marking.game import GameProgram
from blackjack.marking.game_steps import STEPS
from blackjack.marking.strategy import StrategyProgram

Mark = dict[str, Any]  # as `--json` prints it
Tell = Callable[[Mark], object]  # gets what is known so far, in case the file never ends


class Assignment(Protocol):
    """What a class was asked to write."""

    heading: str

    def mark(self, source: str, path: str, tell: Tell) -> Mark: ...

    def cut_short(self, known: Mark, cause: str) -> Mark:
        """The mark of a file that did not end, from the last that it told."""

    def is_good(self, mark: Mark) -> bool:
        """Whether the command may exit with 0."""

    def table(self, marks: Sequence[Mark]) -> list[list[str]]:
        """For people: a header, and a row for each file. Its last cell is a sentence."""

    def columns(self, marks: Sequence[Mark]) -> list[list[object]]:
        """For a gradebook: a header, and a row for each file."""


class Strategies:
    """The assignment of `blackjack score`."""

    def __init__(self, hands: HandTable) -> None:
        self._hands = hands
        dealer = hands.dealer_net  # this solves the game, once for all the files
        self.heading = (
            f"Rules: {hands.rules}. Points are wins minus losses, a round.\nA mark is 0 for "
            f"copying the dealer ({dealer:+.4f}), and 100 for best play ({hands.best_net:+.4f})."
        )

    def mark(self, source: str, path: str, tell: Tell) -> Mark:
        return StrategyProgram(source, path, lambda line: tell({"loop": line})).mark(self._hands)

    def cut_short(self, known: Mark, cause: str) -> Mark:
        loop = f" The loop on line {known['loop']} may never end." if known else ""
        return {"error": cause + loop}

    def is_good(self, mark: Mark) -> bool:
        return "error" not in mark

    def table(self, marks: Sequence[Mark]) -> list[list[str]]:
        """From best to worst, and then the files that have no score."""
        scored = sorted(filter(self.is_good, marks), key=lambda it: round(it["gap"], 12))
        return [
            ["File", "Mark", "Points", "Costliest mistake"],
            *([it["file"], str(it["mark"]), f"{it['net']:+.4f}", self._worst(it)] for it in scored),
            *([it["file"], "", "", f"Not scored. {it['error']}"] for it in marks if "error" in it),
        ]

    def columns(self, marks: Sequence[Mark]) -> list[list[object]]:
        return [
            ["file", "mark", "net", "gap", "note"],
            *(
                [it["file"], "", "", "", it["error"]]
                if "error" in it
                else [it["file"], it["mark"], float(it["net"]), float(it["gap"]), it["note"]]
                for it in marks
            ),
        ]

    def _worst(self, mark: Mark) -> str:
        worst = "none"
        for fields in mark["mistakes"][:1]:
            mistake = Mistake(**fields | {"move": Move(fields["move"])})
            worst = f"{mistake.described(self._hands.rules)} ({mistake.cost:.5f})"
        return ". ".join(filter(None, (worst, mark["note"])))


class Games:
    """The assignment of `blackjack check`."""

    heading = "A mark is the share of the six steps that a file passes."

    def mark(self, source: str, path: str, tell: Tell) -> Mark:
        program, steps = GameProgram(source, path), []
        with program.running():
            try:
                for step in program.check():
                    steps.append(_step(step.name, step.message))
                    tell({"steps": steps})
            except BaseException as error:
                return {"error": program.explain(error).headline}
        return self.cut_short({"steps": steps}, "")

    def cut_short(self, known: Mark, cause: str) -> Mark:
        if "steps" not in known:
            return {"error": cause}
        steps = [*known["steps"], *(_step(it, cause) for it in [*STEPS][len(known["steps"]) :])]
        return {"mark": round(100 * sum(it["passed"] for it in steps) / len(steps)), "steps": steps}

    def is_good(self, mark: Mark) -> bool:
        return mark.get("mark") == 100

    def table(self, marks: Sequence[Mark]) -> list[list[str]]:
        rows = [["File", "Mark", "Result"]]
        for mark in marks:
            failed = [step for step in mark.get("steps", ()) if not step["passed"]]
            told = f"Not checked. {mark['error']}" if "error" in mark else "Every step passes."
            if failed:
                told = f"Fails {', '.join(it['name'] for it in failed)}. {failed[0]['message']}"
            rows.append([mark["file"], str(mark.get("mark", "")), told])
        return rows

    def columns(self, marks: Sequence[Mark]) -> list[list[object]]:
        rows: list[list[object]] = [["file", "mark", *STEPS, "note"]]
        for mark in marks:
            steps = mark.get("steps") or [_step(name, mark["error"]) for name in STEPS]
            note = next((it["message"] for it in steps if not it["passed"]), "")
            passed = [int(it["passed"]) for it in steps]
            rows.append([mark["file"], mark.get("mark", 0), *passed, note])
        return rows


def _step(name: str, failure: str) -> Mark:
    return {"name": name, "passed": not failure, "message": failure}


def mark_file(assignment: Assignment, file: Path, tell: Tell) -> Mark:
    """It runs the file's code. `file` is a whole path."""
    try:
        source = read_file(file)
    except SourceError as error:
        return {"error": str(error)}
    with working_folder(file, source):
        return assignment.mark(source, str(file), tell)


def time_is_up(seconds: float) -> str:
    return f"Stopped at the time limit of {seconds:g} s."


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """To be saved as UTF-8. It begins with the sign that tells Excel so."""

    def cell(value: object) -> object:
        if isinstance(value, float):
            return f"{value:z.10f}"
        if isinstance(value, str):
            is_formula = one_line(value).lstrip().startswith(("=", "+", "-", "@"))
            return "'" * is_formula + one_line(value)
        return value

    text = io.StringIO()
    csv.writer(text).writerows(map(cell, row) for row in rows)
    return "\ufeff" + text.getvalue()


def one_line(text: str) -> str:
    """A student's text without what could break a table or steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
