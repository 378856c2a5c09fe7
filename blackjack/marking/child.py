"""Marks one file, in a process that the command starts for it."""

import faulthandler
import gc
import json
import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from blackjack.marking.marks import Mark, mark_file

_MOST_MEMORY = 2 << 30
_GRACE_SECONDS = 5


def main(assignment: str, file: str, seconds: str, folder: str) -> NoReturn:
    """Write JSON to `folder`: `known` as it goes, and then `mark`. What is printed goes nowhere."""
    # In case the command is killed before it can end this process.
    faulthandler.dump_traceback_later(float(seconds) + _GRACE_SECONDS, exit=True)
    if sys.platform == "linux":  # the others have no such limit, or do not keep it
        import resource

        limits = (_MOST_MEMORY, *resource.getrlimit(resource.RLIMIT_AS))
        most = min(limit for limit in limits if limit != resource.RLIM_INFINITY)
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
    gc.set_threshold(50_000)  # the solved hands are all kept, so collecting often is wasted

    def write(name: str, mark: Mark) -> None:
        Path(folder, name).write_text(json.dumps(mark), "ascii")

    task = pickle.loads(Path(assignment).read_bytes())
    write("mark", mark_file(task, Path(file), lambda known: write("known", known)))
    end_family(os.getpid())  # Windows finds a process's children only while it lives
    os._exit(0)


def end_family(pid: int) -> None:
    """End a process that leads its own group, and all that it has started."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
