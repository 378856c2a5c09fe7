"""Several tabs on one storage count every round once."""

import pytest

from blackjack.analysis.grades import Grade
from blackjack.app.saving import stored_record
from blackjack.app.saving.settings import Settings
from blackjack.app.saving.storage import PREFIX, MemoryStorage
from blackjack.game.view import Move
from tests.unit.app.saving.helpers import (
    SmallStorage,
    ended,
    exported,
    finish,
    new_tab,
    play,
)
from tests.unit.app.saving.stored import (
    HAND,
    busy_storage,
    texts_after,
)


def test_two_tabs_share_a_round_and_count_it_once():
    storage = MemoryStorage()
    first, second = new_tab(storage), new_tab(storage)
    first.keep(HAND)
    assert second.latest(HAND) == HAND
    over = finish(second, HAND)
    assert first.latest(HAND) == over
    first.keep(over)
    assert (first.size, first.open_rounds()) == (1, [])


def test_two_tabs_that_finish_a_round_at_the_same_moment_count_it_once():
    copies = [MemoryStorage(texts_after(19)), MemoryStorage(texts_after(19))]
    for copy, now in zip(copies, (2 * 10**12, 3 * 10**12), strict=True):
        new_tab(copy, now=now).keep(ended(HAND))
    play(tab := new_tab(storage := MemoryStorage(texts_after(19))), 1, "twentieth")
    storage.texts = copies[0].texts | copies[1].texts | storage.texts
    del storage.texts[PREFIX + "record:0:checkpoint"]
    new_tab(storage).tidy()  # while the round is still ungraded
    assert new_tab(storage).size == 21
    play(tab, 45, "later")
    assert new_tab(storage).size == 66


def test_a_tab_that_slept_through_an_erase_leaves_a_new_result_alone():
    (asleep := new_tab(storage := MemoryStorage())).keep(HAND)
    (awake := new_tab(storage)).erase()
    awake.keep(over := ended(HAND))
    assert (asleep.latest(HAND), new_tab(storage).open_rounds()) == (over, [over])


def test_only_one_tab_grades_a_round():
    storage = MemoryStorage()
    new_tab(storage).keep(over := HAND.after(Move.STAND))
    tabs = [new_tab(storage), new_tab(storage)]
    assert [tab.ungraded() for tab in tabs] == [over, over]
    assert [tab.set_grades(over, [0.5], [Grade.MISTAKE]) for tab in tabs] == [True, False]
    assert [(tab.ungraded(), tab.totals("classic").unaided) for tab in tabs] == [(None, 1)] * 2


def test_rounds_written_long_after_they_were_played_are_counted():
    storage = SmallStorage(room=10**6)
    asleep = new_tab(storage)
    play(asleep, 1, "before")
    storage.limit = storage.used()
    play(asleep, 3, "unsaved")
    storage.make_room()
    play(new_tab(storage), 42, "busy")
    play(asleep, 1, "awake")
    assert exported(new_tab(storage)).size == 47


def test_a_hand_that_slept_until_it_was_dropped_is_not_counted_again(monkeypatch):
    monkeypatch.setattr(stored_record, "ROUNDS_KEPT", 5)
    storage = MemoryStorage()
    (asleep := new_tab(storage)).keep(HAND)
    finish(busy := new_tab(storage), HAND)
    play(busy, 70)
    finish(asleep, asleep.latest(HAND))
    assert new_tab(storage).size == 71


def test_a_result_that_waited_until_it_was_dropped_is_not_counted_again(monkeypatch):
    monkeypatch.setattr(stored_record, "ROUNDS_KEPT", 5)
    new_tab(storage := SmallStorage(room=10**6)).keep(HAND)
    storage.limit = storage.used()
    finish(asleep := new_tab(storage), HAND)
    storage.make_room()
    finish(busy := new_tab(storage), HAND)
    play(busy, 70)
    asleep.flush()
    assert new_tab(storage).size == 71


def test_settings_change_one_at_a_time_and_default_when_missing():
    storage = MemoryStorage({PREFIX + "settings": '{"pace": "instant", "from_later": 1}'})
    first, second = new_tab(storage), new_tab(storage)
    first.change_settings(hints=True)
    second.change_settings(verdicts=False)
    assert new_tab(storage).settings == Settings(pace="instant", hints=True, verdicts=False)


@pytest.mark.parametrize("is_running", [False, True])
def test_a_newer_release_has_the_storage_to_itself(is_running):
    storage = busy_storage()
    running = new_tab(storage)
    storage.texts[PREFIX + "head"] = '{"format": 3}'
    before, tab = dict(storage.texts), running if is_running else new_tab(storage)
    finish(tab, HAND)
    tab.erase()
    assert (storage.texts, tab.is_saving, tab.is_detached) == (before, False, True)


def test_the_rounds_are_read_again_only_once_a_key_of_the_record_has_changed(monkeypatch):
    tab = new_tab(storage := MemoryStorage(texts_after(19)))
    before, asked = tab.record(), []
    monkeypatch.setattr(storage, "get", lambda key: asked.append(key) or storage.texts.get(key))
    assert tab.record() is before
    assert not [key for key in asked if ":record:" in key]

    damaged = next(key for key in storage.texts if ":played:" in key)
    storage.texts[damaged] = storage.texts[damaged].replace("{", "[")
    assert len(tab.record().rounds) == len(before.rounds) - 1


@pytest.mark.parametrize("rounds_meanwhile", [0, 1, 45])
def test_tidying_that_runs_late_goes_on_later_with_what_another_tab_has_played(rounds_meanwhile):
    tab = new_tab(storage := MemoryStorage(texts_after(19)))
    tab.keep(over := HAND.after(Move.STAND))
    tab.set_grades(over, [0.5], [Grade.MISTAKE])
    checkpoint = PREFIX + "record:0:checkpoint"
    assert (tab.tidy(is_late=lambda: True), checkpoint in storage.texts) == (False, False)
    play(new_tab(storage), rounds_meanwhile, "meanwhile")
    assert any(tab.tidy(is_late=lambda: True) for _ in range(2))
    assert checkpoint in storage.texts
    assert tab.size == new_tab(storage).size == 20 + rounds_meanwhile
