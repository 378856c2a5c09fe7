"""Running a student's code in a test. Nothing undoes what it changes, so it gets a new process."""

import multiprocessing
import os
import re
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from blackjack import CLASSIC
from blackjack.marking.console import NoAnswer
from blackjack.marking.game.play import Replay
from blackjack.marking.game.steps import cases_for
from blackjack.marking.marks import GameAssignment, mark_file
from tests.helpers import HERE

GAMES = HERE / "cases/games"
# A forked process starts in milliseconds, and inherits what the tests have already solved.
_METHOD = "fork" if "fork" in multiprocessing.get_all_start_methods() else "spawn"


def programs_in(page):
    return re.findall(r"```python\n(.*?)```", (HERE.parent / page).read_text("utf-8"), re.S)


def in_new_process(function, *arguments):
    """Call a module-level function, in a new and empty working folder."""
    context = multiprocessing.get_context(_METHOD)
    with (
        TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, context, os.chdir, [folder]) as pool,
    ):
        return pool.submit(function, *arguments).result()


def check_file(file, rules=CLASSIC):
    cases_for(rules)  # listed here, once for all the tests
    return in_new_process(_check_file, file, rules)


def _check_file(file, rules):
    return mark_file(GameAssignment(rules), file, Path.cwd(), id)


def check_source(source, rules=CLASSIC):
    with TemporaryDirectory() as folder:
        Path(folder, "game.py").write_text(source, "utf-8")
        return check_file(Path(folder, "game.py"), rules)


def played(source, answer, seed=1, most_answers=12):
    """What the lab would show, if the same answer were typed at every question."""
    answers, screen = [], ""
    while len(answers) <= most_answers:
        printed, asks = in_new_process(_replay, source, seed, answers)
        screen += printed
        if not asks:
            break
        answers.append(answer)
        screen += f"{answer}\n"
    return screen


def _replay(source, seed, answers):
    printed = []
    try:
        Replay(source, Path("game.py"), seed, answers, printed.append).play()
    except NoAnswer:
        return "".join(printed), True
    return "".join(printed), False
