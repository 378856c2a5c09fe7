"""Loading a student's game for the check, which plays its rounds itself."""

import ast
import re
from functools import wraps
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from blackjack.marking.advice import MisuseError
from blackjack.marking.console import Console, NoAnswer
from blackjack.marking.environment import RecursionLimit, disable_terminal_effects
from blackjack.marking.program import MANY_TURNS, Program
from blackjack.marking.source import SourceFile
from blackjack.marking.syntax import Definition, main_guard_body, names_set, names_used

REQUIRED_NAMES = ("Card", "Deck", "Hand", "Dealer", "winner", "play")

_YES = re.compile(r"\b(y|yes)\b", re.IGNORECASE)
_MOST_SET_UP_ANSWERS = 10  # for one top-level statement, which may be a menu that never ends
_TURNS_OF_AN_ENDLESS_LOOP = 1000  # a loop that has been stopped once is stopped sooner next time
_Import = ast.Import | ast.ImportFrom


class GameProgram(Program):
    """A game, with no pauses, and with limits on its loops and its recursion."""

    def __init__(self, source: str, path: Path, console: Console, seed: int = 0) -> None:
        super().__init__(source, path, console, seed)
        disable_terminal_effects()
        self._recursion_limit = RecursionLimit()
        self._endless_loops: set[int] = set()

    def run_statement(self, statement: ast.stmt, file: SourceFile, module: ModuleType) -> None:
        if isinstance(statement, _Import):
            self._recursion_limit.lift()
        else:
            self._recursion_limit.lower()
        try:
            super().run_statement(statement, file, module)
        finally:
            self._recursion_limit.lower()

    def turns_allowed(self, line: int) -> int:
        return _TURNS_OF_AN_ENDLESS_LOOP if line in self._endless_loops else MANY_TURNS

    def on_long_loop(self, line: int) -> NoReturn:
        self._endless_loops.add(line)
        raise MisuseError(
            f"This loop was stopped after {MANY_TURNS:,} turns. What should make it end?"
        )


class _PlayWasCalled(BaseException):
    """Stops the top level of a file where it starts a round of its own."""


class CheckedProgram(GameProgram):
    """Runs as `__main__` up to its first call of `play`, so a round finds the globals it expects.

    A top-level statement that fails, exits or keeps asking questions is abandoned, and the next one
    runs. A slip in a student's own test code therefore costs only the steps that it breaks.
    """

    def __init__(self, source: str, path: Path, console: Console) -> None:
        super().__init__(source, path, console)
        self.first_error: BaseException | None = None
        self.errors_by_name: dict[str, BaseException] = {}  # why a name was never set
        self._is_loading = False
        self._has_answered = False  # in the latest load
        self._answers_left = _MOST_SET_UP_ANSWERS
        self._statements: dict[SourceFile, list[ast.stmt]] = {}
        own_module = path.with_name("blackjack.py")
        if own_module.is_file() and own_module.name != path.name:
            self.own_names.add("blackjack")  # then `import blackjack` means the student's file

    def load(self, name: str = "__main__") -> None:
        self.console.answer = self._answer_while_loading
        self._has_answered = False
        self._is_loading = True
        super().load(name)
        self._is_loading = False
        self.console.flush()

    def run_file(self, file: SourceFile, module: ModuleType) -> None:
        if file not in self._statements:
            self._refuse_our_package(file)
            self._statements[file] = _statements_to_run(file, module)
        has_called_play = False
        for statement in self._statements[file]:
            if has_called_play and not isinstance(statement, Definition | _Import):
                continue
            self._answers_left = _MOST_SET_UP_ANSWERS
            try:
                self._run_keeping_definitions(statement, file, module)
            except _PlayWasCalled:
                has_called_play = True
            except (NoAnswer, SystemExit):
                pass
            except BaseException as error:
                self.errors_by_name |= dict.fromkeys(names_set(statement), error)
                if not self._has_answered:  # otherwise our own answer may be the cause
                    self.first_error = self.first_error or error

    def _run_keeping_definitions(
        self, statement: ast.stmt, file: SourceFile, module: ModuleType
    ) -> None:
        """A line such as `winner = winner(player, dealer)` must not hide what is to be checked."""
        names = vars(module)
        defined = {name: names[name] for name in REQUIRED_NAMES if callable(names.get(name))}
        try:
            self.run_statement(statement, file, module)
        finally:
            if not isinstance(statement, Definition):
                names.update(defined)
        if isinstance(statement, ast.FunctionDef) and statement.name == "play":
            names["play"] = self._not_while_loading(names["play"])

    def _not_while_loading(self, play: Any) -> Any:
        @wraps(play)
        def guarded(*arguments: Any, **options: Any) -> Any:
            if self._is_loading:
                raise _PlayWasCalled
            return play(*arguments, **options)

        return guarded

    def _answer_while_loading(self) -> str:
        if not self._answers_left:
            raise NoAnswer
        self._answers_left -= 1
        self._has_answered = True
        yes = _YES.search(self.console.last_shown)
        answer = yes[0] if yes else "1"  # 1 will do as a name, a bet or a number of rounds
        self.console.show(f"{answer}\n")
        return answer

    def _refuse_our_package(self, file: SourceFile) -> None:
        if "blackjack" in self.own_names:
            return
        for node in ast.walk(file.tree):
            if isinstance(node, _Import) and "blackjack" in _packages_imported(node):
                message = (
                    "The steps are for a game of your own, which imports nothing from blackjack."
                )
                raise MisuseError(message, node.lineno, file.path)


def _packages_imported(statement: _Import) -> list[str]:
    if isinstance(statement, ast.ImportFrom):
        return [(statement.module or "").partition(".")[0]]
    return [alias.name.partition(".")[0] for alias in statement.names]


def _statements_to_run(file: SourceFile, module: ModuleType) -> list[ast.stmt]:
    """In a file that never calls `play`, the main guard is not there to start a game.

    It may run tests or open a window, so only its definitions, assignments and imports are run.
    """
    if "play" in names_used(file.tree) or module.__name__ != "__main__":
        return file.statements
    statements = []
    for statement in file.statements:
        if guarded := main_guard_body(statement):
            statements += [each for each in guarded if names_set(each)]
        else:
            statements.append(statement)
    return statements
