"""Marks as CSV that a spreadsheet opens safely."""

from collections.abc import Iterable

Value = str | int | float | None

# A spreadsheet reads a cell that starts with one of these as a formula, even if it is full-width.
_FORMULA_SIGNS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")
_BYTE_ORDER_MARK = "\ufeff"  # tells Excel that the file is UTF-8


def as_csv(rows: Iterable[Iterable[Value]]) -> str:
    """The text of a CSV file, to be saved as UTF-8."""
    lines = [",".join(map(_written, row)) + "\r\n" for row in rows]
    return _BYTE_ORDER_MARK + "".join(lines)


def _written(cell: Value) -> str:
    """All text is quoted, because some spreadsheets also split a line at semicolons.

    The `csv` module cannot do that and also leave a number of fixed decimals unquoted.
    """
    if cell is None:
        return ""
    if isinstance(cell, float):
        return f"{cell:z.10f}"
    if isinstance(cell, int):
        return str(cell)
    text = one_line(cell)
    if text.lstrip().startswith(_FORMULA_SIGNS):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"'


def one_line(text: str) -> str:
    """A student's text, with a space for each character that could break a table or a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
