"""What the worker calls. Requests, news and replies all travel as JSON.

One Python runs `prepare`, and the page takes a snapshot of its memory. Every job then runs in a new
Python that starts from that snapshot, so it finds the slow work done and nothing else changed.
"""

import gc
import json
from collections.abc import Callable
from contextlib import suppress

from blackjack.errors import RulesError
from blackjack.marking.program import Fault
from blackjack.notation.rules import read_rules
from web.lab import build_course, classroom, editor_file, strategy_course
from web.lab.reply import fault_reply

Send = Callable[[str, str], object]

_JOBS = {
    "open": editor_file.decode,
    "strategy": strategy_course.run,
    "build": build_course.run,
    "play": build_course.play,
    "select": classroom.select_files,
    "list": classroom.list_rows,
    "mark": classroom.mark,
    "table": classroom.table,
}


def prepare(course: str, rules: str, send: Send) -> None:
    """Solve the game, or list the cases of the six steps. Both are cached."""
    gc.set_threshold(50_000)  # most of what is made is kept, so frequent collection is wasted
    with suppress(RulesError):  # a job will report what is wrong
        if course == "strategy":
            for share in strategy_course.hand_table(read_rules(rules)).solve():
                send("status", json.dumps(f"Working out best play for these rules: {share:.0%}"))
        classroom.assignment_for(course, rules)


def run_job(job: str, request: str, send: Send) -> str:
    def post(kind: str, value: object) -> None:
        send(kind, json.dumps(value))

    try:
        reply = _JOBS[job](json.loads(request), post)
    except RulesError as error:
        reply = fault_reply(Fault(f"The rules cannot be used. {error}"), "")
        del reply["passed"]  # the code is not at fault
    return json.dumps(reply)
