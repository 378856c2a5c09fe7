"""Explaining an error to a beginner.

Python's own message is used wherever it will do, together with any "Did you mean" that this version
of Python adds. The tables here cover only common slips that Python explains badly or not at all.
"""

import re
import sys
import unicodedata
from traceback import TracebackException
from typing import NamedTuple

TOO_DEEP = (
    "The calls went too deep. A function that calls itself needs a case in which it does not."
)
PLACEHOLDER = "Put your own code in place of the three dots."


class MisuseError(BaseException):
    """A mistake that Python would not report as an error.

    It is not an `Exception`, so that a student's `except Exception` does not catch it.
    """

    def __init__(self, message: str, line: int | None = None, path: str | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.path = path  # None for the main file


class _Slip(NamedTuple):
    """Advice that replaces Python's message."""

    error: str  # a pattern for the start of Python's message
    line: str  # a pattern to look for in the line that failed
    advice: str  # \1 stands for what the first group of `line` matched


_SLIPS = [
    _Slip(
        "Syntax|Indent", "\xa0", "This line has no-break spaces. Retype them as ordinary spaces."
    ),
    _Slip("SyntaxError: invalid char", "[“”‘’„]", "Python needs straight quotes: \" or '."),  # noqa: RUF001
    _Slip("Syntax", r"^\s*(el)?if\b.*[^=!<>]=[^=<>]", "One = stores, and == compares. Write ==."),
    _Slip("Syntax", r"=([<>])", r"Write \1= with the = second."),
    _Slip("Syntax", r"^\s*else\s+if\b", "Write elif in place of else if."),
    _Slip("Syntax", r"^\s*else\s+[^\s:]", "An else has no test. Write elif, or else: alone."),
    _Slip("Syntax", "&&", "Write and in place of &&."),
    _Slip("Syntax", r"\|\|", "Write or in place of ||."),
    _Slip("Syntax", "[≤≥≠]", "Python writes these signs as <=, >= and !=."),
    _Slip(
        "TypeError: .*'Hand'", r"\bview\.player\s*[<>]", "Compare the number, view.player.total."
    ),
    _Slip("Attribute", r"\bview\.(?:player|dealer)\.up\b", "Write view.up."),
    _Slip(
        "TypeError: '(int|bool|tuple|Move)' object is not callable",
        r"((?:view|hand|player)\.(?:total|is_soft|cards|up)|Move\.\w+)\(\)",
        r"\1 is a value, not a function: take the brackets off.",
    ),
    _Slip("Attribute", r"Move\.(?!HIT\b)(?i:hit)\b", "Write Move.HIT, in capitals."),
    _Slip(
        "Attribute", r"Move\.(?!STAND\b)(?i:stand|stay|stick)\b", "Write Move.STAND, in capitals."
    ),
    _Slip("AttributeError: 'View'", r"\bview\.(total|is_soft|cards)\b", r"Write view.player.\1."),
]

# A pattern for Python's message, and a sentence to add to it.
_HINTS = {
    r"\w\(\) takes no arguments": "Write def __init__, with two underscores on each side.",
    "^UnboundLocalError": "Give it a value on every path to this line. Is an else missing?",
    r"\.\w+\(\) takes \d+ positional": "A method's first parameter is self.",
    r"(operand|supported).*'method'": "A method is called with brackets, as in total().",
    "'(int|list|str)' object is not callable": "Do a value and a function share one name?",
    "Error: 'Dealer' object has no": (
        "A class has only what it defines or inherits, and its own __init__ must call "
        "super().__init__()."
    ),
}

# Patterns for syntax that is new in a version of Python.
_NEWER_SYNTAX = {
    (3, 12): [
        r"""\br?fr?(["'])(?:(?!\1).)*\{[^}]*(\1|\\)[^}]*\}""",  # f"{names["a"]}"
        r"^\s*type \w+(\[.*\])? *=",  # type Total = int
        r"^\s*(def|class) \w+\[",  # def first[T](items):
    ],
    (3, 14): [
        r"^\s*except [\w.]+ *,[\w., ]+:",  # except KeyError, ValueError:
        r"""(?<=[(=, ])t(["']).*\1""",  # t"{name}"
    ],
}


def explain_error(error: BaseException, lines: list[str]) -> str:
    """`lines` are those of the student's file, up to and including the one that failed."""
    match error:
        case MisuseError():
            return str(error)
        case RecursionError():
            return TOO_DEEP
        case MemoryError():
            return "The code ran out of memory. Look for a list or a text that never stops growing."
        case SystemExit():
            return "The code exits here, before it can be marked. Take out exit() or sys.exit()."
    message, line = _python_message(error), lines[-1]
    if isinstance(error, SyntaxError):
        advice = _too_new(line) or _slip(message, line) or _full_width_signs(message, line)
        return advice or _bad_indent(message, lines) or message
    return _slip(message, line) or _with_hint(message)


def _python_message(error: BaseException) -> str:
    parts = TracebackException.from_exception(error).format_exception_only()
    # For a syntax error, indented parts come first and quote the line.
    message = next(part for part in parts if not part.startswith(" "))
    return message.strip().removeprefix("blackjack.errors.")


def _slip(message: str, line: str) -> str | None:
    code = line.split(" #")[0]
    for slip in _SLIPS:
        found = re.search(slip.line, code)
        if found and re.match(slip.error, message):
            return found.expand(slip.advice)
    return None


def _with_hint(message: str) -> str:
    for pattern, hint in _HINTS.items():
        if re.search(pattern, message) and "Did you" not in message:
            return f"{message}. {hint}"
    return message


def _too_new(line: str) -> str | None:
    for (major, minor), patterns in _NEWER_SYNTAX.items():
        if sys.version_info < (major, minor) and any(re.search(it, line) for it in patterns):
            return (
                f"This computer's Python {sys.version_info.major}.{sys.version_info.minor} is too "
                f"old for this line, which needs {major}.{minor}. The file may be right: mark it "
                "in the lab, or with a newer Python."
            )
    return None


def _full_width_signs(message: str, line: str) -> str | None:
    """Chinese and Japanese keyboards type wide brackets and colons, which Python rejects."""
    wide = [sign for sign in line if "\uff01" <= sign <= "\uff5e"]
    if "invalid character" not in message or not wide:
        return None
    plain = unicodedata.normalize("NFKC", " ".join(wide))
    return f"These signs are full-width. Type the plain {plain}"


def _bad_indent(message: str, lines: list[str]) -> str | None:
    """Say which earlier line the last of `lines` should be level with."""
    if not re.search("unindent|unexpected indent|TabError", message):
        return None
    code_above = {}  # by line number, without comments and empty lines
    for number, line in enumerate(lines[:-1], 1):
        if code := line.split("#")[0].rstrip():
            code_above[number] = code
    if not code_above:
        return "This line should start at the left edge."

    tabs = " Use only spaces or only tabs." if "\t" in "".join(lines) else ""
    previous = max(code_above)
    if code_above[previous].endswith(":"):
        return f"This line should be indented further than line {previous}.{tabs}"

    open_blocks: dict[int, int] = {}  # for each indent that is still open, its latest line
    for number in reversed(code_above):
        indent = _indent(code_above[number])
        if not open_blocks or indent < min(open_blocks):
            open_blocks[indent] = number
    nearest = min(open_blocks, key=lambda indent: abs(indent - _indent(lines[-1])))
    return f"The indent is wrong: this line should be level with line {open_blocks[nearest]}.{tabs}"


def _indent(line: str) -> int:
    spaced = line.expandtabs(4)
    return len(spaced) - len(spaced.lstrip())
