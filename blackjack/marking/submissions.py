"""Finding what each student handed in, so that every student gets exactly one row."""

import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from blackjack.marking.source import DOCUMENTS, MOST_BYTES, SourceError, read_file

# Notepad adds the .txt. Zip files and notebooks cannot be marked, and get a row that says so.
HANDED_IN = (".py", ".py.txt", ".zip", ".ipynb")
# Notes, receipts from a learning platform, saved marks, and Windows' desktop.ini and Thumbs.db.
_NOT_WORK = (".txt", ".md", ".csv", ".xlsx", ".json", ".ini", ".db")
_LEFT_BY_TOOLS = ("__MACOSX", "__pycache__", "site-packages", "node_modules")

_DEFINITION = re.compile(r"^(def|class) +\w+.*:", re.MULTILINE)
# Imports are found in the text, not in a syntax tree, because a file may have a syntax error.
_IMPORT = re.compile(
    r"(?:^|[;:])[ \t]*(?:from[ \t]+(?P<package>[\w.]+)[ \t]+)?"
    r"import[ \t]*(?P<names>\([^)]*\)|[^\n#;]*)",
    re.MULTILINE,
)


def find_submissions(paths: Iterable[str], reserved: Iterable[str] = ()) -> list[str]:
    """The paths that get a row, given the files and folders that a teacher named.

    A module that a program imports is part of that program, and so is a data file or a folder that
    it names. `reserved` are module names that never refer to a student's file.
    """
    found: list[str] = []
    for path in paths:
        found += _search_folder(path) or [path]
    programs = [_absolute(path) for path in found if _is_program(Path(path))]
    modules = {program: _modules(program, reserved) for program in programs}

    absorbed: set[Path] = set()
    # The largest program goes first. Of two files that import each other, one then keeps its row.
    for program in sorted(modules, key=lambda it: len(modules[it]), reverse=True):
        if program not in absorbed:
            absorbed.update(modules[program][1:])
            for file in _files_named(modules[program]):
                # print("Blackjack") names Blackjack.docx, but that is a classmate's work.
                is_work = file in modules or file.name.lower().endswith(HANDED_IN + DOCUMENTS)
                if not is_work:
                    absorbed.update((file, file.parent))
    return [path for path in found if _absolute(path) not in absorbed]


def files_in(folder: str) -> Iterator[str]:
    """Every file at any depth, except what an operating system, an editor or pip has left there."""
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not _is_ignored(Path(parent, name))]
        for name in files:
            if not name.startswith("."):
                yield os.path.join(parent, name)


def copy_program(program: Path, folder: Path) -> Path:
    """Copy a program into an empty folder, so that it can spoil nobody's work. Return the copy."""
    modules = _modules(program, reserved=())
    for file in modules + _files_named(modules):
        with suppress(OSError):  # the program will report a file that is missing
            if file.stat().st_size <= MOST_BYTES:
                copy = folder / file.relative_to(program.parent)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
    return folder / program.name


def _search_folder(folder: str) -> list[str]:
    """What was handed in at any depth, in order of name.

    Anything else at the level of the students may be all that one of them handed in, so it is
    listed too.
    """
    found = [file for file in files_in(folder) if _is_handed_in(Path(file))]
    if not found:
        return []
    for inner in _level_of_students(folder):
        is_listed = any(file == inner or file.startswith(inner + os.sep) for file in found)
        if not is_listed and _may_be_work(Path(inner)):
            found.append(inner)
    return sorted(found, key=lambda path: (Path(path.casefold()).parts, path))


def _level_of_students(folder: str) -> list[str]:
    """The paths in a folder. Unpacking a zip often wraps them in one more, which is looked into."""
    paths = [os.path.join(folder, name) for name in os.listdir(folder)]
    paths = [path for path in paths if not _is_ignored(Path(path))]
    if len(paths) == 1 and os.path.isdir(paths[0]):
        return _level_of_students(paths[0])
    return paths


def _may_be_work(path: Path) -> bool:
    if path.is_dir():
        return True
    return path.suffix.lower() not in _NOT_WORK and not _is_second_copy(path)


def _is_ignored(path: Path) -> bool:
    is_virtual_environment = os.path.exists(path / "pyvenv.cfg")
    return path.name.startswith(".") or path.name in _LEFT_BY_TOOLS or is_virtual_environment


def _is_handed_in(file: Path) -> bool:
    if file.suffix.lower() == ".py":
        return True
    if _is_second_copy(file):
        return False
    return file.name.lower().endswith(HANDED_IN) or _is_program(file)


def _is_second_copy(file: Path) -> bool:
    """Such as ada.zip beside the folder ada, or ada.ipynb or ada.py.txt beside ada.py."""
    originals = file.with_suffix(""), file.with_suffix(".py")
    return any(original != file and original.exists() for original in originals)


def _is_program(file: Path) -> bool:
    if file.suffix.lower() == ".txt":
        return bool(_DEFINITION.search(_text(file)))
    return file.suffix.lower() == ".py"


def _modules(program: Path, reserved: Iterable[str]) -> list[Path]:
    """The program's file, and every file under its folder that it imports, directly or not."""
    not_theirs = {*sys.stdlib_module_names, *reserved}
    found = [program]
    for file in found:  # the list grows as it is read
        for name in _imported_names(_text(file)):
            dots = len(name) - len(name.lstrip("."))
            path = name.lstrip(".").split(".")
            if not dots and path[0] in not_theirs:
                continue
            folder = program.parent
            if dots:  # a relative import starts from the package of the file that has it
                packages = file.relative_to(folder).parts[:-dots]
                folder = folder.joinpath(*packages)
            for part in path:
                for module in (folder / f"{part}.py", folder / part / "__init__.py"):
                    if os.path.isfile(module) and module not in found:
                        found.append(module)
                folder /= part
    return found


def _files_named(modules: list[Path]) -> list[Path]:
    """The files that a program's code names, beside it or one folder below.

    Naming such a folder counts as naming every file in it.
    """
    code = "\n".join(map(_text, modules))
    named = []
    for entry in modules[0].parent.glob("*"):
        for file in entry.glob("*") if os.path.isdir(entry) else [entry]:
            if (_is_named(entry, code) or _is_named(file, code)) and os.path.isfile(file):
                named.append(file)
    return named


def _is_named(path: Path, code: str) -> bool:
    """Whether the name, with or without its extension, is a whole part of a path in quotes.

    For example, `"data/scores.txt"` names both the folder data and the file scores.txt.
    """
    edge = r"""["'/\\]"""
    name = f"{re.escape(path.stem)}({re.escape(path.suffix)})?"
    return path.stem in code and re.search(edge + name + edge, code) is not None


def _imported_names(text: str) -> Iterator[str]:
    """For `from src import cards`, that is `src.cards`, because `cards` may be a module."""
    for statement in _IMPORT.finditer(text):
        package = statement["package"] or ""
        if package and not package.endswith("."):
            package += "."
        for name in re.findall(r"(?:^|[(,])\s*([\w.*]+)", statement["names"]):
            yield package + name


def _text(file: Path) -> str:
    try:
        return read_file(file)
    except SourceError:
        return ""


def _absolute(path: str) -> Path:
    return Path(os.path.abspath(path))
