"""Marking a class in the terminal. Each file runs in a process of its own, one for each core."""

import glob
import io
import json
import os
import pickle
import sys
import time
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from blackjack.errors import BlackjackError, quoted
from blackjack.marking.gradebook import as_csv, one_line
from blackjack.marking.marks import Assignment, Mark
from blackjack.marking.submissions import HANDED_IN, find_submissions
from blackjack.terminal.marking_process import MarkingProcess

# Windows delivers Ctrl-C during a sleep, but not during a wait for a process or a lock.
_POLL_SECONDS = 0.02


class MarkingOptions(NamedTuple):
    paths: Sequence[str]  # files, folders or patterns
    seconds: float  # the time limit for each file
    format: str  # "table", "json" or "csv"
    output: str | None  # a file to write in place of standard output


def mark_class(assignment: Assignment, options: MarkingOptions) -> int:
    """Print or save the marks, and return the exit code."""
    paths = [path for pattern in options.paths for path in _expand(pattern)]
    files = find_submissions(paths, assignment.provided_modules)
    if options.output is not None:
        _check_output(options.output)
    marks = _mark_files(assignment, files, options.seconds)

    text = _report(assignment, marks, options.format)
    newline = "" if options.format == "csv" else None  # Windows would double CSV's own line ends
    if options.output is not None:
        Path(options.output).write_text(text, "utf-8", errors="replace", newline=newline)
    else:
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            # Windows would choose a code page that lacks most alphabets.
            sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline=newline)
        print(text, end="")

    if len(marks) < len(files):
        print(f"Stopped, with {len(marks)} of {len(files)} files marked.", file=sys.stderr)
        return 130
    return 0 if all(map(assignment.is_success, marks)) else 2


def _expand(pattern: str) -> list[str]:
    """On Windows, the shell leaves `*.py` for the program to expand."""
    if os.path.exists(pattern):
        return [pattern]
    with_literal_brackets = pattern.replace("[", "[[]")  # as in "Class [7B]/*.py"
    return sorted(glob.glob(with_literal_brackets) or glob.glob(pattern)) or [pattern]


def _check_output(name: str) -> None:
    """Fail before the marking, which may take minutes, and never overwrite a student's work."""
    if name.lower().endswith(HANDED_IN):
        raise BlackjackError(
            f"--output names the file for the marks, such as marks.csv, not {quoted(name)}."
        )
    with open(name, "a"):
        pass


def _mark_files(assignment: Assignment, files: list[str], seconds: float) -> list[Mark]:
    """The results in the order of `files`. After Ctrl-C, only those that were finished."""
    waiting = deque(range(len(files)))
    running: dict[int, MarkingProcess] = {}
    marks: dict[int, Mark] = {}
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        assignment_file = Path(scratch, "assignment")
        assignment_file.write_bytes(pickle.dumps(assignment))
        try:
            while waiting or running:
                while waiting and len(running) < _cores():
                    index = waiting.popleft()
                    folder = Path(mkdtemp(dir=scratch))
                    running[index] = MarkingProcess(assignment_file, files[index], seconds, folder)
                time.sleep(_POLL_SECONDS)
                for index in [index for index in running if running[index].is_due]:
                    marks[index] = {"file": files[index]} | running[index].result(assignment)
                    del running[index]
                    name = one_line(files[index])
                    print(f"Marked {len(marks)} of {len(files)}: {name}", file=sys.stderr)
        except KeyboardInterrupt:
            pass
        finally:
            for process in running.values():
                process.end()
    return [marks[index] for index in sorted(marks)]


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _report(assignment: Assignment, marks: list[Mark], format_name: str) -> str:
    if format_name == "json":
        return json.dumps(marks) + "\n"
    if format_name == "csv":
        return as_csv(assignment.gradebook(marks))
    return "\n".join([assignment.heading, "", *_aligned(assignment.table(marks))]) + "\n"


def _aligned(rows: list[list[str]]) -> list[str]:
    """Names are aligned to the left and figures to the right. The last column is a sentence."""
    rows = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for name, *figures, sentence in rows:
        cells = [name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), sentence]
        lines.append("  ".join(cells).rstrip())
    return lines
