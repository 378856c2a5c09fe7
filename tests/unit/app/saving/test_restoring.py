"""A storage that has gone back to an earlier copy, or lost a key, and then merges a backup."""

import json

import pytest

from blackjack.app.record import merging, record
from blackjack.app.saving.storage import MemoryStorage
from tests.helpers import read_backup
from tests.unit.app.saving.helpers import (
    NOW,
    ended,
    exported,
    finish,
    fixture,
    keep,
    new_tab,
    play,
    with_a_choice,
)
from tests.unit.app.saving.stored import HAND


@pytest.fixture(params=[1000, 10], ids=["all kept", "some dropped"])
def storage(request, monkeypatch):
    """After 60 rounds."""
    for module in (merging, record):
        monkeypatch.setattr(module, "ROUNDS_KEPT", request.param)
    play(new_tab(storage := MemoryStorage()), 60)
    return storage


def assert_plays_on(storage, file, size):
    (tab := new_tab(storage)).merge(file)
    assert tab.size == size
    for number in range(1, 26):
        play(tab, 1, f"after {number}")
        assert tab.size == size + number
    tab.merge(file)
    assert exported(new_tab(storage)).size == size + 25
    assert merging.merge(file, exported(tab)).totals == tab.record.totals


@pytest.mark.parametrize("lost", [4, 30])
@pytest.mark.parametrize("between", [0, 1, 4, 7])
def test_every_round_is_counted_after_a_restore_and_a_merge(storage, lost, between):
    copy = MemoryStorage(storage.texts)
    play(tab := new_tab(storage), lost, "lost")
    play(new_tab(copy, now=NOW + 10**6), between, "between")
    assert_plays_on(copy, exported(tab), 60 + lost + between)


@pytest.mark.parametrize("is_in_file", [True, False])
def test_the_hand_on_a_restored_table_counts_once(storage, is_in_file):
    play(tab := new_tab(storage), 1, "before")
    keep(new_tab(copy := MemoryStorage(storage.texts)), HAND)
    finish(tab, HAND) if is_in_file else play(tab, 1, "other")
    (restored := new_tab(copy)).merge(exported(tab))
    assert restored.open_rounds() == ([] if is_in_file else [HAND])
    finish(restored, HAND)
    assert new_tab(copy).size == 63 - is_in_file


def test_a_hand_that_is_played_again_after_a_restore_keeps_its_first_result(storage):
    def result(hand, hit_below):
        return ended(hand, hit_below).round.view.result.points

    hands = (with_a_choice(f"again/{n}") for n in range(99))
    hand = next(each for each in hands if (result(each, 21), result(each, 0)) == (-1, 1))
    keep(tab := new_tab(storage), hand)
    restored = new_tab(MemoryStorage(storage.texts), now=NOW + 10**6)
    finish(tab, hand, hit_below=21)
    finish(restored, hand, hit_below=0)
    file = exported(tab)
    assert merging.merge(file, restored.record) == merging.merge(restored.record, file)
    for _ in range(2):
        restored.merge(file)
        assert restored.record.rounds == file.rounds
        assert restored.totals("classic")[:4] == file.totals["classic"][:4]


def test_two_phones_with_copies_of_one_storage_keep_the_rounds_of_both(storage):
    first, second = new_tab(storage), new_tab(MemoryStorage(storage.texts), now=NOW + 10**6)
    for turn in range(3):
        play(first, 2, f"first {turn}")
        play(second, 3, f"second {turn}")
        first.merge(exported(second))
        second.merge(exported(first))
    assert first.size == second.size == 75


def test_a_browser_that_had_stopped_counting_and_its_export_open_with_every_round():
    """The release made both: 2 rounds, 4 lost to a restore, 1 more, the merge, and then 4."""
    file = read_backup(json.dumps(fixture("format-2-restored-export")).encode())
    tab = new_tab(storage := MemoryStorage(fixture("format-2-restored-storage")))
    assert (tab.size, len(tab.record.rounds), tab.record.totals) == (11, 11, file.totals)
    assert_plays_on(storage, file, 11)
