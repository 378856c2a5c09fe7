"""Marking a class in the lab. The worker has put the teacher's files in a folder."""

import builtins
import os
import random
import sys
from pathlib import Path
from typing import Any

from blackjack.marking.files import HANDED_IN, python_files
from blackjack.marking.marks import Assignment, Games, Mark, Strategies, as_csv, mark_file
from blackjack.notation.rules import read_rules
from web.lab.markup import el
from web.lab.output import Post, printing
from web.lab.report import Answer
from web.lab.strategy_course import solved

FOLDER = "/class"


def _assignment(request: dict[str, Any], post: Post) -> Assignment:
    if request["course"] == "build":
        return Games()
    return Strategies(solved(read_rules(request["rules"]), post))


def list_files(request: dict[str, Any], post: Post) -> Answer:
    """The `names` to mark, as the command would find them in what was `chosen`."""
    _assignment(request, post)
    paths = [
        path
        for name in sorted(request["chosen"], key=str.casefold)
        for path in python_files(f"{FOLDER}/{name}")
        or [f"{FOLDER}/{name}"] * _is_meant(name, request["chosen"])
    ]
    return {"names": [os.path.relpath(path, FOLDER) for path in paths]}


def _is_meant(name: str, chosen: list[str]) -> bool:
    """Whether a choice is to be marked. Among programs, any other file is their data."""
    is_data = any(it.lower().endswith(".py") for it in chosen)
    return name.lower().endswith(HANDED_IN) or not is_data


def mark(request: dict[str, Any], post: Post) -> Answer:
    """It asks for a `restart` if the file has changed something that the next would use."""
    assignment, name = _assignment(request, post), request["name"]
    post("status", request["status"])
    before = _shared_names()
    with printing(post) as output:
        output.is_muted = True
        found = mark_file(assignment, Path(FOLDER, name), lambda known: post("known", known))
    return {"mark": {"file": name} | found, "restart": _shared_names() != before}


def _shared_names() -> list[dict[str, int]]:
    ours = [it for name, it in sys.modules.items() if name.split(".")[0] == "blackjack"]
    classes = [it for module in ours for it in vars(module).values() if isinstance(it, type)]
    return [
        {name: id(value) for name, value in vars(owner).items() if not name.startswith("__")}
        for owner in (builtins, random, *ours, *classes)
    ]


def table(request: dict[str, Any], post: Post) -> Answer:
    """The `marks` so far, `shown` and as `csv`. One that was cut short has only a `cause`."""
    assignment = _assignment(request, post)
    marks: list[Mark] = [
        {"file": it["file"]} | assignment.cut_short(it["known"], it["cause"])
        if "cause" in it
        else it
        for it in request["marks"]
    ]
    header, *rows = assignment.table(marks)
    drawn = el(
        "table",
        el("caption", assignment.heading, class_="quiet"),
        el("thead", el("tr", *(el("th", name, scope="col") for name in header))),
        el("tbody", *(el("tr", *(el("td", cell) for cell in row)) for row in rows)),
        id="lab-marks",
    )
    download = el("p", el("button", "Download CSV", data_csv=""))
    return {"shown": [download, drawn], "csv": as_csv(assignment.columns(marks))}
