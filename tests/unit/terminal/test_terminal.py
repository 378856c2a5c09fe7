import errno
import io
import json
import os
import subprocess
import sys

import pytest

from blackjack import CASINO, CLASSIC, Deck, Round, odds
from blackjack.analysis.advice import Advice
from blackjack.analysis.chart import Cell
from blackjack.analysis.charting import chart_move
from blackjack.game.rules import RULE_SETS
from blackjack.notation.position import read_position
from blackjack.terminal.command import main
from blackjack.terminal.reports import odds_table
from tests.charts import chart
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


@pytest.fixture
def charts(monkeypatch):
    """Solve each chart once for the whole file."""
    monkeypatch.setattr("blackjack.terminal.command.chart_for", chart)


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


@pytest.mark.parametrize(
    "typed", [b"", b"q\n", b"QUIT\n", b"exit\n", b"\xff\xfe\n", b"s\n", b"s\nn\n"]
)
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
        (["--rules", "casino,decks=9"], "decks must be"),
        (["chart", "--rules", "casino,peek=no"], "Unknown rule 'peek'"),
        (["--rules", "casino,decks=2", "--cards", "KS KS KS"], "KS is given 3 times"),
        (["odds", "--rules", "casino", "--player", "21", "--dealer", "5"], "always stand"),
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
    assert table.splitlines()[2].split() == ["Stand", "38.8%", "8.2%", "53.0%"]


def test_stay_and_exit_are_understood(play):
    out = play("--cards", "K Q 9 9", typed="Stay\nexit\n")
    assert "Player stands with: K Q" in out
    assert "Type " not in out


def test_enter_plays_again(play):
    assert play("--seed", "a", "--cards", "A K", typed="\nq\n").count("Dealer has:") == 2


@pytest.mark.parametrize("ending", ["", "n\n", "y\nq\n"], ids=["end", "no", "unfinished"])
def test_more_than_one_round_ends_with_a_tally(play, ending):
    out = play("--seed", "hello", "--cards", "K Q 10 10", typed="s\ny\ns\n" + ending)
    wins, losses = out.count("Player wins!"), out.count("Dealer wins!")
    tally = {(1, 0): "1 win, 1 push, 0 losses", (0, 1): "0 wins, 1 push, 1 loss"}[wins, losses]
    assert out.endswith(f"\n\n2 rounds: {tally}.\n")


def test_one_round_has_no_tally(play):
    assert "round" not in play("--seed", "hello", "--cards", "K Q 10 10", typed="s\ny\nq\n")


@pytest.mark.parametrize(
    ("cards", "typed", "told"),
    [
        (
            "K 9 A K",
            "",
            "= 19\nDealer peeks\nDealer has: A K = 21\n\nDealer has Blackjack\nDealer w",
        ),
        ("K 9 A 7", "s\n", "= 19\nDealer peeks: no Blackjack\nWould you"),
        ("K 9 9 7", "s\n", "= 19\nWould you"),
        ("AS K AS K", "", "Dealer has: A K = 21\n\nBlackjack!\nDealer has Blackjack too\nPush!"),
        ("A K 5 6", "", "Dealer has: 5 6 = 11\n\nBlackjack!\nPlayer wins!"),
        (
            "5 6 9 9 K",
            "h\n",
            "Player has: 5 6 K = 21\nPlayer stands with: 5 6 K = 21\n\nDealer has",
        ),
    ],
    ids=["found", "not-found", "no-peek", "both", "blackjack", "21"],
)
def test_casino_rounds_are_told(play, cards, typed, told):
    out = play("--rules", " Casino ", "--cards", cards, "--once", typed=typed)
    assert told in out
    assert out.count("Would you") == len(typed.split())


def test_later_casino_rounds_have_six_decks(play):
    out = play("--rules", "casino", "--seed", "a", "--cards", "A K", typed="y\nq\n")
    second = Round.deal(CASINO, Deck("a/2", decks=6)).view.player
    assert f"Player has: {second} = " in out.partition("Play again?")[2]


def test_a_variant_is_played(play):
    rules = "casino, decks=2, dealer_hits_soft_17=yes"
    out = play("--rules", rules, "--cards", "K 8 6 A 2", "--once", typed="s\n")
    assert "Dealer has: 6 A = 17\nDealer hits\n" in out


def test_the_coach_judges_each_choice_and_gives_the_reason_for_a_mistake(play):
    game = ("--cards", "2 3 10 9 3", "--once")
    coached = play(*game, "--coach", typed="h\ns\n")
    assert "? h\nBest choice.\n\n" in coached
    assert "? s\nHitting on 8 was better.\nNo card can take you over 21" in coached
    assert coached.count("\n") == play(*game, typed="h\ns\n").count("\n") + 3


def test_the_coach_knows_an_exception_to_the_chart(play):
    assert "exception" in play("--cards", "10 3 2 9", "--once", "--coach", typed="s\n")


