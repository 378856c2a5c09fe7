"""A program that defines `strategy`, and its mark."""

import ast
import sys
from collections.abc import Callable
from difflib import get_close_matches
from types import FrameType
from typing import Any

from blackjack.analysis import solver
from blackjack.analysis.exactness import NotExactError
from blackjack.analysis.hand_table import HandTable
from blackjack.analysis.strategies import Strategy
from blackjack.errors import described
from blackjack.game.player import Move
from blackjack.game.view import View
from blackjack.marking.advice import MisuseError
from blackjack.marking.program import FILE, NAME, Fault, Program
from blackjack.marking.syntax import main_guards

_HIT, _STAND = Move.HIT, Move.STAND
_OFTEN_FORGOTTEN = ("Move", "CLASSIC", "CASINO", "compare", "evaluate", "odds", "simulate")


class StrategyProgram(Program):
    _asked: View | None = None
    note = ""  # for the teacher, if it has asked the solver

    def mark(self, table: HandTable) -> dict[str, Any]:
        """`mark`, `net`, `gap`, `mistakes` and `note`, or else `error`."""
        with self.running():
            self._watch_the_solver()
            try:
                score = table.score(self.load())
            except BaseException as error:
                if isinstance(error, NotExactError) and not self.explain(error).lines:
                    return {"error": f"No exact score. {error.reason} The lab can simulate it."}
                return {"error": self.explain(error).headline}
        return {
            "mark": table.mark(score.net),
            "net": score.net,
            "gap": table.best_net - score.net,
            "mistakes": [each._asdict() | {"move": each.move.value} for each in score.mistakes],
            "note": self.note,
        }

    def load(self) -> Strategy:
        """Run the code from the top. The strategy that comes back gives only moves, or raises."""
        statements = self.start()
        _check_returns(statements)
        self.run(*statements)
        for guard in filter(_sets_strategy, main_guards(statements)):
            for statement in guard.body:  # only as far as the strategy that it makes
                if "strategy" not in self.names:
                    self.run(statement)
        strategy = self._defined = self._strategy_in(statements)

        def checked(view: View) -> Move:
            self._asked = view
            move = strategy(view)
            if move is _HIT or move is _STAND:
                self._asked = None
                return move
            raise MisuseError(_what_to_return(move), _line_of_return(strategy, view))

        return checked

    @property
    def is_an_object(self) -> bool:
        """Whether the strategy that was loaded is an object of the student's own class."""
        return type(self._defined).__module__ == NAME

    def explain(self, error: BaseException) -> Fault:
        if isinstance(error, MemoryError):  # nothing more is run, so the message can have the room
            self.names.clear()
        fault, view = super().explain(error), self._asked
        if isinstance(error, NameError) and error.name in _OFTEN_FORGOTTEN:
            advice = f"At the top, write: from blackjack import {error.name}"
            fault = fault._replace(message=f"NameError: {error}. {advice}")
        if not view:
            return fault
        if isinstance(error, TypeError) and not fault.lines:
            fault = super().explain(_bad_signature(self._defined, error))
        asked = f"It was asked about {view.player.summary} against {view.dealer}."
        return fault._replace(context=asked)

    def _strategy_in(self, statements: list[ast.stmt]) -> Callable[[View], object]:
        if "strategy" not in self.names:
            functions = {it.name: it.lineno for it in statements if isinstance(it, ast.FunctionDef)}
            for name in get_close_matches("strategy", functions, 1, 0.6 * (len(functions) > 1)):
                message = f"The code defines {name}, but the name must be strategy."
                raise MisuseError(f"{message} Write def strategy(view):", functions[name])
            raise MisuseError(
                "The code does not define strategy. Write def strategy(view): or, after a class, "
                "strategy = YourClass()"
            )
        strategy: object = self.names["strategy"]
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

    def _watch_the_solver(self) -> None:
        """`odds` and `best_play` both begin by finding their solver."""
        find = solver.solver_against

        def watched(*given: Any) -> solver.Solver:
            self.note = (
                "The strategy asks the package's solver."
                if self._asked
                else "The file asks the package's solver as it loads."
            )
            return find(*given)

        self.replace(solver, "solver_against", watched)


def _sets_strategy(block: ast.stmt) -> bool:
    return any(
        (isinstance(node, ast.Name) and (node.id, type(node.ctx)) == ("strategy", ast.Store))
        or (isinstance(node, ast.FunctionDef) and node.name == "strategy")
        for node in ast.walk(block)
    )


def _check_returns(statements: list[ast.stmt]) -> None:
    """A move on a line of its own is no error to Python, and would be scored as another move."""
    for node in ast.walk(ast.Module(statements, [])):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Attribute):
            move = ast.unparse(node)
            if move in ("Move.HIT", "Move.STAND"):
                message = f"{move} alone does nothing: it needs return. Write return {move}"
                raise MisuseError(message, node.lineno)


def _bad_signature(strategy: object, error: TypeError) -> BaseException:
    """The call failed before any of the student's lines ran."""
    is_function = hasattr(strategy, "__code__")
    code = getattr(strategy if is_function else type(strategy).__call__, "__code__", None)
    if not code or code.co_filename != FILE:
        return error
    write = "strategy(view)" if is_function else "__call__(self, view)"
    message = f"A strategy is given one thing, the view. Write def {write}:"
    return MisuseError(message, code.co_firstlineno)


def _what_to_return(given: object) -> str:
    word = given.strip().upper().removeprefix("MOVE.") if isinstance(given, str) else ""
    if name := next((name for name in Move.__members__ if word in (name, name[0])), None):
        advice = f"Write Move.{name}, with no quotes."
    elif isinstance(given, bool):
        advice = "Write return Move.HIT if ... else Move.STAND, with your test for the dots."
    elif given is None:
        advice = "Every way through it must end in return Move.HIT or return Move.STAND."
    else:
        advice = "Return Move.HIT or Move.STAND."
    return f"The strategy returned {described(given)}, which is not a move. {advice}"


def _line_of_return(strategy: Callable[[View], object], view: View) -> int | None:
    """Ask again, and watch where the student's code gives its answer."""
    lines = []

    def watch(frame: FrameType, event: str, _: object) -> None:
        if event == "return" and frame.f_code.co_filename == FILE:
            lines.append(frame.f_lineno)

    before = sys.getprofile()
    sys.setprofile(watch)
    try:
        again = strategy(view)
    finally:
        sys.setprofile(before)
    return lines[-1] if lines and not isinstance(again, Move) else None
