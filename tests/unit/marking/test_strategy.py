import random
import sys

import pytest

from blackjack import CLASSIC
from blackjack.marking.strategy import StrategyProgram
from blackjack.notation.position import read_position
from tests.unit.game.tables import cases
from web.lab.strategy_course import hand_table

VIEW = read_position(CLASSIC, "10 6", "9")
DEF = "from blackjack import Move\ndef strategy(view):\n"
STUDENTS = cases("students")


def program_of(source, on_long_loop=id):
    return StrategyProgram(source, "strategy.py", on_long_loop)


def mark(source):
    return program_of(source).mark(hand_table(CLASSIC))


def fault(source):
    program = program_of(source)
    with program.running():
        with pytest.raises(BaseException) as caught:
            program.load()(VIEW)
        return program.explain(caught.value)


@pytest.mark.parametrize(
    "case", [*STUDENTS["scored"], STUDENTS["same_answer_every_time"][1]], ids=lambda it: it["name"]
)
def test_files_as_students_write_them_are_scored(case):
    found = mark(case["code"])
    assert found["net"] == pytest.approx(STUDENTS["their_net"], abs=2e-9)
    assert (found["mark"], found["note"]) == (STUDENTS["their_mark"], "")


@pytest.mark.parametrize("case", STUDENTS["no_exact_score"], ids=lambda it: it["name"])
def test_one_with_no_exact_score_is_told_why(case):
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
    def drawn():
        program = program_of(
            f"import blackjack, random, secrets, time\nstrategy, drawn = id, {chance}"
        )
        with program.running():
            program.load()
        return program.names["drawn"]

    assert drawn() == drawn()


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
    ("body", "line", "told"),
    [
        ("    view.player.total()", 3, "player.total is a value, not a function: take the brack"),
        ("    return Move.HIT()", 3, "take the brackets off"),
        ("    return Move.stand", 3, "Write Move.STAND"),
        ("    return Move.Hit if 1 else Move.STAND", 3, "Write Move.HIT"),
        ("    view.total", 3, "Write view.player.total."),
        ("    view.player.totl", 3, "Did you mean total?"),
        ("    veiw.up", 3, "Did you mean view?"),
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
def test_a_usual_slip_gets_its_line_and_what_to_write(body, line, told):
    found = fault(DEF + body)
    assert found.lines == (line,) and told in found.message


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
    lines = []
    source = "n = 0\nwhile n < 150_000:\n  n += 1\n  k = 2\n  while k: k -= 1\nelse: strategy = id"
    program = program_of(source, lines.append)
    with program.running():
        program.load()
    assert (lines, program.names["n"]) == ([2], 150_000)


@pytest.mark.parametrize(
    ("source", "lines", "told"),
    [
        (DEF + "    if view.up:\n        return 'hit'\n    pass", (4,), "Write Move.HIT, with no"),
        (DEF + "    return 'Move.STAND'", (3,), "Write Move.STAND, with no quotes"),
        (DEF + "    return 'S'", (3,), "Write Move.STAND"),
        (DEF + "    return view.up < 17", (3,), "True, which is not a move. Write return Move.HIT"),
        (
            DEF + "    if view.up > 9:\n        return Move.HIT",
            (3,),
            "Every way through it must",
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
def test_a_fault_names_the_students_lines_and_what_to_write(source, lines, told):
    found = fault(source)
    assert found.lines == lines
    assert told in found.message
    assert "blackjack/" not in found.message and "Traceback" not in found.message


def test_a_fault_in_the_strategy_names_the_hand():
    assert fault(DEF + "    1 / 0").context == "It was asked about 10 6 = 16 against 9."
    assert fault("1 / 0").context == ""


def test_a_long_message_is_cut():
    assert len(fault("raise ValueError('x' * 10**6)").message) < 600


def test_a_run_leaves_nothing_behind():
    def state():
        return sys.stdin, sys.getrecursionlimit(), random.seed, random.getstate()

    before = state()
    program = program_of("import sys\nsys.setrecursionlimit(5000)\nleft = strategy = id")
    with program.running():
        program.load()
    assert state() == before
    assert "NameError" in fault("left").message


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
        program = program_of(f"{source}strategy = {strategy}")
        with program.running():
            program.load()
        assert program.is_an_object is is_an_object
