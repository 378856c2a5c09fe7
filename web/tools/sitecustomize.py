"""Python runs this first in the browser. It keeps unused work out of start-up.

Pyodide and PyScript import some modules at once that they use only for errors or for `display`.
Each still ships, and loads as soon as anything is taken from it.
"""

import gc
import sys


def defer(name: str) -> None:
    """Let `import name` succeed now, and load the module when it is first used."""
    stand_in = type(sys)(name)

    def load(attribute: str) -> object:
        if attribute in ("__file__", "__wrapped__"):  # only someone going through sys.modules
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    vars(stand_in)["__getattr__"] = load
    sys.modules[name] = stand_in


gc.disable()  # nearly everything made during start-up is kept; main.py turns it on again
for unused in ("_colorize", "base64", "html", "locale"):
    defer(unused)
