"""Erase leaves nothing of the record, and never claims to have erased what it has not."""

from contextlib import suppress

import pytest

from blackjack.app.actions import Merge, Removal, Replace
from blackjack.app.record.merging import Overlap
from blackjack.app.record.record import Record
from blackjack.app.saving.storage import PREFIX, MemoryStorage
from tests.helpers import Tab
from tests.unit.app.saving.helpers import Closed, ClosingStorage, SmallStorage, new_tab
from tests.unit.app.saving.histories import HISTORIES
from tests.unit.app.saving.stored import busy_texts, file_of, texts_after
from web.dialogs.confirm.content import confirmation


class FullAndClosingStorage(ClosingStorage, SmallStorage):
    pass


def assert_nothing_is_left(storage):
    assert storage.texts.keys() <= {PREFIX + "head", PREFIX + "settings"}
    tab = new_tab(storage)
    assert (tab.record, tab.notes, tab.take_problem()) == (Record(), {}, None)


@pytest.mark.parametrize("key", ["head", "record-a", "record-b"])
@pytest.mark.parametrize("room", [0, 10**6], ids=["full", "with room"])
def test_erase_deletes_a_damaged_copy_too(key, room):
    texts = texts_after(30)
    texts[PREFIX + key] = texts[PREFIX + key][:-1]
    tab = Tab(SmallStorage(texts, room))
    assert "set aside" in confirmation(tab.session.state(), Removal.RECORD).detail
    assert tab.ask(Removal.RECORD).reply() == "Your record is erased."
    assert not tab.saved.texts_set_aside()
    assert_nothing_is_left(tab.storage)


@pytest.mark.parametrize("history", HISTORIES.values(), ids=HISTORIES)
def test_erase_works_when_an_earlier_release_has_filled_the_storage(history):
    tab = Tab(SmallStorage(history["storage"]))
    assert tab.ask(Removal.RECORD).reply() == "Your record is erased."
    assert tab.saved.is_saving
    assert_nothing_is_left(tab.storage)


def test_an_erase_of_an_earlier_format_that_is_cut_off_is_all_or_nothing():
    texts = HISTORIES["format-2-with-a-drill"]["storage"]
    whole = new_tab(MemoryStorage(texts)).record

    outcomes = []
    for writes in range(len(texts) + 10):
        storage = FullAndClosingStorage(texts, writes=99)
        tab = new_tab(storage)
        storage.writes = writes
        with suppress(Closed):
            tab.erase()
        outcomes.append(new_tab(MemoryStorage(storage.texts)).record)
    assert all(outcome in (whole, Record()) for outcome in outcomes)
    assert (outcomes[0], outcomes[-1]) == (whole, Record())


@pytest.mark.parametrize("change", ["erase", "replace", "merge"])
def test_a_tab_that_a_newer_release_has_stopped_says_that_it_changed_nothing(change):
    changes = {
        "erase": Removal.RECORD,
        "replace": Replace(file_of(2)),
        "merge": Merge(file_of(2), Overlap.NONE),
    }
    tab = Tab(MemoryStorage(busy_texts()))
    tab.storage.texts[PREFIX + "head"] = '{"format": 4}'
    before = dict(tab.storage.texts)
    response = tab.ask(changes[change])
    assert response.is_refusal
    assert "A newer version of the game is using your record." in response.reply()
    assert tab.storage.texts == before
