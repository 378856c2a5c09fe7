"""Erase, Replace and Merge are all or nothing."""

from contextlib import suppress

import pytest

from blackjack.app.record.rounds import PlayedRound
from blackjack.app.saving.storage import MemoryStorage
from blackjack.errors import StorageError
from tests.unit.app.saving.helpers import (
    DAY,
    Closed,
    ClosingStorage,
    SmallStorage,
    ended,
    exported,
    finish,
    keep,
    new_tab,
    play_daily,
)
from tests.unit.app.saving.stored import (
    HAND,
    busy_texts,
    file_of,
    keys_with,
)

CHANGES = {
    "erase": (lambda tab: tab.erase(), 0),
    "replace": (lambda tab: tab.replace(file_of(5, "file")), 5),
    "merge": (lambda tab: tab.merge(file_of(5, "file")), 29),
}


@pytest.mark.parametrize(("change", "size"), CHANGES.values(), ids=CHANGES)
def test_a_change_that_is_cut_off_is_all_or_nothing(change, size):
    sizes = set()
    for writes in range(8):
        storage = ClosingStorage(busy_texts(), writes)
        with suppress(Closed):
            change(new_tab(storage))
        storage.writes = 99
        record = exported(tab := new_tab(storage))
        assert len(record.rounds) == record.size
        assert (tab.settings.pace, tab.take_problem()) == ("instant", None)
        assert not record.is_empty or not keys_with(storage, ":record-")
        sizes.add(record.size)
    assert sizes == {24, size}


@pytest.mark.parametrize(("change", "size"), CHANGES.values(), ids=CHANGES)
def test_a_change_that_the_browser_refuses_says_so_and_changes_nothing(change, size):
    tab = new_tab(storage := SmallStorage(busy_texts(), room=-(10**6)))
    with pytest.raises(StorageError):
        change(tab)
    assert tab.record == new_tab(storage).record == new_tab(MemoryStorage(busy_texts())).record


@pytest.mark.parametrize("change", ["erase", "replace"])
def test_a_round_whose_result_was_never_seen_does_not_come_back(change):
    tab = new_tab(storage := MemoryStorage())
    keep(tab, ended(HAND))
    change, size = CHANGES[change]
    change(tab)
    assert (new_tab(storage).size, new_tab(storage).open_rounds()) == (size, [])


def test_a_hand_in_mid_play_outlives_erase():
    (tab := new_tab(storage := MemoryStorage(busy_texts()))).erase()
    tab.write()
    assert new_tab(storage).open_rounds() == [HAND]


def test_erase_ends_a_daily_round_in_mid_play():
    play_daily(tab := new_tab(), 3)
    keep(tab, PlayedRound(tab.daily(DAY).next_round()))
    tab.erase()
    assert (tab.open_rounds(), tab.dailies()) == ([], {})


def test_a_round_finished_only_in_a_file_is_not_played_again():
    keep(new_tab(storage := MemoryStorage()), HAND)
    finish(unsaved := new_tab(SmallStorage(storage.texts)), HAND)
    (tab := new_tab(storage)).replace(exported(unsaved))
    assert (tab.size, tab.open_rounds()) == (1, [])
