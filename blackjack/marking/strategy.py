"""A program that defines `strategy`: loading it, scoring it and explaining its errors."""

import ast
import sys
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from blackjack.analysis import solver
from blackjack.analysis.exactness import NotExactError
from blackjack.analysis.hand_table import HandTable
from blackjack.analysis.strategies import Strategy
from blackjack.errors import described
from blackjack.game.player import Move
from blackjack.game.view import View
from blackjack.marking.advice import PLACEHOLDER, MisuseError
from blackjack.marking.console import Console
from blackjack.marking.program import Fault, Program
from blackjack.marking.source import SourceFile
from blackjack.marking.syntax import main_guard_body, names_set, placeholders

_MODULE_NAME = "student"  # not "__main__", so the block under a main guard does not run
_HIT, _STAND = Move.HIT, Move.STAND  # looking up a member of an enum is slow

# What to write in place of a name that is not defined.
_MEANT_BY = {
    "total": "view.player.total",
    "is_soft": "view.player.is_soft",
    "player": "view.player",
    "up": "view.up",
    "hit": "Move.HIT",
    "stand": "Move.STAND",
}
_OFTEN_NOT_IMPORTED = ("Move", "CLASSIC", "CASINO", "compare", "evaluate", "odds", "simulate")


class StrategyProgram(Program):
    """`report_loop` gets the line of a `while` that has gone round very often."""

    def __init__(
        self, source: str, path: Path, console: Console, report_loop: Callable[[int], object]
    ) -> None:
        super().__init__(source, path, console)
        self._report_loop = report_loop
        self._strategy: Any = None
        self._view: View | None = None  # the one that the strategy is being asked about
        self._note = ""  # for the teacher

    def mark(self, table: HandTable) -> dict[str, Any]:
        """A result with `mark`, `net`, `gap`, `mistakes` and `note`, or else with `error`."""
        self._watch_the_solver()
        try:
            score = table.score(self.load_strategy())
        except BaseException as error:
            fault = self.explain(error)
            if isinstance(error, NotExactError) and not fault.lines:
                return {"error": f"No exact score. {error.reason} The lab can simulate it."}
            return {"error": fault.headline}
        return {
            "mark": table.mark(score.net),
            "net": score.net,
            "gap": table.best_net - score.net,
            "mistakes": [each._asdict() | {"move": each.move.value} for each in score.mistakes],
            "note": self._note,
        }

    def load_strategy(self) -> Strategy:
        """Run the code from the top. The strategy that is returned gives a move or raises."""
        self.load(_MODULE_NAME)
        strategy = self._strategy = self._find_strategy()

        def checked(view: View) -> Move:
            self._view = view
            move = strategy(view)
            if move is _HIT or move is _STAND:
                self._view = None
                return move
            raise self._not_a_move(move, view)

        return checked

    @property
    def is_an_object(self) -> bool:
        """Whether the strategy that was loaded is an object of the student's own class."""
        return type(self._strategy).__module__ == _MODULE_NAME

    def run_file(self, file: SourceFile, module: ModuleType) -> None:
        """Where a main guard makes the strategy, its block is run up to that statement."""
        _check_returns(file)
        super().run_file(file, module)
        for guarded in map(main_guard_body, file.statements):
            if any(map(_sets_strategy, guarded)):
                for statement in guarded:
                    if "strategy" not in vars(module):
                        self.run_statement(statement, file, module)

    def on_long_loop(self, line: int) -> None:
        self._report_loop(line)

    def explain(self, error: BaseException) -> Fault:
        if isinstance(error, MemoryError):  # make room for the message
            for module in self.modules:
                vars(module).clear()
        fault = super().explain(error)
        if isinstance(error, NameError) and not isinstance(error, UnboundLocalError):
            fault = fault._replace(message=_advice_on_name(error) or fault.message)
        if "ellipsis" in fault.message or fault.message.startswith("The strategy returned None"):
            fault = self._placeholder() or fault
        if self._view is None:
            return fault
        if isinstance(error, TypeError) and not fault.lines:
            fault = self._bad_signature() or fault
        asked = f"It was asked about {self._view.player.summary} against {self._view.dealer}."
        return fault._replace(context=asked)

    def _find_strategy(self) -> Any:
        strategy = self.find("strategy")
        if strategy is None:
            raise self._missing_strategy()
        if isinstance(strategy, type):
            raise MisuseError(
                f"strategy is a class. Make an object of it: strategy = {strategy.__name__}()"
            )
        if not callable(strategy):
            raise MisuseError(
                f"strategy is {described(strategy)}, which cannot be called. It must be a "
                "function, or an object whose class has def __call__(self, view):"
            )
        return strategy

    def _missing_strategy(self) -> MisuseError:
        statements = self.files[self.path].statements
        functions = {it.name: it.lineno for it in statements if isinstance(it, ast.FunctionDef)}
        candidates = list(functions)
        if len(candidates) > 1:
            candidates = get_close_matches("strategy", candidates)
        if candidates and candidates[0] != "strategy":
            return MisuseError(
                f"The code defines {candidates[0]}, but the name must be strategy. "
                "Write def strategy(view):",
                functions[candidates[0]],
            )
        return MisuseError(
            "The code does not define strategy. Write def strategy(view): or, after a class, "
            "strategy = YourClass()"
        )

    def _placeholder(self) -> Fault | None:
        for path, file in self.files.items():
            if lines := placeholders(file.tree):
                return self.fault_at(path, lines[0], message=PLACEHOLDER)
        return None

    def _bad_signature(self) -> Fault | None:
        """For a call of the strategy that failed before any of its lines ran."""
        function, wanted = self._strategy, "strategy(view)"
        if not hasattr(function, "__code__"):
            function, wanted = type(function).__call__, "__call__(self, view)"
        code = getattr(function, "__code__", None)
        if code is None or code.co_filename not in self.texts:
            return None
        message = f"A strategy is given one thing, the view. Write def {wanted}:"
        return self.fault_at(code.co_filename, code.co_firstlineno, message=message)

    def _not_a_move(self, returned: object, view: View) -> MisuseError:
        """Python does not say which line returned a value, so ask again and watch."""
        error = MisuseError(
            f"The strategy returned {described(returned)}, which is not a move. "
            + _what_to_return(returned)
        )

        def watch(frame: FrameType, event: str, value: object) -> None:
            is_theirs = frame.f_code.co_filename in self.texts
            if event == "return" and is_theirs and not isinstance(value, Move):
                error.path, error.line = frame.f_code.co_filename, frame.f_lineno

        sys.setprofile(watch)
        try:
            self._strategy(view)
        finally:
            sys.setprofile(None)
        return error

    def _watch_the_solver(self) -> None:
        """Note any use of `odds` or `best_play`, which both begin with `solver_against`."""
        solver_against = solver.solver_against

        def watched(*arguments: Any) -> solver.Solver:
            if self._view is None:
                self._note = "The file asks the package's solver as it loads."
            else:
                self._note = "The strategy asks the package's solver."
            return solver_against(*arguments)

        vars(solver)["solver_against"] = watched


