import sys
from pathlib import Path

import pytest

from blackjack import CLASSIC
from blackjack.marking.console import Console
from blackjack.marking.strategy import StrategyProgram
from blackjack.notation.position import read_position
from tests.unit.game.tables import cases
from tests.unit.marking.running import in_new_process
from web.lab.classroom import assignment_for

VIEW = read_position(CLASSIC, "10 6", "9")
DEF = "from blackjack import Move\ndef strategy(view):\n"
STUDENTS = cases("students")


def program_of(source, report_loop=id):
    return StrategyProgram(source, Path("strategy.py"), Console(), report_loop)


def mark(source):
    assignment_for("strategy", "classic")  # solved here, once for all the tests
    return in_new_process(_mark, source)


def _mark(source):
    return assignment_for("strategy", "classic").mark(source, Path("strategy.py"), id)


def fault(source):
    return in_new_process(_fault, source)


def _fault(source):
    program = program_of(source)
    with pytest.raises(BaseException) as caught:
        program.load_strategy()(VIEW)
    return program.explain(caught.value)


def loaded(source):
    """The program's `result`, the long loops that it reported, and whether it made an object."""
    return in_new_process(_loaded, source)


def _loaded(source):
    loops = []
    program = program_of(source, loops.append)
    program.load_strategy()
    return program.find("result"), loops, program.is_an_object


@pytest.mark.parametrize(
    "case", [*STUDENTS["scored"], STUDENTS["same_answer_every_time"][1]], ids=lambda it: it["name"]
)
def test_files_as_students_write_them_are_scored(case):
    found = mark(case["code"])
    assert found["net"] == pytest.approx(STUDENTS["their_net"], abs=2e-9)
    assert (found["mark"], found["note"]) == (STUDENTS["their_mark"], "")


@pytest.mark.parametrize("case", STUDENTS["no_exact_score"], ids=lambda it: it["name"])
def test_one_with_no_exact_score_says_why(case):
    assert mark(case["code"])["error"].startswith("No exact score. It ")


@pytest.mark.parametrize(
    "chance",
    [
        *("random.random()", "random.seed() or random.random()", "random.Random().random()"),
        *("random.seed(time.time()) or random.random()", "secrets.token_hex()"),
        "blackjack.Deck.shuffled().cards",
    ],
)
def test_chance_at_the_top_is_the_same_every_time(chance):
    source = f"import blackjack, random, secrets, time\nstrategy, result = id, {chance}"
    assert loaded(source) == loaded(source)


def test_a_mark_runs_from_the_dealer_to_best_play_and_the_solver_is_noted():
    below = DEF + "    return Move.HIT if view.player.total < {} else Move.STAND"
    assert [mark(below.format(n))["mark"] for n in (0, 17, 16)] == [0, 0, 10]
    best = mark("from blackjack import best_play as strategy")
    assert (best["mark"], best["note"]) == (100, "The strategy asks the package's solver.")
    early = "from blackjack import *\nodds(Round.deal(CLASSIC, Deck.shuffled('hello')).view)\n"
    assert "as it loads" in mark(early + below.format(16))["note"]
    own = "from blackjack import evaluate\nodds = 3\n" + below.format(9) + "\nevaluate(strategy)"
    assert mark(own)["note"] == ""


@pytest.mark.parametrize(
    ("body", "line", "advice"),
    [
        ("    view.player.total()", 3, "player.total is a value, not a function: take the brack"),
        ("    return Move.HIT()", 3, "take the brackets off"),
        ("    return Move.stand", 3, "Write Move.STAND"),
        ("    return Move.Hit if 1 else Move.STAND", 3, "Write Move.HIT"),
        ("    view.total", 3, "Write view.player.total."),
        ("    total < 17", 3, "Write view.player.total."),
        ("    enough = ...\n    view.up < enough", 3, "three dots"),
        ("    ...  # your code", 3, "three dots"),
        ("    return HIT", 3, "Write Move.HIT."),
        ("    if view.player.total == 12 and view.up = 4:\n        pass", 3, "== compares"),
        ("    if view.up == 3  # enough = 12\n        pass", 3, "expected ':'"),
        ("    if 1:\n        pass\n    else view.up == 5:\n        pass", 5, "Write elif"),
        ("    if 1 && 2:\n        pass", 3, "Write and"),
        ("    if 1 ≤ 2:\n        pass", 3, "as <="),
        ("    view.player < 15", 3, "view.player.total"),
        ("    view.player.up", 3, "Write view.up."),
        ("    view.up < ...", 3, "three dots"),
        ("    if not view:\n        enough = 1\n    enough", 5, "Is an else missing?"),
        ("    if view.up =< 4:\n        pass", 3, "Write <="),
        ("    if 1:\n        pass\n    else if 2:\n        pass", 5, "Write elif"),
        ("    if view.up:\n        Move.HIT\n    return Move.STAND", 4, "it needs return"),
        ("    print(“done”)", 3, "straight quotes"),
        ("    pass\ndef other\uff08view\uff09\uff1a", 4, "the plain ( ) :"),
        ("\xa0\xa0\xa0\xa0return Move.HIT", 3, "ordinary spaces"),
        ("    if 1:\n        pass\n   return 1", 5, "level with line 3."),
        ("    x = 1\n\n    # note\n     return 1", 6, "level with line 3."),
        ("    if 1:\n        pass\n\treturn 1", 5, "level with line 3. Use only spaces or"),
    ],
)
def test_a_usual_slip_gets_its_line_and_what_to_write(body, line, advice):
    found = fault(DEF + body)
    assert found.lines == (line,) and advice in found.message


