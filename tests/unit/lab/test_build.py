"""The course in which students write the game. Its checks are tested in tests/unit/marking."""

from blackjack import read_rules
from blackjack.marking.game.steps import cases_for
from tests.helpers import HERE
from tests.unit.lab.test_lab import Job
from tests.unit.marking.test_game import MODEL, changed

STARTER = (HERE.parent / "web/lab/build_starter.txt").read_text("utf-8")


def run(code, step=1, rules="classic"):
    cases_for(read_rules(rules))  # listed here, once for all the tests
    return Job("build", code=code, rules=rules, step=step)


def test_the_starting_code_prints_and_is_told_what_it_lacks():
    first = run(STARTER)
    assert (first.printed, first.find("check").get("data-passed")) == ("K 0\n", "0")
    assert "Your Card has no suit." in first["summary"] and "6. Game: not started" in first.text()


def test_thirteen_has_starting_code_of_its_own():
    starter = (HERE.parent / "web/lab/thirteen_starter.txt").read_text("utf-8")
    first = run(starter, step=0, rules="thirteen")
    assert first.printed == "13 0\n" and "Your Card has no suit." in first["summary"]


def test_a_step_that_holds_leads_to_the_next_that_does_not():
    done = run(MODEL[: MODEL.index("class Hand")])
    assert done["passed"] == [1, 2] and done.find("step").find("button").get("data-next") == "3"
    assert [so_far["passed"] for kind, so_far in done.news if kind == "progress"][:2] == [
        [1],
        [1, 2],
    ]


def test_a_wrong_game_shows_what_it_printed_in_that_case_alone():
    wrong = run(changed('"Push!"', '"Tie"'))
    assert (wrong.printed, wrong.text().count("Dealer Hand")) == ("", 1)
    assert "(S)tand? S\n" in wrong.text()


def test_an_error_outside_the_steps_is_shown_and_takes_no_tick():
    found = run("print(oops)\n" + MODEL)
    assert len(found["passed"]) == 6 and found["line"] == 1
    assert "'oops' is not defined" in found.text()
    unread = run(MODEL + "print(")
    assert unread["passed"] == [] and "SyntaxError" in unread.text("error")


def test_play_prints_only_what_is_new_and_names_a_line_at_fault():
    def play(*answers):
        code = "import sys; sys.stdout.reconfigure(encoding='utf-8'); "
        code += "print('\\x1b[31mHi')\nprint(1 / int(input('N? ')))"
        return Job("play", code=code, seed=1, answers=answers)

    assert (play().printed, play()["asks"]) == ("Hi\nN? ", True)
    assert (play("2").printed, play("2")["asks"]) == ("0.5\n", None)
    assert play("0")["summary"].startswith("Line 2: ZeroDivisionError")
    assert "no game to play yet" in Job("play", code=STARTER, seed=1, answers=[])["summary"]
