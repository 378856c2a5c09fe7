import io
import json
import subprocess
import sys

import pytest

from blackjack import Deck, Round
from blackjack.terminal.command import main
from tests.helpers import HERE, ROUNDS, name_of

TRANSCRIPT = """\
Dealer has: 9 ? = ?
Player has: K Q = 20
Would you like to (H)it or (S)tand? S

Player stands with: K Q = 20

Dealer has: 9 4 = 13
Dealer hits
Dealer has: 9 4 2 = 15
Dealer hits
Dealer has: 9 4 2 K = 25

Dealer busts with 25
Player wins!
Player Hand: K Q = 20 | Dealer Hand: 9 4 2 K = 25
"""


@pytest.fixture
def play(monkeypatch, capsys):
    def play(*args, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        assert main(args) == 0
        return capsys.readouterr().out

    return play


def run(*args, typed=b""):
    command = [sys.executable, "-m", "blackjack", *args]
    return subprocess.run(command, input=typed, capture_output=True, cwd=HERE.parent)


def test_the_exact_transcript():
    done = run("--cards", "K Q 9 4 2 K", "--once", typed=b"S\n")
    assert done.stdout.decode().replace("\r\n", "\n") == TRANSCRIPT
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("case", ROUNDS, ids=name_of)
def test_known_rounds(play, case):
    typed = "".join(key + "\n" for key in case["keys"])
    out = play("--rules", case["rules"], "--cards", case["cards"], "--once", typed=typed)
    *_, result, summary = out.splitlines()
    assert (
        result == {"win": "Player wins!", "lose": "Dealer wins!", "push": "Push!"}[case["result"]]
    )
    assert f"= {case['player']} | Dealer Hand: " in summary
    assert summary.endswith(f"= {case['dealer']}" if case["dealer"] else " ? = ?")
    assert out.count("Would you like") == len(case["keys"])


def test_a_hit_a_bust_and_a_blackjack_are_told(play):
    out = play("--cards", "K 5 9 4 Q", "--once", typed="hit\n")
    assert "Player has: K 5 Q = 25\n\nPlayer busts with 25\nDealer wins!\n" in out
    assert "\nBlackjack!\nPlayer wins!\n" in play("--cards", "A K 9 4", "--once")


def test_the_prompt_forgives_and_asks_again(play):
    out = play("--cards", "2 3 9 9 4", "--once", typed="x\n\n  HIT \r\n Stand\r\n")
    assert out.count("Type H to hit") == 2
    assert "Player stands with: 2 3 4 = 9" in out


def test_a_question_mark_gives_a_hint(play):
    out = play("--cards", "10 6 10 9", "--once", typed="?\ns\n")
    assert "Hit is better." in out
    assert "Dealer wins!" in out


@pytest.mark.parametrize("seed", ["hello", "x" * 200])
def test_later_rounds_follow_from_the_seed(play, seed):
    out = play("--seed", seed, "--cards", "A K", typed="y\nq\n")
    second = Round.deal(deck=Deck(f"{seed}/2")).view.player
    assert f"Player has: {second} = " in out.partition("Play again?")[2]


@pytest.mark.parametrize("typed", [b"", b"q\n", b"QUIT\n", b"\xff\xfe\n", b"s\n", b"s\nn\n"])
def test_leaving_is_quiet(typed):
    done = run("--cards", "K Q 9 9", typed=typed)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.count(b"Player has:") == 1


def test_a_closed_input_is_the_end_of_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["--cards", "K Q 9 9"]) == 0


def test_two_hyphens_as_a_value_give_no_traceback():
    assert run("--cards=--").returncode == 2


def test_ctrl_c_leaves_no_traceback(monkeypatch, capsys):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert main(["--cards", "K Q 9 9"]) == 130
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--rules", "poker"], "poker"),
        (["--bet", "5"], "blackjack: "),
        (["--cards", "K Z"], "Unknown card 'Z'"),
        (["--seed", " "], "seed is empty"),
        (["odds", "--player", "A K", "--dealer", "5"], "no decision left. Blackjack!"),
        (["odds", "--player", "K Q 5", "--dealer", "5"], "bust with 25"),
        (["odds", "--player", "K", "--dealer", "5"], "at least two cards"),
        (["odds", "--player", "K 5", "--dealer", "5 6"], "only the up card"),
        (["odds", "--player", "KS 5", "--dealer", "KS"], "KS is given twice"),
    ],
)
def test_bad_input_exits_2_with_one_line(capsys, args, cause):
    with pytest.raises(SystemExit) as stop:
        main(args)
    [line] = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2
    assert cause in line


def test_odds_as_json(play):
    answer = json.loads(play("odds", "--player", "10 6", "--dealer", "10", "--json"))
    assert answer == {
        "stand": pytest.approx({"win": 0.209869047, "push": 0, "lose": 0.790130953}, abs=1e-9),
        "hit": pytest.approx(
            {"win": 0.207018228, "push": 0.055180548, "lose": 0.737801225}, abs=1e-9
        ),
        "bust": pytest.approx(29 / 49),
        "best": "hit",
    }


def test_odds_as_a_table_with_rules_on_either_side(play):
    hand = ("--player", "5 9", "--dealer", "8")
    table = play("odds", "--rules", "thirteen", *hand)
    assert table == play("--rules", "thirteen", "odds", *hand)
    assert table.splitlines()[2].split() == ["Stand", "38.8%", "8.2%", "53.1%"]
