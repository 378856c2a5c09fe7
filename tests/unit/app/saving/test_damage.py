"""What cannot be read is set aside, and play goes on."""

import json

import pytest

from blackjack.app.saving.storage import PREFIX, MemoryStorage
from blackjack.errors import SaveError
from tests.unit.app.saving.helpers import (
    exported,
    finish,
    new_tab,
    play,
)
from tests.unit.app.saving.stored import (
    busy_storage,
    keys_with,
    stored_after,
    texts_after,
)

KINDS = ["head", "settings", "open", "played", "checkpoint", "imported", "skill"]


DAMAGE = {"cut": '{"cut', "list": "[]", "empty": "", "bare": '{"pace":1}', "deep": "[" * 99_999}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_text_is_set_aside_untouched_and_play_goes_on(kind, damage):
    storage = busy_storage()
    storage.texts[keys_with(storage, f":{kind}")[-1]] = damage
    tab = new_tab(storage)
    play(tab, 1, "on")
    assert exported(tab).size == {"imported": 23, "played": 24}.get(kind, 25)
    assert tab.take_problem()
    assert tab.take_problem() is None
    tab = new_tab(storage)
    assert (list(tab.texts_set_aside().values()), tab.take_problem()) == ([damage], None)
    tab.delete_set_aside()
    assert not tab.texts_set_aside()
    assert storage.texts["another-project"] == "not ours"
    assert storage.texts[PREFIX + "picture"] == "not known"


def test_one_round_that_does_not_bear_out_does_not_cost_the_others():
    storage = MemoryStorage(texts_after(60))
    key = keys_with(storage, ":played:")[0]
    wrong = {"moves": "h" * 10, "costs": [0] * 10}
    storage.texts[key] = json.dumps(json.loads(storage.texts[key]) | wrong)
    tab = new_tab(storage)
    with pytest.raises(SaveError):
        tab.record().rounds[0].replay()
    tab.check_rounds()
    assert (tab.size, [each.replay() for each in tab.record().rounds]) == (
        60,
        stored_after(60)[0][1:],
    )


def test_an_unfinished_round_with_another_seed_is_set_aside():
    storage = busy_storage()
    [key] = keys_with(storage, ":open:")
    storage.texts[key] = json.dumps(json.loads(storage.texts[key]) | {"seed": "hello"})
    tab = new_tab(storage)
    assert (tab.open_rounds(), key in storage.texts) == ([], False)
    assert "seed" in tab.take_problem()


@pytest.mark.parametrize("lost", [":head", ""], ids=["head", "all"])
def test_keys_lost_under_an_open_tab_leave_it_the_rest_and_the_hand(lost):
    tab = new_tab(storage := busy_storage())
    [hand] = tab.open_rounds()
    for key in keys_with(storage, lost):
        del storage.texts[key]
    finish(tab, tab.latest(hand))
    assert new_tab(storage).size == (25 if lost else 1)
