"""Storage that is full or blocked."""

import pytest

from blackjack.app.saving.saved_game import SavedGame
from blackjack.app.saving.storage import PREFIX, MemoryStorage
from tests.unit.app.saving.helpers import (
    DAY,
    SmallStorage,
    exported,
    finish,
    keep,
    new_tab,
    play,
)
from tests.unit.app.saving.stored import (
    HAND,
    busy_texts,
    file_of,
    texts_after,
)


def test_full_storage_plays_from_memory_and_catches_up_without_a_move():
    storage = SmallStorage(texts_after(30))
    play(tab := new_tab(storage), 15, "more")
    assert (tab.is_saving, tab.size, new_tab(storage).size) == (False, 45, 30)
    storage.make_room()
    tab.write()
    assert (tab.is_saving, new_tab(storage).size) == (True, 45)


def test_a_round_that_could_not_be_saved_is_not_removed_either():
    keep(new_tab(storage := MemoryStorage()), HAND)
    finish(new_tab(full := SmallStorage(storage.texts)), HAND)
    assert new_tab(full).open_rounds() == [HAND]


def test_blocked_storage_plays_from_memory():
    tab = SavedGame(None, today=lambda: DAY, now=lambda: 1, fresh_seed=lambda: "0" * 32)
    play(tab, 3)
    assert (tab.is_saving, tab.size) == (False, 3)


def test_unsaved_rounds_that_were_exported_merge_with_those_played_since():
    storage = SmallStorage(texts_after(30))
    play(closed := new_tab(storage), 15, "unsaved")
    file = exported(closed)
    storage.make_room()
    play(tab := new_tab(storage), 5, "since")
    tab.merge(file)
    assert tab.size == 50


def test_rounds_that_waited_for_room_join_those_of_another_tab():
    storage = SmallStorage(texts_after(30))
    play(asleep := new_tab(storage), 3, "unsaved")
    storage.make_room()
    play(new_tab(storage), 42, "busy")
    play(asleep, 1, "awake")
    assert exported(new_tab(storage)).size == 76


def test_with_no_room_a_damaged_save_stays_where_it_is():
    storage = SmallStorage({PREFIX + "head": "damaged"})
    play(tab := new_tab(storage), 3)
    assert storage.texts == {PREFIX + "head": "damaged"}
    assert list(tab.texts_set_aside().values()) == ["damaged"]


def test_erase_works_on_full_storage_and_makes_room():
    play(tab := new_tab(storage := SmallStorage(busy_texts())), 2, "unsaved")
    tab.erase()
    play(tab, 1, "afresh")
    assert (tab.is_saving, new_tab(storage).size) == (True, 1)


@pytest.mark.parametrize("before", [0, 30])
def test_changes_that_waited_for_room_do_not_undo_another_tabs_import(before):
    storage = SmallStorage(texts_after(before))
    play(full := new_tab(storage), 15, "unsaved")
    storage.make_room()
    new_tab(storage).replace(file_of(50))
    play(full, 1, "after")
    assert new_tab(storage).size == 51
