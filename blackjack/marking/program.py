"""Running a student's program, and placing its errors in the student's own lines."""

import ast
import os
import sys
import traceback
from collections.abc import Iterator, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from itertools import repeat
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from blackjack.marking.advice import MisuseError, explain_error
from blackjack.marking.console import Console
from blackjack.marking.environment import fix_randomness
from blackjack.marking.source import TURN_COUNTER, SourceFile, read_file

MANY_TURNS = 100_000  # a `while` that goes round this often may never end
_LONGEST_MESSAGE = 500


class Fault(NamedTuple):
    """What is wrong with a program, in words for its author."""

    message: str
    lines: tuple[int, ...] = ()  # where it happened, and then the calls that led there
    context: str = ""  # a further sentence: a hint, or the case that was being tried
    file: str = ""  # the module that has those lines, unless it is the main file

    @property
    def headline(self) -> str:
        if not self.lines:
            return self.message
        if self.file:
            return f"{self.file}, line {self.lines[0]}: {self.message}"
        return f"Line {self.lines[0]}: {self.message}"

    def __str__(self) -> str:
        sentence = self.headline
        if not sentence.endswith((".", "?")):  # Python's own messages have no full stop
            sentence += "."
        return f"{sentence} {self.context}".strip()


class Program(MetaPathFinder, Loader):
    """A student's main file, and the modules that it imports from its own folder.

    The program is also the finder and loader of those modules, as `importlib` defines them. That is
    how they come to be compiled and run in the same way as the main file.
    """

    def __init__(self, source: str, path: Path, console: Console, seed: int = 0) -> None:
        self.path = os.path.abspath(path)
        self.console = console
        self.texts = {self.path: source}  # of each of the student's files, by path
        self.files: dict[str, SourceFile] = {}
        self.modules: list[ModuleType] = []  # of the latest load, with the main one first
        self.own_names: set[str] = set()  # of the student's top-level modules and packages
        self._folder = os.path.dirname(self.path)
        self._seed = seed
        sys.argv = [self.path]
        sys.meta_path.insert(0, self)

    def load(self, name: str = "__main__") -> None:
        """Run the program from the top, as a module of this name. Its own modules run again too."""
        if self.own_names:
            for loaded in list(sys.modules):
                if loaded.partition(".")[0] in self.own_names:
                    del sys.modules[loaded]
        self.modules = []
        self.console.connect()
        fix_randomness(self._seed)
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self.path
        self.exec_module(module)

    def find(self, name: str) -> Any:
        """What the program defines by this name, in the main file or else in another, or None."""
        for module in self.modules:
            found = vars(module).get(name)
            if found is not None and not isinstance(found, ModuleType):
                return found
        return None

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Look in the program's folder, but never let a classmate's random.py hide Python's own."""
        top = name.partition(".")[0]
        if top in sys.stdlib_module_names or (path and top not in self.own_names):
            return None
        spec = PathFinder.find_spec(name, path or [self._folder])
        if spec:
            self.own_names.add(top)
            if isinstance(spec.loader, SourceFileLoader):
                spec.loader = self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        path = str(module.__file__)
        if path not in self.texts:
            self.texts[path] = read_file(Path(path))
        if path not in self.files:
            self.files[path] = SourceFile(path, self.texts[path])
        self.modules.append(module)
        vars(module)[TURN_COUNTER] = lambda line: self._count_turns(line).__next__
        self.run_file(self.files[path], module)

    def run_file(self, file: SourceFile, module: ModuleType) -> None:
        for statement in file.statements:
            self.run_statement(statement, file, module)

    def run_statement(self, statement: ast.stmt, file: SourceFile, module: ModuleType) -> None:
        exec(file.code(statement), vars(module))

    def turns_allowed(self, line: int) -> int:
        """How often the `while` on this line may go round before `on_long_loop` is called."""
        return MANY_TURNS

    def on_long_loop(self, line: int) -> None:
        """The loop goes on afterwards, unless this raises."""

    def _count_turns(self, line: int) -> Iterator[bool]:
        yield from repeat(True, self.turns_allowed(line))
        self.on_long_loop(line)
        yield from repeat(True)

    def explain(self, error: BaseException) -> Fault:
        if isinstance(error, MemoryError):  # make room for the message
            traceback.clear_frames(error.__traceback__)
        places = self._places(error)
        if not places:
            return Fault(_shortened(explain_error(error, [""])))
        path, line = places[0]
        message = explain_error(error, self.texts[path].split("\n")[:line])
        lines = dict.fromkeys(line for file, line in places if file == path)
        return self.fault_at(path, *lines, message=_shortened(message))

    def fault_at(self, path: str, *lines: int, message: str) -> Fault:
        if path == self.path:
            return Fault(message, lines)
        return Fault(message, lines, file=Path(path).relative_to(self._folder).as_posix())

    def _places(self, error: BaseException) -> list[tuple[str, int]]:
        """The files and lines of the student's that led to an error, starting with the latest."""
        if isinstance(error, MisuseError) and error.line:
            return [(error.path or self.path, error.line)]
        if isinstance(error, SyntaxError) and error.filename in self.texts and error.lineno:
            return [(error.filename, error.lineno)]
        places = []
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename in self.texts and line:
                places.append((frame.f_code.co_filename, line))
        return places[::-1]


def _shortened(message: str) -> str:
    if len(message) > _LONGEST_MESSAGE:
        return message[:_LONGEST_MESSAGE] + "..."
    return message
