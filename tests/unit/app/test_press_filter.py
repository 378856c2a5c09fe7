"""A press acts only on the table that the player saw."""

import pytest

from blackjack.app.actions import Dialog, Press
from blackjack.app.press_filter import ON_THE_CARDS, PressFilter


@pytest.mark.parametrize("press", ON_THE_CARDS)
def test_a_press_counts_only_if_it_was_made_after_the_cards_came_to_rest(press):
    table = PressFilter("two cards")
    table.cards_move()
    assert not table.takes(press, made_at=100, now=60_000)
    table.cards_rest("three cards", now=500)
    taken = [table.takes(press, made_at, now=510) for made_at in (100, 499, 500, 505)]
    assert taken == [False, False, True, True]


def test_a_press_that_waited_for_python_counts_if_the_table_is_the_one_in_the_picture():
    for first_table, counts in (("pictured", True), ("another", False)):
        table = PressFilter("pictured")
        table.cards_rest(first_table, now=2000)
        assert table.takes(Press.HIT, made_at=1500, now=2010) is counts


def test_drawing_the_same_table_again_loses_no_press():
    table = PressFilter("")
    table.cards_rest("two cards", now=100)
    table.cards_rest("two cards", now=300)
    assert table.takes(Press.HIT, made_at=200, now=310)


def test_a_press_that_is_not_about_the_cards_always_counts():
    table = PressFilter("")
    table.cards_move()
    assert all(table.takes(it, 0, 0) for it in (Dialog.MENU, Press.TRAIN, Press.LEAVE, Press.READ))


def test_stamps_from_a_clock_that_has_drifted_do_not_lock_the_table():
    table = PressFilter("")
    table.cards_rest("two cards", now=100)
    assert table.takes(Press.HIT, made_at=-3_600_000, now=1200)
