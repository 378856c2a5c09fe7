"""Works out which modules the page needs, from the imports in the source. Runs in the build."""

import ast
import sys
from collections.abc import Iterator
from functools import cache
from importlib.machinery import FrozenImporter
from pathlib import Path

from web.boot.patches.sitecustomize import LEFT_OUT
from web.tools.dry_run import Import, dry_run

PROJECT = Path(__file__).parents[2]
FROM_THE_BROWSER = {"js", "polyscript", "_pyscript", "jsffi"}
NEED_A_BROWSER = {"web", "pyscript"}
GENERATED = "web.solved"  # the build writes it


@cache
def module_files() -> dict[str, Path]:
    """The file of each module of the project and of PyScript."""
    files = {}
    for package in ("blackjack", *NEED_A_BROWSER):
        for path in PROJECT.glob(f"{package}/**/*.py"):
            files[module_at(path.relative_to(PROJECT).as_posix())] = path
    return files


def module_at(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@cache
def page_imports() -> frozenset[Import]:
    """Every import that can be reached from main.py, however deep in a function."""
    todo = list(_imports_in("web.main"))
    found: set[Import] = set()
    while todo:
        module, name = todo.pop()
        if (module, name) in found or _top(module) in FROM_THE_BROWSER or _is_left_out(module):
            continue
        found.add((module, name))
        todo += _follows_from(module, name)
    return frozenset(found)


def page_modules() -> set[str]:
    return {module for module, _ in page_imports()} - {GENERATED}


def dry_run_imports() -> list[Import]:
    return sorted(each for each in page_imports() if _top(each[0]) not in NEED_A_BROWSER)


def library_modules() -> list[str]:
    """Load all that the page can load, and list what that took. A missing module raises."""
    module_files.cache_clear()  # under `npm run dev`, the files have changed since the last call
    page_imports.cache_clear()
    for module in ("web.main", *page_modules()):
        _check(module)
    dry_run(dry_run_imports())
    loaded = {*page_modules(), *sys.modules}
    return sorted(module for module in loaded if _belongs_in_library(module))


def _check(module: str) -> None:
    """Raise an error if the module is missing, or imports one that the page leaves out."""
    if _top(module) in NEED_A_BROWSER and module not in module_files():
        raise ModuleNotFoundError(f"The page imports {module}, which does not exist.")
    if _top(module) == "pyscript":
        return  # it does import modules that are left out, and gets stubs for them
    for imported, _ in _imports_in(module):
        if _is_left_out(imported):
            raise ModuleNotFoundError(
                f"{module} imports {imported}, which web/boot/patches/sitecustomize.py leaves out."
            )


def _follows_from(module: str, name: str) -> Iterator[Import]:
    """The other imports that this one causes."""
    if not name:
        package, _, _ = module.rpartition(".")
        if package:
            yield package, ""
        yield from _imports_in(module)
        return
    yield module, ""
    if f"{module}.{name}" in module_files():
        yield f"{module}.{name}", ""


def _imports_in(module: str) -> list[Import]:
    path = module_files().get(module)
    return _imports_in_source(path.read_bytes(), path) if path else []


@cache
def _imports_in_source(source: bytes, path: Path) -> list[Import]:
    todo: list[ast.AST] = [ast.parse(source, path)]
    found: list[Import] = []
    while todo:
        match node := todo.pop():
            case ast.Import(names):
                found += [(alias.name, "") for alias in names]
            case ast.ImportFrom(str(module), names, level=0):
                found += [(module, alias.name) for alias in names]
            case ast.ImportFrom():
                raise ImportError(f"The build cannot follow a relative import: {ast.unparse(node)}")
            case ast.If(ast.Name("TYPE_CHECKING")):
                todo += node.orelse
            case ast.expr():
                pass  # an expression cannot contain an import
            case _:
                todo += ast.iter_child_nodes(node)
    return found


def _belongs_in_library(module: str) -> bool:
    loaded_as = getattr(sys.modules.get(module), "__spec__", None)
    is_frozen = FrozenImporter.find_spec(module) or (loaded_as and loaded_as.origin == "frozen")
    return not (is_frozen or _is_left_out(module) or _top(module) in ("blackjack", *NEED_A_BROWSER))


def _is_left_out(module: str) -> bool:
    return module in LEFT_OUT or _top(module) in LEFT_OUT


def _top(module: str) -> str:
    return module.partition(".")[0]
