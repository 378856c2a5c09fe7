"""Nothing is lost: limits, two tabs, damage, and storage that is full or blocked."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import THIRTEEN
from blackjack.analysis import solver
from blackjack.errors import StorageError
from blackjack.play.sitting import Session
from blackjack.record.record import ROUNDS_KEPT
from blackjack.record.rounds import Entry
from blackjack.record.totals import NO_TOTALS, add_all
from blackjack.saving.storage import PREFIX, MemoryStorage, Shelf
from tests.helpers import DAY, deal_a_choice, entry_for, finish, new_session, storage_after

ENTRIES = [entry_for(f"ledger/{n}", THIRTEEN, hit_below=16) for n in range(1100)]


class SmallStorage(MemoryStorage):
    """Accepts `writes` more writes."""

    writes = 0

    def set(self, key, text):
        if self.writes <= 0:
            raise StorageError("full")
        self.writes -= 1
        super().set(key, text)


class LateStorage(MemoryStorage):
    """A tab's own copy of the storage, which hears of the other tab's writes only on `hear`."""

    def __init__(self, log):
        super().__init__()
        self.log = log

    def set(self, key, text):
        super().set(key, text)
        self.log.append((key, text))

    def remove(self, key):
        super().remove(key)
        self.log.append((key, None))

    def hear(self):
        self.texts = {key: text for key, text in dict(self.log).items() if text is not None}


def play(session, rounds=1):
    for _ in range(rounds):
        session.deal()
        finish(session)


def test_totals_are_exact_after_old_rounds_are_dropped():
    record = new_session(storage_after(ENTRIES)).ledger.record()
    assert record.totals == add_all(NO_TOTALS, ENTRIES)
    assert ROUNDS_KEPT <= len(record.rounds) < ROUNDS_KEPT + 20
    assert list(record.rounds) == ENTRIES[-len(record.rounds) :]


def test_start_up_reads_only_the_tail_and_solves_nothing(monkeypatch):
    storage, read = storage_after(ENTRIES), []
    monkeypatch.setattr(storage, "get", lambda key: read.append(key) or storage.texts.get(key))
    monkeypatch.setattr(solver, "solver_against", None)
    assert new_session(storage).ledger.size == len(ENTRIES)
    assert len(read) < 45


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4), st.booleans()), min_size=25))
def test_two_tabs_writing_at_once_lose_none_and_count_none_twice(turns):
    log = []
    storages = [LateStorage(log), LateStorage(log)]
    ledgers = [new_session(storage).ledger for storage in storages]
    fresh, played = iter(ENTRIES), []
    for *counts, both_finish_one_round in turns[:100]:
        shared = [next(fresh)] * both_finish_one_round
        played += shared
        for ledger, count in zip(ledgers, counts, strict=True):
            own = [next(fresh) for _ in range(count)]
            played += own
            for entry in own + shared:
                ledger.add(entry)
            ledger.tidy()
        for storage, ledger in zip(storages, ledgers, strict=True):
            storage.hear()
            ledger.reload()
    for ledger in ledgers:
        assert ledger.size == len(played)
        assert {entry.seed for entry in ledger.record().rounds} == {e.seed for e in played}


def test_a_tab_that_missed_many_rounds_still_adds_its_own():
    storage = MemoryStorage()
    asleep, busy = new_session(storage), new_session(storage)
    for entry in ENTRIES[:100]:
        busy.ledger.add(entry)
        busy.ledger.tidy()
    asleep.ledger.add(ENTRIES[100])
    assert new_session(storage).ledger.size == 101


def busy_storage():
    storage = storage_after(ENTRIES[:3])
    session = new_session(storage)
    session.change(pace="instant")
    session.start_daily(DAY)
    finish(session)
    deal_a_choice(session)
    storage.texts["another-project"] = "not ours"
    return storage


@pytest.mark.parametrize("key", [key for key in busy_storage().texts if key.startswith(PREFIX)])
@pytest.mark.parametrize("damage", ['{"cut', "[]", "", '{"format":1}', "[" * 100_000])
def test_a_damaged_text_is_set_aside_untouched_and_play_goes_on(key, damage):
    storage = busy_storage()
    storage.texts[key] = damage
    session = new_session(storage)
    finish(session)
    play(session)
    assert session.shelf.problem
    assert damage in new_session(storage).shelf.texts_set_aside().values()
    assert new_session(storage).shelf.problem is None
    assert storage.texts["another-project"] == "not ours"


def test_one_damaged_round_does_not_cost_the_others():
    storage = storage_after(ENTRIES[:60])
    first = next(key for key in storage.texts if ":round:" in key)
    storage.texts[first] = json.dumps(replace(ENTRIES[0], moves="h" * 10, costs=None).to_json())
    record = new_session(storage).ledger.record(replay=True)
    assert (record.size, list(record.rounds)) == (60, ENTRIES[1:60])


def test_a_newer_save_is_set_aside_whole():
    storage = busy_storage()
    storage.texts[PREFIX + "head"] = '{"format": 2}'
    ours = sorted(text for key, text in storage.texts.items() if key.startswith(PREFIX))
    session = new_session(storage)
    play(session)
    assert "newer release" in session.shelf.problem
    assert sorted(session.shelf.texts_set_aside().values()) == ours


def test_an_old_tab_keeps_its_hands_off_a_newer_release_that_is_running():
    storage = busy_storage()
    session = new_session(storage)
    storage.texts[PREFIX + "head"] = '{"format": 2}'
    before = dict(storage.texts)
    finish(session)
    play(session)
    assert (storage.texts, session.shelf.is_saving) == (before, False)


def test_with_no_room_a_damaged_save_stays_where_it_is():
    storage = SmallStorage({PREFIX + "head": "damaged"})
    session = new_session(storage)
    play(session, 3)
    assert storage.texts == {PREFIX + "head": "damaged"}
    assert list(session.shelf.texts_set_aside().values()) == ["damaged"]


def test_full_storage_plays_from_memory_and_catches_up_when_there_is_room():
    storage = SmallStorage(storage_after(ENTRIES[:30]).texts)
    session = new_session(storage)
    play(session, 15)
    assert (session.shelf.is_saving, session.ledger.size) == (False, 45)
    assert new_session(MemoryStorage(storage.texts)).ledger.size == 30
    storage.writes = 1000
    play(session)
    assert (session.shelf.is_saving, new_session(storage).ledger.size) == (True, 46)


def test_blocked_storage_plays_from_memory():
    session = Session(Shelf(None), lambda: DAY)
    play(session, 3)
    assert (session.shelf.is_saving, session.ledger.size) == (False, 3)


@pytest.mark.parametrize("room", range(7))
def test_an_import_that_runs_out_of_room_changes_nothing(room):
    record = new_session(storage_after(ENTRIES[10:15])).ledger.record()
    storage = SmallStorage(storage_after(ENTRIES[:3]).texts)
    before, storage.writes = dict(storage.texts), room
    with pytest.raises(StorageError):
        new_session(storage).ledger.replace(record)
    assert storage.texts == before


def test_erasing_leaves_no_round_and_keeps_the_settings():
    storage = busy_storage()
    new_session(storage).ledger.erase()
    session = new_session(storage)
    assert (session.ledger.size, session.ledger.dailies()) == (0, {})
    assert not any(":round:" in key for key in storage.texts)
    assert session.settings.pace == "instant"


def test_an_entry_reads_back():
    assert Entry.from_json(json.loads(json.dumps(ENTRIES[0].to_json()))) == ENTRIES[0]


def test_an_unfinished_round_with_another_seed_is_set_aside():
    storage = busy_storage()
    key = next(key for key in storage.texts if ":open:" in key)
    storage.texts[key] = json.dumps(json.loads(storage.texts[key]) | {"seed": "hello"})
    session = new_session(storage)
    assert (session.play, key in storage.texts) == (None, False)
    assert "seed" in session.shelf.problem


@pytest.mark.parametrize("before", [0, 30])
def test_changes_that_waited_for_room_do_not_undo_another_tabs_import(before):
    storage = SmallStorage(storage_after(ENTRIES[:before]).texts)
    full = new_session(storage)
    play(full, 15)
    storage.writes = 1000
    new_session(storage).ledger.replace(new_session(storage_after(ENTRIES[:200])).ledger.record())
    play(full)
    assert new_session(storage).ledger.size == 201


def test_a_round_that_could_not_be_saved_is_not_removed_either():
    storage = SmallStorage(busy_storage().texts)
    session = new_session(storage)
    unfinished = session.play
    finish(session)
    assert new_session(MemoryStorage(storage.texts)).play == unfinished


def test_a_head_lost_under_an_open_tab_keeps_the_rounds_and_the_hand():
    storage = busy_storage()
    session = new_session(storage)
    rounds = {text for key, text in storage.texts.items() if ":round:" in key}
    del storage.texts[PREFIX + "head"]
    session.reload()
    assert rounds <= set(session.shelf.texts_set_aside().values())
    assert session.waiting() == session.play
