"""Works out which modules the page needs, from the imports in the source. Runs in the build."""

import ast
import json
import sys
import traceback
import warnings
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import FrozenImporter
from pathlib import Path

PROJECT = Path(__file__).parents[2]
FROM_THE_BROWSER = {"js", "polyscript", "_pyscript", "jsffi"}
# The library imports these only if it finds them, for networks and archives the game never uses.
OPTIONAL = {"ssl", "_ssl", "bz2", "lzma", "compression"}
GENERATED = "web.solved"


def source_of(module: str) -> Path | None:
    path = PROJECT.joinpath(*module.split("."))
    return next((p for p in (path / "__init__.py", path.with_suffix(".py")) if p.is_file()), None)


def reachable() -> set[str]:
    """Every module that the page's code names in an import, however deep in a function."""
    pages = (PROJECT / "web").rglob("*.py")
    names = (".".join(p.relative_to(PROJECT).with_suffix("").parts) for p in pages)
    todo = [name for name in names if not name.startswith("web.tools") and "__" not in name]
    found: set[str] = set()
    while todo:
        module = todo.pop()
        if module not in found and module.split(".")[0] not in FROM_THE_BROWSER:
            found.add(module)
            todo += [module.rpartition(".")[0] or module, *_imports(source_of(module))]
    return found - {GENERATED}


def _imports(source: Path | None) -> Iterator[str]:
    for node in ast.walk(ast.parse(source.read_text() if source else "")):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            inside = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from filter(source_of, inside)


def library_modules() -> list[str]:
    """Load all that the page can load, and list what that took. A missing module raises."""
    named = reachable()
    for module in sorted(named):
        if module.startswith("blackjack") or not source_of(module):
            getattr(import_module(module), "__all__", None)  # loads one that is deferred
    _rehearse_late_imports()
    return sorted(name for name in {*named, *sys.modules} if _must_ship(name))


def _must_ship(module: str) -> bool:
    built_in = FrozenImporter.find_spec(module) is not None
    return not built_in and module.split(".")[0] not in OPTIONAL


def _rehearse_late_imports() -> None:
    """The library imports some modules only when it first decodes, warns or reports an error."""
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
        json.loads("[]".encode(encoding))
    for encoding in ("utf-32-le", "utf-32-be", "ascii", "latin-1", "cp437"):
        "".encode(encoding).decode(encoding)
    warnings.formatwarning("rehearsal", UserWarning, __file__, 1)
    try:
        json.load_z("é")  # type: ignore[attr-defined]
    except AttributeError:
        traceback.format_exc()