def _sets_strategy(block: ast.stmt) -> bool:
    statements = (node for node in ast.walk(block) if isinstance(node, ast.stmt))
    return any("strategy" in names_set(statement) for statement in statements)


def _check_returns(file: SourceFile) -> None:
    """Python accepts a move on a line of its own, and the strategy would go on to another move."""
    for node in ast.walk(file.tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Attribute):
            move = ast.unparse(node)
            if move in ("Move.HIT", "Move.STAND"):
                message = f"{move} alone does nothing: it needs return. Write return {move}"
                raise MisuseError(message, node.lineno, file.path)


def _advice_on_name(error: NameError) -> str | None:
    name = error.name or ""
    if name in _OFTEN_NOT_IMPORTED:
        return f"NameError: {error}. At the top, write: from blackjack import {name}"
    if name.lower() in _MEANT_BY:
        return f"Write {_MEANT_BY[name.lower()]}."
    return None


def _what_to_return(returned: object) -> str:
    if isinstance(returned, str):
        word = returned.strip().upper().removeprefix("MOVE.")
        for move in Move:
            if word in (move.name, move.name[0]):
                return f"Write Move.{move.name}, with no quotes."
    if isinstance(returned, bool):
        return "Write return Move.HIT if ... else Move.STAND, with your test for the dots."
    if returned is None:
        return "Every path through it must end in return Move.HIT or return Move.STAND."
    return "Return Move.HIT or Move.STAND."