# Python's own suggestions. The lab's browser test checks them too, as the lab has a newer Python.
SUGGESTIONS = {
    "    view.player.totl": "Did you mean: 'total'?",
    "    vieww.up": "Did you mean: 'view'?",
    "    random.random()": "Did you forget to import 'random'?",
    "    If view.up:\n        pass": "Did you mean 'if'?",
    "    Return Move.HIT": "Did you mean 'return'?",
}


@pytest.mark.skipif(sys.version_info < (3, 14), reason="older versions suggest less")
@pytest.mark.parametrize("body", SUGGESTIONS)
def test_a_suggestion_of_pythons_is_kept(body):
    assert SUGGESTIONS[body] in fault(DEF + body).message


def test_a_misspelt_name_gets_its_line():
    found = fault("def helper(): pass\ndef stratgy(view): pass")
    assert found.lines == (2,) and "Write def strategy(view):" in found.message


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="it reads these")
def test_an_older_python_takes_the_blame():
    for line in ('print(f"{d["a"]}")', "type N = int", "def f[T](x): pass", "x = t'{1}' 1"):
        assert "Python 3.11 is too old for this line" in fault(line).message
    for line in ('print(f"{a} {b")', 'print(f"{a}", "b" c)', "print('it' t)"):
        assert "too old" not in fault(line).message


def test_a_long_loop_is_named_and_may_still_end():
    source = "n = 0\nwhile n < 150_000:\n  n += 1\n  k = 2\n  while k: k -= 1\n"
    assert loaded(source + "else: strategy, result = id, n") == (150_000, [2], False)


@pytest.mark.parametrize(
    ("source", "lines", "advice"),
    [
        (DEF + "    if view.up:\n        return 'hit'\n    pass", (4,), "Write Move.HIT, with no"),
        (DEF + "    return 'Move.STAND'", (3,), "Write Move.STAND, with no quotes"),
        (DEF + "    return 'S'", (3,), "Write Move.STAND"),
        (DEF + "    return view.up < 17", (3,), "True, which is not a move. Write return Move.HIT"),
        (
            DEF + "    if view.up > 9:\n        return Move.HIT",
            (3,),
            "Every path through it must",
        ),
        (DEF + "    return 17", (3,), "returned 17, which is not a move. Return Move.HIT or"),
        (DEF + "    return helper()\ndef helper():\n    1 / 0", (5, 3), "ZeroDivisionError: "),
        (DEF + "    return Move('twist')", (3,), "NotAMoveError: A move is Move.HIT or"),
        (DEF + "    return strategy(view)", (3,), "The calls went too deep"),
        (DEF + "    input('Hit? ')", (3,), "input() cannot be used here"),
        (DEF + "    if view.up\n        pass", (3,), "SyntaxError: expected ':'"),
        (DEF + "return Move.HIT", (3,), "IndentationError: expected an indented block"),
        ("def strategy(view):\n    return Move.HIT", (2,), "write: from blackjack import Move"),
        ("import sys\nsys.exit(3)", (2,), "The code exits here"),
        ("\nbytes(2**62)", (2,), "ran out of memory"),
        ("raise KeyboardInterrupt", (1,), "KeyboardInterrupt"),
        ("import json\njson.loads('{')", (2,), "JSONDecodeError"),
        ("\ndef strategy(): pass", (2,), "Write def strategy(view):"),
        ("class A:\n  def __call__(view): pass\nstrategy = A()", (2,), "__call__(self, view):"),
        ("class A: pass\nstrategy = A", (), "strategy = A()"),
        ("class A: pass\nstrategy = A()", (), "whose class has def __call__"),
        ("", (), "does not define strategy"),
    ],
)
def test_a_fault_names_the_students_lines_and_what_to_write(source, lines, advice):
    found = fault(source)
    assert found.lines == lines
    assert advice in found.message
    assert "blackjack/" not in found.message and "Traceback" not in found.message


def test_a_fault_in_the_strategy_names_the_hand():
    assert fault(DEF + "    1 / 0").context == "It was asked about 10 6 = 16 against 9."
    assert fault("1 / 0").context == ""


def test_a_long_message_is_cut():
    assert len(fault("raise ValueError('x' * 10**6)").message) < 600


def test_a_dataclass_is_an_object_of_the_students_own():
    source = """
from __future__ import annotations
from dataclasses import dataclass
@dataclass
class Player:
    enough: int
    def __call__(self, view): ...
"""
    for strategy, is_an_object in (("Player(17)", True), ("Player(17).__call__", False)):
        assert loaded(f"{source}strategy = {strategy}")[2] is is_an_object
