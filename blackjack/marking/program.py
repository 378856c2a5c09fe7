"""A student's program. It runs alike every time, and its faults are told in its own terms."""

import __future__

import ast
import io
import linecache
import os
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import repeat
from types import ModuleType
from typing import Any, NamedTuple, NoReturn

from blackjack.marking.advice import MisuseError, told

FILE = "<your code>"
NAME = "student"  # its `__name__`, so the block under a main guard is not run
MANY_TURNS = 100_000  # of one loop, in one go
_LONGEST_MESSAGE = 500


class Fault(NamedTuple):
    """An error in the student's terms: its lines are all in their program."""

    message: str
    lines: tuple[int, ...] = ()  # of the calls in the program that led to it, the innermost first
    context: str = ""  # a sentence on what it was being asked

    @property
    def headline(self) -> str:
        return f"Line {self.lines[0]}: {self.message}" if self.lines else self.message


class Console(io.TextIOBase):
    """Stands in for `sys.stdout`, which a program for Windows may set to UTF-8."""

    def reconfigure(self, **_: object) -> None:
        pass


class Keyboard(io.StringIO):
    """Stands in for `sys.stdin`, and gets each line from `answer`."""

    def __init__(self) -> None:
        super().__init__()
        self.answer: Callable[[], str] = _nobody

    def readline(self, *_: object) -> str:  # type: ignore[override]
        return self.answer() + "\n"

    read = readline


class Program:
    """`on_long_loop` gets the line of a `while` that has gone round `MANY_TURNS` times."""

    def __init__(self, source: str, path: str, on_long_loop: Callable[[int], object]) -> None:
        self.source, self._path, self._on_long_loop = source, path, on_long_loop
        self.names: dict[str, Any] = {}
        self.keyboard = Keyboard()
        self._undo = ExitStack()

    @contextmanager
    def running(self, seed: int = 0) -> Iterator[None]:
        """Run the code, call it and `explain` it inside this, which puts back what they change."""
        depth, folder = sys.getrecursionlimit(), os.path.dirname(self._path)
        linecache.cache[FILE] = (0, None, self.source.splitlines(keepends=True), FILE)
        with self._undo:
            self._undo.callback(sys.setrecursionlimit, depth)
            self.replace(sys, "stdin", self.keyboard)
            if folder:  # last, so that a classmate's random.py hides nothing
                self.replace(sys, "path", [*sys.path, folder])
                self._undo.callback(_forget_modules, {*sys.modules}, folder)
            self._undo.callback(sys.modules.pop, NAME, None)
            self._fix_chance(seed)
            yield

    def replace(self, owner: object, name: str, value: object) -> None:
        """Set an attribute until the end of `running`."""
        self._undo.callback(setattr, owner, name, getattr(owner, name))
        setattr(owner, name, value)

    def start(self, name: str = NAME) -> list[ast.stmt]:
        """Begin with fresh names, and give the statements to `run`."""
        module = sys.modules[NAME] = ModuleType(name)  # where a dataclass looks for it
        self.names = vars(module)
        self.names.update({"__file__": self._path, _TURNS: self._turns})
        tree = ast.parse(self.source, FILE)
        _Watched().visit(tree)
        return ast.fix_missing_locations(tree).body

    def run(self, *statements: ast.stmt) -> None:
        # Python 3.14 leaves annotations unevaluated. This makes the older ones do so too.
        flags = __future__.annotations.compiler_flag
        exec(compile(ast.Module([*statements], []), FILE, "exec", flags, True), self.names)

    def explain(self, error: BaseException) -> Fault:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILE][::-1]
        if isinstance(error, MemoryError):  # make room for the message
            traceback.clear_frames(error.__traceback__)
        if isinstance(error, SyntaxError) and error.filename == FILE and error.lineno:
            lines = [error.lineno]
        if isinstance(error, MisuseError) and error.line:
            lines = [error.line]
        lines = [*dict.fromkeys(filter(None, lines))]
        message = told(error, self.source.split("\n")[: lines[0]] if lines else [""])
        if len(message) > _LONGEST_MESSAGE:
            message = message[:_LONGEST_MESSAGE] + "..."
        return Fault(message, tuple(lines))

    def _turns(self, line: int) -> Callable[[], bool]:
        def turns() -> Iterator[bool]:
            yield from repeat(True, MANY_TURNS)
            self._on_long_loop(line)
            yield from repeat(True)

        return turns().__next__

    def _fix_chance(self, seed: int) -> None:
        """Chance is the same at every run, even if it is seeded by the system or the clock."""
        seeds, start_from, restart = random.Random(seed), random.Random.seed, random.seed
        self._undo.callback(random.setstate, random.getstate())

        def fixed(given: Any) -> Any:
            return seeds.getrandbits(64) if isinstance(given, float | None) else given

        self.replace(random.Random, "seed", lambda it, a=None, version=2: start_from(it, fixed(a)))
        self.replace(random, "seed", lambda a=None, version=2: restart(fixed(a)))
        self.replace(os, "urandom", seeds.randbytes)
        self.replace(random, "_urandom", seeds.randbytes)  # for `SystemRandom` and `secrets`
        random.seed()


_TURNS = "<turns>"  # a name that no student can write


class _Watched(ast.NodeTransformer):
    """Makes a program count the turns of each `while`, and unable to catch being stopped."""

    def visit_While(self, loop: ast.While) -> list[ast.stmt]:
        self.generic_visit(loop)
        turn = f"__turn_{loop.lineno}__"
        begin = ast.Call(ast.Name(_TURNS, ast.Load()), [ast.Constant(loop.lineno)], [])
        loop.test = ast.BoolOp(ast.And(), [ast.Call(ast.Name(turn, ast.Load()), [], []), loop.test])
        return [ast.copy_location(ast.Assign([ast.Name(turn, ast.Store())], begin), loop), loop]

    def visit_ExceptHandler(self, handler: ast.ExceptHandler) -> ast.AST:
        handler.type = handler.type or ast.Name("Exception", ast.Load())
        return self.generic_visit(handler)


def _nobody() -> NoReturn:
    raise MisuseError("input() cannot be used here, as there is nobody to answer.")


def _forget_modules(before: set[str], folder: str) -> None:
    """The next student may have a helper.py of their own."""
    for name in {*sys.modules} - before:
        if str(getattr(sys.modules[name], "__file__", "")).startswith(folder + os.sep):
            del sys.modules[name]
