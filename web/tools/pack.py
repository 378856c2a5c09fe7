"""Packs the library and the game as zips of bytecode. Runs in the build, in Pyodide."""

import io
import marshal
import sys
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from web.tools.needs import PROJECT, reachable, source_of


def library(modules: Iterable[str]) -> bytes:
    wanted = set(modules)
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        return _zip(
            # Pyodide's own modules read their docstrings.
            (path, _compile(path, stock.read(path), docstrings="pyodide" in path))
            for path in stock.namelist()
            if path.endswith(".py") and _module(path) in wanted
        )


def game() -> bytes:
    from blackjack.chart import chart
    from blackjack.rules import RULE_SETS

    sources = {
        path.relative_to(PROJECT).as_posix(): path.read_bytes()
        for path in filter(None, map(source_of, reachable()))
    }
    charts = {name: chart(rules) for name, rules in RULE_SETS.items()}
    sources["web/solved.py"] = f"CHARTS = {charts!r}".encode()
    return _zip((path, _compile(path, source)) for path, source in sources.items())


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compile(path: str, source: bytes, docstrings: bool = False) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _zip(files: Iterable[tuple[str, bytes]]) -> bytes:
    archive = io.BytesIO()
    with ZipFile(archive, "w") as packed:
        for path, data in sorted(files):
            packed.writestr(ZipInfo(path + "c"), data, ZIP_DEFLATED, compresslevel=9)
    return archive.getvalue()
