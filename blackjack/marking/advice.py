"""An error in words for a beginner: for the usual slips, what to write."""

import re
import sys
import traceback
import unicodedata
from difflib import get_close_matches

TOO_DEEP = (
    "The calls went too deep. A function that calls itself needs a case in which it does not."
)

# The start of an error, what its line holds, and the advice. \1 is what the brackets matched.
_SLIPS = [
    ("Syntax|Indent", "\xa0", "This line has no-break spaces. Retype them as ordinary spaces."),
    ("SyntaxError: invalid char", "[“”‘’„]", "Python needs straight quotes: \" or '."),  # noqa: RUF001
    ("Syntax", r"^\s*(el)?if\b.*[^=!<>]=[^=<>]", "One = stores, and == compares. Write ==."),
    ("Syntax", r"=([<>])", r"Write \1= with the = second."),
    ("Syntax", r"^\s*else\s+if\b", "Write elif in place of else if."),
    ("Syntax", r"^\s*else\s+[^\s:]", "An else has no test. Write elif, or else: alone."),
    ("Syntax", "&&", "Write and in place of &&."),
    ("Syntax", r"\|\|", "Write or in place of ||."),
    ("Syntax", "[≤≥≠]", "Python writes these signs as <=, >= and !=."),
    ("TypeError: .*'Hand'", r"\bview\.player\s*[<>]", "Compare view.player.total, the number."),
    ("Attribute", r"\bview\.(?:player|dealer)\.up\b", "Write view.up."),
    ("TypeError: .*'ellipsis'", r"\.\.\.", "Put your own code in place of the three dots."),
    ("TypeError: '(int|bool|tuple|Move)' object is not callable",
     r"((?:view|hand|player)\.(?:total|is_soft|cards|up)|Move\.\w+)\(\)",
     r"\1 is a value, not a function: take the brackets off."),
    ("Attribute", r"Move\.(?!HIT\b)(?i:hit)\b", "Write Move.HIT, in capitals."),
    ("Attribute", r"Move\.(?!STAND\b)(?i:stand|stay|stick)\b", "Write Move.STAND, in capitals."),
    ("AttributeError: 'View'", r"\bview\.(total|is_soft|cards)\b", r"Write view.player.\1."),
    ("NameError: name '(?i:hit)'", r"\breturn\b", "Write Move.HIT."),
    ("NameError: name '(?i:stand)'", r"\breturn\b", "Write Move.STAND."),
]  # fmt: skip

# An error that is shown as Python words it, and what is added to it.
_HINTS = [
    (r"\w\(\) takes no arguments", "Write def __init__, with two underscores on each side."),
    ("^UnboundLocalError", "Give it a value on every way to this line. Is an else missing?"),
    ("^NameError: name 'random'", "At the top, write: import random"),
    (r"\.\w+\(\) takes \d+ positional", "A method's first parameter is self."),
    (r"(operand|supported).*'method'", "A method is called with brackets, as in total()."),
    ("'(int|list|str)' object is not callable", "Do a value and a function share one name?"),
    ("Error: 'Dealer' object has no", "A class has only what it defines or inherits, and its own "
     "__init__ must call super().__init__()."),
]  # fmt: skip

# What a line may hold from this version of Python on.
_NEWER_SYNTAX = {
    (3, 12): r"""\br?fr?(["'])(?:(?!\1).)*\{[^}]*(\1|\\)[^}]*\}"""
    r"|^\s*(type \w+(\[.*\])? *=|(def|class) \w+\[)",
    (3, 14): r"""^\s*except [\w.]+ *,[\w., ]+:|(?<![\w"'])(?<=[(=, ])t(["']).*\1""",
}


class MisuseError(BaseException):
    """A mistake that Python would not explain. A student's `except Exception` lets it pass."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def told(error: BaseException, lines: list[str]) -> str:
    """`lines` are the program's, as far as the one at fault."""
    match error:
        case MisuseError():
            return str(error)
        case RecursionError():
            return TOO_DEEP
        case MemoryError():
            return "The code ran out of memory. Look for a list or a text that never stops growing."
        case SystemExit():
            return "The code exits here, before it can be marked. Take out exit() or sys.exit()."
        case SyntaxError():
            said = f"{type(error).__name__}: {error.msg}"
            return _too_new(lines[-1]) or _slip(said, lines[-1]) or _layout(said, lines) or said
    said = traceback.format_exception_only(error)[0].strip().removeprefix("blackjack.errors.")
    said = re.sub(r"\. Did you (mean|forget).*", "", said)  # only some versions of Python add it
    hint = next((f". {hint}" for kind, hint in _HINTS if re.search(kind, said)), "")
    return _slip(said, lines[-1]) or said + (_near_name(error) or hint)


def _slip(said: str, line: str) -> str | None:
    for error, holds, advice in _SLIPS:
        if re.match(error, said) and (found := re.search(holds, line.split(" #")[0])):
            return found.expand(advice)
    return None


def _too_new(line: str) -> str | None:
    for version, syntax in _NEWER_SYNTAX.items():
        if sys.version_info < version and re.search(syntax, line):
            return (
                "This computer's Python {}.{} is too old for this line, which needs {}.{}. "
                "The file may well be right: mark it in the lab, or with a newer Python."
            ).format(*sys.version_info[:2], *version)
    return None


def _layout(said: str, lines: list[str]) -> str | None:
    """For a sign from another keyboard, or an indent that fits no line above it."""
    *above, line = lines
    if "invalid character" in said:
        plain = [unicodedata.normalize("NFKC", it) for it in line if "！" <= it <= "～"]  # noqa: RUF001
        return f"These signs are full-width. Type the plain {' '.join(plain)}" if plain else None
    if not re.search("unindent|unexpected indent|TabError", said):
        return None

    def indent(text: str) -> int:
        return len(text.expandtabs(4)) - len(text.expandtabs(4).lstrip())

    code = {n: it for n, text in enumerate(above, 1) if (it := text.split("#")[0].rstrip())}
    if not code:
        return "This line should start at the left edge."
    tabs = " Use only spaces or only tabs." * ("\t" in "".join(lines))
    if code[max(code)].endswith(":"):
        return f"This line should be indented further than line {max(code)}.{tabs}"
    levels: list[int] = []  # the latest line of each block that is still open
    for number in reversed(code):
        if not levels or indent(code[number]) < indent(code[levels[-1]]):
            levels.append(number)
    nearest = min(levels, key=lambda number: abs(indent(code[number]) - indent(line)))
    return f"The indent is out: this line should be level with line {nearest}.{tabs}"


def _near_name(error: BaseException) -> str:
    match error:
        case AttributeError(name=str(name)):
            names = dir(error.obj)
        case NameError(name=str(name)):
            *_, (frame, _) = traceback.walk_tb(error.__traceback__)
            if hasattr(frame.f_locals.get("self"), name):
                return f". Did you mean self.{name}?"
            names = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
        case _:
            return ""
    near = get_close_matches(name, [it for it in names if not it.startswith("__")], 1, 0.7)
    return f". Did you mean {near[0]}?" if near else ""
