"""The files in tests/cases/games. The first line of each says what its result should be."""

import re

import pytest

from blackjack import CLASSIC, THIRTEEN
from tests.unit.marking.running import GAMES, check_file, played

RIGHT = [file for file in sorted(GAMES.glob("*.py")) if "100, and Play" in file.read_text("utf-8")]
# The steps that fail, each with some words of its message.
WRONG = {
    "bet_in_play": {"game": "may ask only hit or stand, so ask for a bet or a name before calling"},
    "deals_in_turn": {"game": "You deal in turn, but here the first two cards are both the player"},
    "one_ace_per_asking": {
        "hand": "More than one ace may have to drop to 1.",
        "game": "has no attribute 'cards'",  # a second slip: its hands keep no cards to show
    },
    "one_ace_slip": {"hand": "A K: your total is 11"},
    "only_small_h": {"game": "The check types a capital H"},
    "other_method_names": {
        "deck": "It has deck: rename that to cards.",
        "hand": "It has get_value: rename that to total.",
    },
    "own_unit_test": {},
    "ranks_in_words": {"card": 'are "A", "2" ... "K", and yours are "Ace", "Two"'},
    "shows_no_cards": {"game": "asked to choose without seeing their cards"},
    "shows_the_hole_card": {"game": "gives away the hole card"},
    "shuffle_not_random": {"deck": "they shuffle to the same order"},
    "slip_then_mended_in_lab": {"deck": "the cards are in the same order"},
    "str_calls_itself": {"dealer": "Line 34: The calls went too deep."},
    "suit_before_rank": {"card": "The order is Card(rank, suit), so swap the two parameters."},
    "three_files/main": {},
    "unrelated_play_method": {"game": "The code has no def play yet."},
}


def failures(file, rules=CLASSIC):
    steps = check_file(file, rules)["steps"]
    return {step["name"]: step["message"] for step in steps if not step["passed"]}


@pytest.mark.parametrize("file", RIGHT, ids=lambda file: file.stem)
def test_a_right_game_passes_and_can_be_played(file):
    assert failures(file) == {}
    assert re.search("wins!|Push!", played(file.read_text("utf-8"), "s"))


@pytest.mark.parametrize("name", WRONG)
def test_a_slip_is_named(name):
    found = failures(GAMES / f"{name}.py")
    assert found.keys() == WRONG[name].keys()
    for step, words in WRONG[name].items():
        assert words in found[step]


def test_a_game_of_thirteen_passes_only_under_its_own_rules():
    assert failures(GAMES / "thirteen.py", THIRTEEN) == {}
    assert "yours are 1, 2 ... 13" in failures(GAMES / "thirteen.py")["card"]


@pytest.fixture
def three_files(tmp_path):
    def with_change(name, old, new):
        for file in (GAMES / "three_files").glob("*.py"):
            text = file.read_text("utf-8")
            (tmp_path / file.name).write_text(text.replace(old, new) if file.name == name else text)
        return tmp_path / "main.py"

    return with_change


def test_an_error_in_another_module_names_its_file(three_files):
    found = failures(three_files("hands.py", "self.add(deck.deal())", "pass"))
    assert list(found) == ["dealer"] and found["dealer"].startswith("hands.py, line 14: This loop")


def test_another_module_is_loaded_again_for_each_round(three_files):
    once = "import itertools\nmade = itertools.count()\nclass Dealer(Hand):\n    turns = made\n"
    main = three_files("hands.py", "class Dealer(Hand):\n", once)
    fresh = "def play(deck):\n    assert next(Dealer.turns) == 0\n"
    main.write_text(main.read_text().replace("def play(deck):\n", fresh))
    assert failures(main) == {}


def test_a_students_own_blackjack_py_may_be_imported_and_may_start_the_game(tmp_path):
    (tmp_path / "blackjack.py").write_bytes((GAMES / "flag_reset_outside_play.py").read_bytes())
    (tmp_path / "main.py").write_text("import blackjack")
    assert failures(tmp_path / "main.py") == {}
