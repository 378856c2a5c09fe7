"""Play, which restarts a program for each answer."""

import re

from tests.unit.marking.running import GAMES, played, programs_in
from tests.unit.marking.test_game import GUARD, MODEL, changed


def test_a_game_is_dealt_once_whether_or_not_the_code_starts_it():
    games = [played(MODEL, "h", seed) for seed in range(12)]
    assert games == [played(changed(GUARD, ""), "h", seed) for seed in range(12)]
    assert len(set(games)) == 12
    for game in games:
        held = re.findall("Player has: (.*) =", game)
        assert game.count("Player Hand") == 1 and all(map(held[-1].startswith, held))


def test_a_game_that_ends_with_no_question_is_not_dealt_again():
    blackjack = "play_one = Deck()\nplay_one.cards[1] = Card('K', 'Clubs')\nplay(play_one)"
    game = played(changed(GUARD, blackjack), "h")
    assert game.count("Player Hand") == 1 and "(H)it" not in game


def test_a_game_is_dealt_after_a_question_of_the_codes_own():
    assert "Player Hand" in played(changed(GUARD, "name = input('Name? ')"), "s")


def test_the_reading_guides_game_keeps_its_cards():
    game = played(programs_in("docs/reading.md")[0], "stand")
    asked = re.findall(r"You have (.*)\. Hit.*\n(.*)", game)
    assert asked and all(after == f"You: {hand}" for hand, after in asked)
    assert re.search(r"You won \d of 3\.\n$", game)


def test_a_unit_test_finds_the_file_as_main():
    shown = played((GAMES / "own_unit_test.py").read_text("utf-8"), "s")
    assert "Ran 1 test" in shown and "FAILED (failures=1)" in shown


def test_getpass_asks():
    assert played((GAMES / "hidden_answer.py").read_text("utf-8"), "abc") == "Table code? abc\n3\n"