def test_the_chart_as_a_table_and_as_json(play, charts):
    table, data = play("chart"), json.loads(play("chart", "--json"))
    rows = {(row["soft"], row["total"]): row["moves"] for row in data["rows"]}
    assert data["up_cards"] == [*map(str, range(2, 11)), "A"]
    assert len(rows) == 17 + 9
    assert rows[False, 14] == ["stand"] * 5 + ["hit"] * 5
    assert sum(data["whole_game"].values()) == pytest.approx(1)
    assert {"player": ["3", "10"], "dealer": "2", "best": "hit"} in data["exceptions"]
    assert "Your total   2  3  4  5  6  7  8  9 10  A\nHard 4-11    H  H  H  H" in table
    assert "With 17 or more, always stand.\n    At least 69% of cards take you over 21." in table
    assert "With 10 + 3 against 2, hit." in table
    assert table.isascii()


def test_odds_say_which_cards_they_took(play):
    def last_line(player):
        return play("odds", "--player", player, "--dealer", "9").splitlines()[-1]

    assert last_line("soft 18") == "Your cards are A 7 (soft 18). The dealer's card is 9."
    assert last_line("11") == "Your cards are 6 5 (total 11). The dealer's card is 9."
    assert last_line("11 6").endswith("11 means a jack. For an ace, type A.")


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_total_gets_cards_that_bear_out_the_chart_in_every_square(rules):
    whole = chart(rules)

    def is_exception(view):
        assert chart_move(view) is whole(view)
        found = Advice.on(view, chart_move).is_exception
        assert found == whole.is_exception(view.player.values, view.up)  # as the page asks
        return found

    for cell, square in whole.squares.items():
        total = f"{'soft' if cell.soft else 'hard'} {cell.total}"
        view = read_position(rules, total, str(cell.up), is_exception)
        assert (Cell.of(view), odds(view).cost(square.move)) == (cell, 0)


def test_odds_keep_to_the_chart_for_a_total_and_name_an_exception_for_cards(play):
    for_total, for_cards = (play("odds", "--player", it) for it in ("12 vs 4", "10 2 vs 4"))
    assert ("Stand" in for_total.splitlines()[4], "exception" in for_total) == (True, False)
    assert "An exception to the chart" in for_cards


def test_json_for_a_total_names_the_cards_apart(capsys):
    assert main(["odds", "--rules", "casino", "--player", "16", "--dealer", "A", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["hit"] == odds(read_position(CASINO, "10 6", "A")).hit._asdict()
    assert err.startswith("Your cards are 10 6")


def test_the_version_is_the_projects(play):
    project = json.loads((HERE.parent / "package.json").read_text())
    assert play("--version") == f"blackjack {project['version']}\n"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("--seed a >&-", "it is closed"),
        ("--seed a >/dev/full", "No space left on device"),
        ("--help >/dev/full", "No space left on device"),
        ("odds --player 16 --dealer 9 >/dev/full", "No space left on device"),
    ],
    ids=["closed", "game", "help", "odds"],
)
def test_output_that_cannot_be_written_gets_one_line(rest, cause):
    command = ["sh", "-c", f'unset PYTHONUNBUFFERED; "$0" -m blackjack {rest}', sys.executable]
    done = subprocess.run(command, input="s\n", capture_output=True, text=True, cwd=HERE.parent)
    assert (done.returncode, done.stderr) == (1, f"blackjack: Cannot write the output: {cause}.\n")


def test_a_reader_that_has_gone_is_no_fault():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "blackjack", "--cards", "A K", "--once"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, cwd=HERE.parent)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("hand", ["10 6 --dealer 10", "16 vs T", "h16vT", "hard 16 --dealer ten"])
def test_odds_need_no_quotes(play, hand):
    expected = play("odds", "--player", "10 6", "--dealer", "10")
    assert play("odds", "--player", *hand.split()) == expected


@pytest.mark.parametrize("hand", ["16", "16 vs 10 --dealer 9"])
def test_odds_need_the_up_card_once(capsys, hand):
    with pytest.raises(SystemExit, match="2"):
        main(["odds", "--player", *hand.split()])
    assert "--player 16 vs 10" in capsys.readouterr().err


def test_other_words_for_the_moves(play):
    out = play("--cards", "5 6 9 9 8", "--once", typed="Hint\ntwist\nstick\n")
    assert "The next card busts 5 6" in out
    assert "Player stands with: 5 6 8 = 19" in out


@pytest.mark.parametrize(("number", "code"), [(errno.EINVAL, 0), (errno.ENOSPC, 1)])
def test_a_closed_pipe_on_windows_is_no_fault(monkeypatch, tmp_path, number, code):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    with (tmp_path / "out").open("w") as out:
        monkeypatch.setattr(out, "write", fail)
        monkeypatch.setattr(sys, "stdout", out)
        assert main(["--version"]) == code


def test_the_reason_does_its_sum_with_the_tables_own_decimals():
    table = odds_table(Advice.on(read_position(CLASSIC, "10 6", "10")))
    assert all(text in table for text in ("20.7%", "21.0%", "Hit wins 0.3% fewer hands"))
