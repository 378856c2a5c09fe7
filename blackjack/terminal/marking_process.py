"""A process that marks one file: how the command starts and ends it, and what runs inside it.

The two sides share a temporary folder. The process writes its progress and then its result there as
JSON, because its standard output belongs to the student's code.
"""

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
from time import monotonic
from typing import NoReturn

from blackjack.marking.marks import Assignment, Mark, mark_file

_MOST_MEMORY = 2 * 1024**3
_GRACE_SECONDS = 5
# The process must import this very copy of the package, whether or not it is installed.
_START = (
    "import sys; sys.path.insert(0, sys.argv.pop(1)); import blackjack; del sys.path[0]\n"
    "from blackjack.terminal.marking_process import main; main(*sys.argv[1:])"
)


class MarkingProcess:
    """`assignment_file` holds the pickled assignment, and `folder` is new and empty."""

    def __init__(self, assignment_file: Path, file: str, seconds: float, folder: Path) -> None:
        self._folder = folder
        self._seconds = seconds
        self._deadline = monotonic() + seconds
        python = [sys.executable, "-P", "-B", "-X", "utf8", "-c", _START]
        package_parent = Path(__file__).parents[2]
        arguments = [package_parent, assignment_file, os.path.abspath(file), seconds, folder]
        self._process = subprocess.Popen(
            python + [str(argument) for argument in arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=os.environ | {"PYTHONHASHSEED": "0", "TMPDIR": str(folder)},
            # In a group of its own, it gets no Ctrl-C and can be ended along with its children.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    @property
    def is_due(self) -> bool:
        """Whether the process has ended or has used up its time."""
        return self._process.poll() is not None or monotonic() >= self._deadline

    def result(self, assignment: Assignment) -> Mark:
        """End the process, and return the file's result."""
        code = self._process.poll()
        self.end()
        if mark := self._read("mark"):
            return mark
        if code is None:
            cause = f"Stopped at the time limit of {self._seconds:g} s."
        else:
            cause = f"Python ended, with code {code}, before the file was marked."
        return assignment.mark_unfinished(self._read("progress"), cause)

    def end(self) -> None:
        _kill_process_tree(self._process.pid)
        self._process.wait()

    def _read(self, name: str) -> Mark:
        try:
            return dict(json.loads((self._folder / name).read_bytes()))
        except (OSError, ValueError):
            return {}


def main(assignment_file: str, file: str, seconds: str, folder: str) -> NoReturn:
    """What the process runs."""
    # End by ourselves a little after the time limit, in case the command has been killed.
    faulthandler.dump_traceback_later(float(seconds) + _GRACE_SECONDS, exit=True)
    _limit_memory()
    gc.set_threshold(50_000)  # the solved hands are all kept, so frequent collection is wasted

    def write(name: str, mark: Mark) -> None:
        Path(folder, name).write_text(json.dumps(mark), "ascii")

    assignment = pickle.loads(Path(assignment_file).read_bytes())
    work = Path(folder, "work")
    work.mkdir()
    write("mark", mark_file(assignment, Path(file), work, lambda it: write("progress", it)))
    _kill_process_tree(os.getpid())  # Windows can find a process's children only while it lives
    os._exit(0)


def _limit_memory() -> None:
    if sys.platform == "linux":  # other systems have no such limit, or do not enforce it
        import resource

        limits = (_MOST_MEMORY, *resource.getrlimit(resource.RLIMIT_AS))
        lowest = min(limit for limit in limits if limit != resource.RLIM_INFINITY)
        resource.setrlimit(resource.RLIMIT_AS, (lowest, lowest))


def _kill_process_tree(pid: int) -> None:
    """End a process that leads its own group, and every process that it has started."""
    if sys.platform == "win32":
        # Not `subprocess.run`, which is disabled in a process that has run a student's game.
        command = ["taskkill", "/F", "/T", "/PID", str(pid)]
        subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).wait()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
