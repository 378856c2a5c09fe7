"""Packs the libraries and the game as zips of bytecode. Runs in the build, in Pyodide."""

import io
import marshal
import sys
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from web.tools.needs import PROJECT, module_at, module_files, page_modules

# The header of a .pyc file. The flag 1 tells Python never to check it against the source.
_HEADER = MAGIC_NUMBER + b"\1" + bytes(11)
# What the lab imports and the build does not. Leaving one out only makes the lab start slower.
_FOR_THE_LAB = ("dataclasses", "datetime", "hashlib", "random", "secrets")


def library(modules: Iterable[str]) -> bytes:
    """The game's standard library: only these modules, as bytecode."""
    wanted = set(modules)
    sources = {path: source for path, source in _stock().items() if module_at(path) in wanted}
    sources["sitecustomize.py"] = (PROJECT / "web/boot/patches/sitecustomize.py").read_bytes()
    return _zip(_compiled(sources))


def game(solved: str) -> bytes:
    """The page's own modules as bytecode. `solved` is the source of the solved charts."""
    sources = _sources(page_modules())
    sources["web/solved.py"] = solved.encode()
    return _zip(_compiled(sources))


def quick_library() -> bytes:
    """For the build's own Python: the whole library, and the bytecode of what it has loaded."""
    stock = _stock()
    loaded = {path: source for path, source in stock.items() if module_at(path) in sys.modules}
    return _zip(stock | _compiled(loaded))


def lab_library() -> bytes:
    """The whole library, with what every start loads as bytecode in place of its source."""
    for name in _FOR_THE_LAB:
        import_module(name)
    files = {}
    for path, source in _stock().items():
        if module_at(path) in sys.modules:
            files[path + "c"] = _compile(path, source, docstrings=True)
        else:
            files[path] = source
    return _zip(files, ZIP_DEFLATED)


def _stock() -> dict[str, bytes]:
    """The sources of Pyodide's whole standard library, by path."""
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        return {path: stock.read(path) for path in stock.namelist() if path.endswith(".py")}


def _sources(modules: Iterable[str]) -> dict[str, bytes]:
    files = module_files()
    paths = [files[module] for module in modules if module in files]
    return {path.relative_to(PROJECT).as_posix(): path.read_bytes() for path in paths}


def _compiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    # Pyodide reads its own docstrings, and a dataclass without one generates it, which is slow.
    keep_docstrings = ("pyodide/", "_pyodide/", "blackjack/")
    return {
        path + "c": _compile(path, source, docstrings=path.startswith(keep_docstrings))
        for path, source in sources.items()
    }


@cache
def _compile(path: str, source: bytes, docstrings: bool) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    return _HEADER + marshal.dumps(code)


def _zip(files: dict[str, bytes], compression: int = ZIP_STORED) -> bytes:
    """A zip. The game's are not compressed, as the build gzips each whole."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as packed:
        for path, data in sorted(files.items()):
            packed.writestr(ZipInfo(path), data, compression, compresslevel=9)
    return archive.getvalue()
