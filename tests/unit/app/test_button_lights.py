"""A press counts if, and only if, its button was lit when it was made."""

import doctest
from random import Random

import pytest

from blackjack.app.table import button_lights
from blackjack.app.table.button_lights import ButtonLights
from web.table.keys import letter_of

IN_A_HAND, AFTER_A_HAND = ["hit", "stand", "hint"], ["deal", "review"]


def lights_in_a_hand():
    lights = ButtonLights()
    lights.update(IN_A_HAND, now=-1)
    return lights


def counted(lights, press, button, times, allowed=IN_A_HAND):
    """The times of the presses that count, on a page that lights its buttons promptly."""
    found = []
    for time in times:
        lights.update(allowed, time)
        if press(button, time):
            found.append(time)
    return found


def test_the_example_in_the_docstring():
    assert doctest.testmod(button_lights) == (0, 4)


@pytest.mark.parametrize("times", [[0, 80], [0, 450], range(0, 3000, 200)], ids=str)
def test_a_double_click_or_a_run_of_taps_acts_once(times):
    lights = lights_in_a_hand()
    assert counted(lights, lights.click, "hit", times) == [0]


def test_a_deliberate_second_press_counts():
    lights = lights_in_a_hand()
    assert counted(lights, lights.click, "hit", [0, 500]) == [0, 500]
    assert counted(lights, lights.key, "hit", [2000, 2200, 2500]) == [2000, 2500]


@pytest.mark.parametrize("move", ["hit", "stand"])
def test_one_tap_too_many_never_deals(move):
    lights = lights_in_a_hand()
    lights.click(move, 0)
    assert counted(lights, lights.click, "deal", [0, 600, 900, 1200], AFTER_A_HAND) == [1200]


def test_a_letter_key_or_a_hint_leaves_the_other_buttons_lit():
    lights = lights_in_a_hand()
    lights.click("hint", 0)
    assert lights.key("stand", 10)
    assert counted(lights, lights.key, "deal", [20], AFTER_A_HAND) == [20]


def test_a_press_that_a_busy_page_gets_late_is_judged_by_when_it_was_made():
    lights = ButtonLights(lit_while_loading=["deal"])
    lights.update(["deal", "train"], now=900)
    assert (lights.click("deal", made_at=800), lights.click("train", made_at=800)) == (True, False)


def test_whatever_is_pressed_a_press_counts_exactly_when_its_button_is_lit():
    dice, lights, time, seen = Random(1), ButtonLights(), 0, set()
    for _ in range(2000):
        time += dice.randrange(600)
        lights.update(dice.choice([IN_A_HAND, AFTER_A_HAND, []]), time)
        button = dice.choice(IN_A_HAND + AFTER_A_HAND)
        was_lit = lights.is_lit(button)
        assert dice.choice([lights.click, lights.key])(button, time) == was_lit
        seen.add(was_lit)
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("key", "code", "letter"),
    [
        ("h", "KeyH", "H"),
        ("h", "KeyJ", "H"),  # Dvorak
        ("ğ", "KeyH", "Ğ"),
        ("\N{CYRILLIC SMALL LETTER ER}", "KeyH", "H"),
        ("\N{DEVANAGARI VOWEL SIGN E}", "KeyS", "S"),
        ("\N{ARABIC QUESTION MARK}", "Slash", "?"),
        ("Dead", "KeyD", "DEAD"),
        ("", "", ""),
    ],
)
def test_a_key_goes_by_its_letter_or_else_by_its_position(key, code, letter):
    assert letter_of(key, code) == letter


def test_a_tap_just_after_a_long_dealers_turn_does_not_clear_its_result():
    lights = lights_in_a_hand()
    lights.click("stand", 0)
    lights.update([], 10)
    assert counted(lights, lights.click, "deal", [1400, 1550, 1900], AFTER_A_HAND) == [1900]


@pytest.mark.parametrize("first", ["train", "tally", "dismiss", "next"])
@pytest.mark.parametrize("takes_the_focus", ["hit", "deal", "summary-action"])
def test_a_double_enter_does_not_press_the_button_that_takes_the_focus(first, takes_the_focus):
    lights = ButtonLights(lit_while_loading=[first])
    assert lights.click(first, 0)
    assert counted(lights, lights.click, takes_the_focus, [150, 600], [takes_the_focus]) == [600]
