"""Python runs this first in the browser. It keeps unused modules out of start-up.

Pyodide and PyScript import many modules that the game never uses. The build leaves those out, and
this file replaces each with a stub so that its import still succeeds.
"""

import gc
import marshal
import os
import sys
from collections import UserString
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from zipimport import zipimporter

# Not shipped: they are for networks, processes, files, packages and unused parts of PyScript.
LEFT_OUT = {
    *("asyncio.base_events", "asyncio.base_subprocess", "asyncio.selector_events"),
    *("asyncio.sslproto", "asyncio.streams", "asyncio.subprocess", "asyncio.trsock"),
    *("asyncio.graph", "asyncio.staggered", "asyncio.taskgroups", "asyncio.threads"),
    *("asyncio.locks", "asyncio.mixins", "asyncio.queues", "asyncio.timeouts", "asyncio.log"),
    *("concurrent", "concurrent.futures", "selectors", "signal", "socket", "ssl", "_ssl"),
    *("bz2", "compression", "ipaddress", "lzma", "shutil", "tempfile", "zipfile"),
    *("locale", "logging", "subprocess", "pyodide._package_loader", "pyodide.common"),
    *("pyscript.display", "pyscript.fetch", "pyscript.storage", "pyscript.websocket"),
    "pyscript.workers",
}
# The few names in those modules that start-up does use.
USED = {
    "logging.DEBUG": 10,
    "pyodide._package_loader.DSO_DIR": UserString("/usr/lib"),  # JavaScript calls its __str__
    "pyodide._package_loader.SITE_PACKAGES": UserString("/lib/site-packages"),
    "pyodide._package_loader.init_loaded_packages": lambda: None,
}

_ZIP_HEADER = 30  # the bytes before each file's name in a zip
_PYC_HEADER = 16  # the bytes before the code in a .pyc file
_open_archives: dict[str, int] = {}  # file descriptors, by path


class StubImporter:
    """Imports a module that is left out. Its names can be imported and subclassed, not called."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in LEFT_OUT:
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Returning None asks Python to create an ordinary module."""

    def exec_module(self, module: ModuleType) -> None:
        def refuse(*_: object, **__: object) -> None:
            raise ModuleNotFoundError(f"{module.__name__} is left out: see sitecustomize.py")

        def stub(name: str) -> object:
            if name.startswith("__"):
                raise AttributeError(name)
            full_name = f"{module.__name__}.{name}"
            if full_name in USED:
                return USED[full_name]
            return type(name, (), {"__new__": refuse})  # a class that cannot be instantiated

        vars(module).update(__all__=(), __getattr__=stub)


class QuickImporter(zipimporter):
    """Imports uncompressed bytecode from a zip. Python's own importer opens it twice a module."""

    def get_filename(self, fullname: str) -> str:
        return f"{self.archive}/{self._path_of(fullname)}"

    def get_code(self, fullname: str) -> CodeType:
        path = self._path_of(fullname)
        entry = self._get_files()[path]  # type: ignore[attr-defined]
        size = entry[2]
        header_offset = entry[4]
        if self.archive not in _open_archives:
            _open_archives[self.archive] = os.open(self.archive, os.O_RDONLY)
        start = header_offset + _ZIP_HEADER + len(path)
        data = os.pread(_open_archives[self.archive], size, start)
        code: CodeType = marshal.loads(data[_PYC_HEADER:])
        return code

    def _path_of(self, fullname: str) -> str:
        path = fullname.replace(".", "/")
        return f"{path}/__init__.pyc" if self.is_package(fullname) else f"{path}.pyc"


if __name__ == "sitecustomize":  # the build imports this file too, for its lists
    gc.disable()  # start-up makes little garbage, and web/start_up.py enables it again
    sys.path_hooks.insert(0, QuickImporter)
    sys.path_importer_cache.clear()
    sys.meta_path.append(StubImporter())
