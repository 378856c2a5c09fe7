"""Marking a class in the lab. The worker has mounted the teacher's files at `FOLDER`."""

import os
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from blackjack.marking.gradebook import as_csv
from blackjack.marking.marks import Assignment, GameAssignment, StrategyAssignment, mark_file
from blackjack.marking.submissions import files_in, find_submissions
from blackjack.notation.rules import read_rules
from web.lab.markup import el
from web.lab.reply import Post, Reply
from web.lab.strategy_course import hand_table

FOLDER = "/class"


@cache
def assignment_for(course: str, rules: str) -> Assignment:
    if course == "build":
        return GameAssignment(read_rules(rules))
    return StrategyAssignment(hand_table(read_rules(rules)))


def select_files(request: dict[str, Any], post: Post) -> Reply:
    """The `paths` that marking may need, which leaves out a virtual environment, for example."""
    paths: list[str] = []
    for chosen in _chosen():
        paths += files_in(chosen) if os.path.isdir(chosen) else [chosen]
    return {"paths": [os.path.relpath(path, FOLDER) for path in paths]}


def list_rows(request: dict[str, Any], post: Post) -> Reply:
    """The `paths` that get a row, as the command would find them."""
    assignment = assignment_for(request["course"], request["rules"])
    paths = find_submissions(_chosen(), assignment.provided_modules)
    return {"paths": [os.path.relpath(path, FOLDER) for path in paths]}


def _chosen() -> list[str]:
    return [os.path.join(FOLDER, name) for name in sorted(os.listdir(FOLDER), key=str.casefold)]


def mark(request: dict[str, Any], post: Post) -> Reply:
    """The `mark` of the file at `path`. What is known so far is posted as `progress`."""
    assignment, path = assignment_for(request["course"], request["rules"]), request["path"]
    found = mark_file(
        assignment, Path(FOLDER, path), Path(mkdtemp()), lambda it: post("progress", it)
    )
    return {"mark": {"file": path} | found}


def table(request: dict[str, Any], post: Post) -> Reply:
    """The `marks` so far, as markup and as `csv`.

    A file that was stopped has `cause` and `progress` in place of its result.
    """
    assignment = assignment_for(request["course"], request["rules"])
    marks = []
    for each in request["marks"]:
        if "cause" in each:
            each = {"file": each["file"]} | assignment.mark_unfinished(
                each["progress"], each["cause"]
            )
        marks.append(each)
    header, *rows = assignment.table(marks)
    drawn = el(
        "table",
        el("caption", assignment.heading, class_="quiet"),
        el("thead", el("tr", *(el("th", name, scope="col") for name in header))),
        el("tbody", *(el("tr", *(el("td", cell) for cell in row)) for row in rows)),
        id="lab-marks",
    )
    download = el("p", el("button", "Download CSV", data_csv=""))
    return {"shown": [download, drawn], "csv": as_csv(assignment.gradebook(marks))}
