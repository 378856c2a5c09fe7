"""The code in the editor, as a file."""

from pathlib import Path
from typing import Any

from blackjack.marking.source import SourceError, read_source
from web.lab.reply import Post, Reply


def written(name: str, code: str) -> Path:
    """Write the code to the working folder, so that a program's `__file__` is a real file."""
    path = Path(name).absolute()
    path.write_text(code, "utf-8", errors="replace")
    return path


def decode(request: dict[str, Any], post: Post) -> Reply:
    """For Open: the `code` in a file's `bytes`, read as Python would read it, or an `error`."""
    try:
        return {"code": read_source(bytes(request["bytes"]))}
    except SourceError as error:
        return {"error": str(error)}
