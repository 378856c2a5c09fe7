"""A dry run of the page's imports.

The build runs it on the whole library, to see which modules get loaded, and again on the library
that it has cut down to those modules.
"""

import gettext
import json
import pathlib
import traceback
import warnings
from collections.abc import Iterable

Import = tuple[str, str]  # a module and a name from it, or "" for the module alone


def dry_run(imports: Iterable[Import]) -> None:
    for module, name in imports:
        # These are what `from module import name` and `import module` do.
        if name:
            getattr(__import__(module, fromlist=[name]), name)
        else:
            __import__(module)
    _late_imports()


def _late_imports() -> None:
    """The library imports some modules only to decode, read a catalogue, warn or report."""
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
        json.loads("[]".encode(encoding))
    for encoding in ("utf-32-le", "utf-32-be", "ascii", "latin-1", "cp437"):
        "".encode(encoding).decode(encoding)
    gettext.c2py("n > 1")(2)
    pathlib.Path(".").exists()  # PyScript writes its source to files
    warnings.formatwarning("dry-run", UserWarning, __file__, 1)
    try:  # a misspelt name makes the traceback load the modules that suggest a correction
        json.load_z("é")  # type: ignore[attr-defined]
    except AttributeError:
        traceback.format_exc()
