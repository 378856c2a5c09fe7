"""After an upgrade, the player sees what the earlier release showed."""

import json

import pytest

from blackjack import CLASSIC
from blackjack.app.record.dates import days_after
from blackjack.app.record.merging import merge
from blackjack.app.saving.storage import PREFIX, MemoryStorage
from tests.unit.app.saving.helpers import DAY, SmallStorage, fixture, new_tab
from tests.unit.app.saving.histories import (
    HISTORIES,
    assert_shows_what_its_release_showed,
    known_rules,
    opened,
    upgraded,
)


@pytest.mark.parametrize("history", HISTORIES.values(), ids=HISTORIES)
@pytest.mark.parametrize("room", [0, 10**6], ids=["full", "with room"])
def test_every_visit_shows_what_the_release_showed(history, room):
    storage = SmallStorage(history["storage"], room)
    for _ in range(2):
        assert_shows_what_its_release_showed(opened(storage, history["day"]), history)


@pytest.mark.parametrize("history", HISTORIES.values(), ids=HISTORIES)
@pytest.mark.parametrize("days_behind", [1, 10_000])
def test_a_wrong_date_during_the_upgrade_takes_no_rule_away(history, days_behind):
    storage = MemoryStorage(history["storage"])
    opened(storage, days_after(history["day"], -days_behind))
    progress = opened(storage, history["day"]).services.progress(CLASSIC)
    assert set(known_rules(progress)) >= set(history["shown"]["classic"].get("known_rules", []))


def test_hands_that_were_answered_on_one_day_each_count_towards_their_rule():
    tab = opened(MemoryStorage(fixture("format-2-storage")), DAY)
    assert len(tab.services.progress(CLASSIC).known_rules) == 2


def test_a_held_back_ten_is_not_lost_if_the_upgrading_tab_closes_at_once():
    history = HISTORIES["format-2-held-back-ten"]
    storage = MemoryStorage(history["storage"])
    new_tab(storage, history["day"])
    assert_shows_what_its_release_showed(opened(storage, history["day"]), history)


def test_equal_drill_scores_from_two_devices_are_both_kept():
    history = HISTORIES["format-2-with-a-drill"]
    [score] = history["shown"]["classic"]["drill_scores"]
    head = json.loads(history["storage"][PREFIX + "head"]) | {"writer": "another"}
    other_device = MemoryStorage(history["storage"] | {PREFIX + "head": json.dumps(head)})
    ours = upgraded("format-2-with-a-drill").saved.record
    merged = merge(ours, new_tab(other_device).record)
    assert merged.drill_scores("classic") == [score, score]
    converted_again = upgraded("format-2-with-a-drill").saved.record
    assert merge(merged, converted_again).drill_scores("classic") == [score, score]
