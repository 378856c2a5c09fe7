"""What cannot be read is set aside, and play goes on."""

import json

import pytest

from blackjack.app.saving.saved_game import CHECKPOINT_EVERY
from blackjack.app.saving.storage import PREFIX, MemoryStorage
from tests.unit.app.saving.helpers import exported, fixture, new_tab, play
from tests.unit.app.saving.stored import LONG, busy_storage, keys_with, texts_after

DAMAGE = {"cut": '{"cut', "list": "[]", "bare": '{"pace":1}', "deep": "[" * 99_999}


@pytest.mark.parametrize("key", ["head", "settings", "record-a", "record-b"])
@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_text_is_set_aside_untouched_and_play_goes_on(key, damage):
    storage = busy_storage()
    storage.texts[PREFIX + key] = damage
    play(tab := new_tab(storage), 1, "on")
    assert exported(tab).size == (23 if key == "head" else 25)
    assert tab.take_problem()
    assert tab.take_problem() is None
    tab = new_tab(storage)
    assert (list(tab.texts_set_aside().values()), tab.take_problem()) == ([damage], None)
    tab.delete_set_aside()
    assert not tab.texts_set_aside()
    assert storage.texts["another-project"] == "not ours"
    assert storage.texts[PREFIX + "other"] == "not known"


@pytest.mark.parametrize("key", ["head", "record-a", "record-b"])
@pytest.mark.parametrize("is_lost", [False, True], ids=["one digit changed", "lost"])
def test_no_key_costs_more_than_the_last_few_rounds(key, is_lost):
    storage = MemoryStorage(texts_after(LONG))
    file, text = exported(new_tab(storage)), storage.texts.pop(PREFIX + key)
    if not is_lost:
        storage.texts[PREFIX + key] = text.replace("1", "2", 9)
    play(tab := new_tab(storage), 3, "since")
    assert LONG - CHECKPOINT_EVERY < tab.size - 3 <= LONG
    assert bool(tab.take_problem()) != is_lost
    tab.merge(file)
    assert new_tab(storage).size == LONG + 3


def test_with_both_copies_gone_a_backup_brings_back_the_rest():
    storage = MemoryStorage(texts_after(30))
    file = exported(new_tab(storage))
    for key in keys_with(storage, ":record-"):
        storage.texts[key] = key
    play(tab := new_tab(storage), 1, "since")
    assert (tab.size, len(tab.texts_set_aside())) == (11, 2)
    tab.merge(file)
    assert tab.size == 31


@pytest.mark.parametrize("kind", ["head", "open:", "played", "checkpoint", "skill", "best-runs"])
def test_a_damaged_key_of_format_2_costs_only_itself(kind):
    storage = MemoryStorage(texts := fixture("format-2-trained")["storage"])
    whole = new_tab(MemoryStorage(texts))
    storage.texts[min(keys_with(storage, f":{kind}"))] = "[]"
    tab = new_tab(storage)
    assert list(tab.texts_set_aside().values()) == ["[]"]
    assert tab.size >= (1000 if kind == "checkpoint" else whole.size)


def test_a_round_of_format_2_that_does_not_replay_is_set_aside():
    storage = MemoryStorage(fixture("format-2-storage"))
    key = min(keys_with(storage, ":played:"))
    wrong = {"moves": "h" * 10, "costs": [0] * 10}
    storage.texts[key] = json.dumps(json.loads(storage.texts[key]) | wrong)
    tab = new_tab(storage)
    assert (len(exported(tab).rounds), len(tab.texts_set_aside())) == (77, 1)
