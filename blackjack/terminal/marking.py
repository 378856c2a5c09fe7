"""Marking a class in the terminal: each file runs in a process of its own, one to a core."""

import glob
import io
import json
import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from threading import Event

from blackjack.marking.child import end_family
from blackjack.marking.files import python_files
from blackjack.marking.marks import Assignment, Mark, as_csv, one_line, time_is_up

# The child must find this very package, installed or not.
_CHILD = (
    "import sys; sys.path.insert(0, sys.argv.pop(1)); import blackjack; del sys.path[0]\n"
    "from blackjack.marking.child import main; main(*sys.argv[1:])"
)
_TICK = 0.05  # seconds


def mark_class(assignment: Assignment, names: Sequence[str], seconds: float, form: str) -> int:
    """Print the marks as a `table`, `json` or `csv`, and give the exit code."""
    files = [file for name in names for file in _files_named(name)]
    marks = _marks(assignment, files, seconds)
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        # Windows would choose a code page that lacks most alphabets, and double CSV's line ends.
        newline = "" if form == "csv" else None
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline=newline)
    if form == "json":
        print(json.dumps(marks))
    elif form == "csv":
        print(as_csv(assignment.columns(marks)), end="")
    else:
        print(assignment.heading, "", *_aligned(assignment.table(marks)), sep="\n")
    if len(marks) < len(files):
        print(f"Stopped, with {len(marks)} of {len(files)} files marked.", file=sys.stderr)
        return 130
    return 0 if all(map(assignment.is_good, marks)) else 2


def _files_named(name: str) -> list[str]:
    """On Windows the shell leaves `*.py` to the program, and brackets are part of a name."""
    paths = [name]
    if not os.path.exists(name):
        paths = sorted(glob.glob(name.replace("[", "[[]")) or glob.glob(name)) or paths
    return [file for path in paths for file in python_files(path) or [path]]


def _marks(assignment: Assignment, files: list[str], seconds: float) -> list[Mark]:
    """In the order given. After Ctrl-C, those that were finished."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    stop = Event()
    with TemporaryDirectory(ignore_cleanup_errors=True) as top, ThreadPoolExecutor(cores) as pool:
        pickled = Path(top, "assignment")
        pickled.write_bytes(pickle.dumps(assignment))

        def mark(file: str) -> Mark | None:
            folder = Path(mkdtemp(dir=top))
            cause = _run([pickled, os.path.abspath(file), seconds, folder], folder, seconds, stop)
            if done := _read(folder / "mark"):
                return {"file": file} | done
            if stop.is_set():
                return None
            return {"file": file} | assignment.cut_short(_read(folder / "known"), cause)

        jobs = {}
        try:
            for file in files:
                jobs[pool.submit(mark, file)] = file
            for number, job in enumerate(as_completed(jobs), 1):
                print(f"Marked {number} of {len(files)}: {one_line(jobs[job])}", file=sys.stderr)
        except KeyboardInterrupt:
            pass
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    return [done for job in jobs if not job.cancelled() and (done := job.result())]


def _run(given: list[object], folder: Path, seconds: float, stop: Event) -> str:
    """Run a child to its end, and say why it may have left no mark."""
    python = [sys.executable, "-P", "-B", "-X", "utf8", "-c", _CHILD, Path(__file__).parents[2]]
    with subprocess.Popen(
        [*map(str, python + given)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=folder,
        env=os.environ | {"PYTHONHASHSEED": "0", "TMPDIR": str(folder)},
        # A group of its own: Ctrl-C does not reach it, and it can be ended with its children.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    ) as child:
        for _ in range(round(seconds / _TICK)):
            if stop.wait(_TICK) or child.poll() is not None:
                break
        code = child.poll()
        end_family(child.pid)
    if code is None:
        return time_is_up(seconds)
    return f"Python ended, with code {code}, before the file was marked."


def _read(file: Path) -> Mark:
    try:
        return dict(json.loads(file.read_bytes()))
    except (OSError, ValueError):
        return {}


def _aligned(rows: list[list[str]]) -> list[str]:
    """Names to the left, figures to the right, and then each row's sentence."""
    rows = [[*map(one_line, row)] for row in rows]
    first, *widths, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([name.ljust(first), *map(str.rjust, figures, widths), sentence]).rstrip()
        for name, *figures, sentence in rows
    ]
