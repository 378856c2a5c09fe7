"""A program that is a student's own game: its steps checked, or the game played."""

import ast
import io
import os
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import NamedTuple, NoReturn

from blackjack.marking.advice import MisuseError
from blackjack.marking.game_parts import Parts, Wrong, ask
from blackjack.marking.game_steps import LAST_WORDS, STEPS
from blackjack.marking.program import MANY_TURNS, Console, Fault, Program
from blackjack.marking.syntax import definitions, names_set, names_used, set_under_the_guard

_WANTED = [name for _, name, _ in STEPS.values()]


class Checked(NamedTuple):
    name: str
    fault: Fault | None = None  # None if the step holds
    printed: str = ""  # in the case that went wrong
    is_reached: bool = True

    @property
    def message(self) -> str:
        if not self.fault:
            return ""
        stop = "." * (self.fault.headline[-1] not in ".?")  # Python's own messages have none
        return f"{self.fault.headline}{stop} {self.fault.context}".strip()


class Question(BaseException):
    """The program has come to an `input()` for which there is no answer yet."""


class GameProgram(Program):
    fault: Fault | None = None  # the first at the top level, before any game began there

    def __init__(self, source: str, path: str) -> None:
        super().__init__(source, path, _never_ends)

    @contextmanager
    def running(self, seed: int = 0) -> Iterator[None]:
        """A game may pause or clear the screen, but it is played thousands of times."""
        with super().running(seed):
            self.replace(time, "sleep", lambda _: None)
            for owner, name in ((os, "system"), (subprocess, "run"), (subprocess, "call")):
                self.replace(owner, name, lambda *_, **__: 0)
            yield

    def check(self) -> Iterator[Checked]:
        """Each step in turn. It raises if the code cannot be read, or fails before any of them."""
        self._load()
        parts = Parts(self.names)
        self.keyboard.answer = parts.answer
        for name in STEPS:
            with redirect_stdout(parts.screen):
                step = self._step(name, parts)
            parts.passed |= set() if step.fault else {name}
            yield step

    def _load(self) -> None:
        """Run the top level, and go on past a game that starts there or a line that fails."""
        statements = self.start()
        _check_imports(statements)
        self._lines = definitions(statements)
        self._unmade: dict[str, Fault] = {}  # by the name that a failed statement would have set
        has_begun, answers = False, list[str]()
        self.keyboard.answer = lambda: answers.pop() if answers else _wait()
        for statement in (*statements, *set_under_the_guard(statements)):
            answers[:] = ["1"] * isinstance(statement, ast.Assign)  # such as the player's name
            has_begun |= statement not in statements
            made = {name: self.names[name] for name in _WANTED if name in self.names}
            try:
                self.run(statement)
            except (Question, SystemExit):
                has_begun = True
            except BaseException as error:
                fault = self._explained(error)
                self._unmade |= dict.fromkeys(names_set(statement), fault)
                self.fault = self.fault or (None if has_begun else fault)
            if not isinstance(statement, ast.ClassDef | ast.FunctionDef):
                self.names |= made  # such as after winner = winner(player, dealer)
        if self.fault and not {*_WANTED} & {*self.names, *self._unmade}:
            raise MisuseError(self.fault.message, *self.fault.lines[:1])

    def _step(self, name: str, parts: Parts) -> Checked:
        check, wanted, uses = STEPS[name]
        if wanted in self._unmade and wanted not in self.names:
            return Checked(name, self._unmade[wanted])
        if wanted not in self.names:
            missing = f"The code has no {'class' if wanted.istitle() else 'def'} {wanted}"
            for other, line in self._lines.items():
                if other.lower() == wanted.lower():
                    return Checked(name, Fault(f"{missing}, but it has {other}.", (line,)))
                if other.endswith(f".{wanted}") and other != "Dealer.play":
                    message = f"{wanted} is inside {other.split('.')[0]}. Move it to the left edge."
                    return Checked(name, Fault(message, (line,)))
            return Checked(name, Fault(f"{missing} yet."), is_reached=False)
        try:
            check(parts)
        except Wrong as wrong:
            fault = Fault(f"{parts.case}: {wrong}", context=wrong.hint)
        except BaseException as error:
            fault = self._explained(error)._replace(context=f"The case was: {parts.case}.")
        else:
            return Checked(name)
        if failed := [each for each in uses if each not in parts.passed]:
            fault = fault._replace(
                context=f"This uses the {failed[0]} step, so put that right first."
            )
        return Checked(name, fault, parts.screen.getvalue())

    def _explained(self, error: BaseException) -> Fault:
        """A call that fails before it runs any line is put at the definition that it names."""
        if isinstance(error, NameError) and error.name in self._unmade:
            return self._unmade[error.name]
        fault = self.explain(error)
        named = [self._lines[it] for it in re.findall(r"[\w.]+", str(error)) if it in self._lines]
        return fault._replace(lines=fault.lines or tuple(named[:1]))

    def play(self, answers: list[str], screen: io.TextIOBase) -> None:
        """Run it from the top with these answers, and raise `Question` if it wants another.

        `screen` gets only what comes after the last of them. If the code starts no game of its
        own, it is given a shuffled deck.
        """
        waiting, printed = answers[::-1], io.StringIO()

        def answer() -> str:
            return waiting.pop() if waiting else _wait()

        class Screen(Console):
            def write(self, text: str) -> int:
                printed.write(text)
                return len(text) if waiting else screen.write(text)

        self.keyboard.answer = answer
        with suppress(SystemExit), redirect_stdout(Screen()):
            self.run(*(statements := self.start("__main__")))
            has_played = any(words in printed.getvalue() for words in LAST_WORDS.values())
            is_unused = "play" in self.names and "play" not in names_used(statements)
            if not has_played and (is_unused or len(waiting) == len(answers)):
                if not {"Deck", "play"} <= {*self.names}:
                    raise MisuseError("There is no game to play yet. It needs Deck and play.")
                ask(deck := self.names["Deck"](), "shuffle")
                self.names["play"](deck)


def _wait() -> NoReturn:
    raise Question


def _never_ends(line: int) -> NoReturn:
    message = f"This loop was stopped after {MANY_TURNS:,} turns. What should make it end?"
    raise MisuseError(message, line)


def _check_imports(statements: list[ast.stmt]) -> None:
    for node in ast.walk(ast.Module(statements, [])):
        is_import = isinstance(node, ast.Import | ast.ImportFrom)
        if is_import and re.match(r"(from|import) blackjack\b", ast.unparse(node)):
            message = "The steps are for a game of your own, which imports nothing from blackjack."
            raise MisuseError(message, getattr(node, "lineno", None))
