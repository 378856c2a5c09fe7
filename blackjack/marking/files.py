"""Students' files: finding them in a folder, and reading them as Python does."""

import os
import shutil
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from importlib.util import decode_source
from pathlib import Path
from tempfile import TemporaryDirectory

from blackjack.errors import BlackjackError

MOST_BYTES = 500_000
HANDED_IN = (".py", ".py.txt", ".zip")  # Notepad adds the .txt


class SourceError(BlackjackError, ValueError):
    """A file that is not Python text."""


def python_files(folder: str) -> list[str]:
    """At any depth, in order of name, without what a Mac, an editor or pip has left among them.

    A zip that is not unpacked is listed too, so that no student goes missing unseen.
    """
    found = []
    for parent, folders, files in os.walk(folder):
        if "pyvenv.cfg" in files:
            folders.clear()
        folders[:] = [it for it in folders if not it.startswith((".", "__MACOSX", "site-packages"))]
        for name in files:
            is_a_copy = os.path.splitext(name)[0] in (*folders, *files)
            endings = (".py",) if is_a_copy else HANDED_IN
            if name.lower().endswith(endings) and not name.startswith("."):
                found.append(os.path.join(parent, name))
    return sorted(found, key=lambda path: (Path(path.casefold()).parts, path))


def read_file(file: Path) -> str:
    if file.is_dir():
        raise SourceError("This folder has no .py file. If it holds zips, unpack them first.")
    if file.suffix.lower() == ".zip":
        raise SourceError("This is a zip. Unpack it, and mark the folder that comes out.")
    try:
        with file.open("rb") as opened:
            return read_source(opened.read(MOST_BYTES + 1))
    except OSError as error:
        raise SourceError(f"The file cannot be read: {error.strerror}.") from None


def read_source(data: bytes) -> str:
    """The text, with plain line ends."""
    if len(data) > MOST_BYTES:
        raise SourceError(f"The file is too big: over {MOST_BYTES // 1000} KB.")
    with suppress(SyntaxError, UnicodeError, LookupError):
        text = decode_source(data)
        if "\0" not in text and not text.startswith(("{\\rtf", "%PDF")):
            return text
    raise SourceError("Python cannot read this file. Save it as plain text in UTF-8.")


@contextmanager
def working_folder(file: Path, source: str) -> Iterator[None]:
    """A new one, with copies of the data that the code names, so that it spoils nobody's work."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        for path in (*file.parent.glob("*"), *file.parent.glob("*/*")):
            if path.suffix != ".py" and path.stem in source:
                with suppress(OSError):  # the code will say that it is missing
                    if path.is_file() and path.stat().st_size <= MOST_BYTES:
                        copy = path.relative_to(file.parent)
                        copy.parent.mkdir(exist_ok=True)
                        shutil.copyfile(path, copy)
        yield
