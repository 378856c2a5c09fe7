"""What the worker calls. A job takes a request and a way to post news, and gives plain data."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from blackjack.errors import RulesError
from blackjack.marking.files import SourceError, read_source
from blackjack.marking.game_cases import rounds
from blackjack.marking.program import Fault
from blackjack.notation.rules import read_rules
from web.lab import build_course, classroom, report, strategy_course
from web.lab.output import Post


def prepare(course: str, rules: str) -> Iterator[object]:
    """Work ahead in steps while the student reads. A run takes over from where this has got to."""
    if course == "build":
        yield len(rounds())  # the cases
        return
    with suppress(RulesError):  # a run will say what is wrong
        yield from strategy_course.hand_table(read_rules(rules)).solve()


def answer(job: str, request: str, send: Callable[[str, str], object]) -> str:
    """The request, the news and the answer are all JSON."""

    def post(kind: str, value: object) -> None:
        send(kind, json.dumps(value))

    try:
        return json.dumps(_JOBS[job](json.loads(request), post))
    except RulesError as error:
        return json.dumps(report.of_fault(Fault(f"The rules cannot be used. {error}"), ""))


def _open(request: dict[str, Any], post: Post) -> report.Answer:
    try:
        return {"code": read_source(bytes(request["bytes"]))}
    except SourceError as error:
        return {"error": str(error)}


_JOBS = {
    "open": _open,
    "strategy": strategy_course.run,
    "build": build_course.run,
    "play": build_course.play,
    "list": classroom.list_files,
    "mark": classroom.mark,
    "table": classroom.table,
}
