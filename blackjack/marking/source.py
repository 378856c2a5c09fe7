"""One Python file of a student's: reading it as Python does, and compiling it."""

import __future__

import ast
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from types import CodeType

from blackjack.errors import BlackjackError

MOST_BYTES = 500_000
# Compiled code calls the global of this name as each `while` begins. No student can write the name.
TURN_COUNTER = "<turn counter>"

DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf")
_NOT_PROGRAMS = {
    **dict.fromkeys(DOCUMENTS, "This is a document, not a program. Ask for the .py file."),
    ".zip": "This is a zip file. Unpack it, and mark the folder that comes out.",
    ".ipynb": "This is a notebook. Export it as a .py file, and mark that.",
}


class SourceError(BlackjackError, ValueError):
    """A file that is not Python text."""


def read_file(file: Path) -> str:
    if file.is_dir():
        raise SourceError("This folder has no .py file.")
    if file.suffix.lower() in _NOT_PROGRAMS:
        raise SourceError(_NOT_PROGRAMS[file.suffix.lower()])
    try:
        with file.open("rb") as opened:
            return read_source(opened.read(MOST_BYTES + 1))
    except OSError as error:
        raise SourceError(f"The file cannot be read: {error.strerror}.") from None


def read_source(data: bytes) -> str:
    """The text, with `\\n` at the end of each line."""
    if len(data) > MOST_BYTES:
        raise SourceError(f"The file is too big: over {MOST_BYTES // 1000} KB.")
    with suppress(SyntaxError, UnicodeError, LookupError):
        text = decode_source(data)
        if "\0" not in text and not text.startswith(("{\\rtf", "%PDF")):
            return text
    raise SourceError("Python cannot read this file. Save it as plain text in UTF-8.")


class SourceFile:
    """A file that is compiled one top-level statement at a time, so that each can be run alone."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.tree = ast.parse(text, path)
        self._compiled: dict[ast.stmt, CodeType] = {}
        # Compiled alone, any bare string would become the module's docstring.
        first, rest = self.tree.body[:1], self.tree.body[1:]
        self.statements = first + [each for each in rest if not _is_bare_string(each)]
        for statement in self.statements:
            self.code(statement)  # as in Python, a syntax error anywhere comes before any output

    def code(self, statement: ast.stmt) -> CodeType:
        if statement not in self._compiled:
            module = ast.Module([statement], [])
            _make_stoppable(module)
            # Python 3.14 does not evaluate annotations. This flag makes older versions agree.
            flags = __future__.annotations.compiler_flag
            self._compiled[statement] = compile(module, self.path, "exec", flags, dont_inherit=True)
        return self._compiled[statement]


def _is_bare_string(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(value=ast.Constant(value=str())):
            return True
    return False


def _make_stoppable(module: ast.Module) -> None:
    """Count the turns of each `while`, and keep a bare `except:` from catching our own errors."""
    for node in list(ast.walk(module)):
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, None)
            if isinstance(block, list):
                block[:] = [new for statement in block for new in _with_counter(statement)]


def _with_counter(statement: ast.stmt) -> list[ast.stmt]:
    """Turn `while test:` into `turn = counter(line)` followed by `while turn() and test:`."""
    if not isinstance(statement, ast.While):
        return [statement]
    turn = f"__turn_{statement.lineno}__"
    new_counter = ast.Call(ast.Name(TURN_COUNTER, ast.Load()), [ast.Constant(statement.lineno)], [])
    start = ast.copy_location(ast.Assign([ast.Name(turn, ast.Store())], new_counter), statement)
    count = ast.Call(ast.Name(turn, ast.Load()), [], [])
    test = ast.copy_location(ast.BoolOp(ast.And(), [count, statement.test]), statement.test)
    statement.test = ast.fix_missing_locations(test)
    return [ast.fix_missing_locations(start), statement]
