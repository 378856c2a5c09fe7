"""Whatever the release stored or exported opens whole. The release made the fixtures."""

import json
from contextlib import suppress

import pytest

from blackjack import CLASSIC
from blackjack.analysis.syllabus import is_hand
from blackjack.app.actions import Press, StartDaily
from blackjack.app.saving.settings import Settings
from blackjack.app.saving.storage import PREFIX, MemoryStorage
from tests.helpers import Tab, read_backup
from tests.unit.app.saving.helpers import (
    Closed,
    ClosingStorage,
    SmallStorage,
    fixture,
    grade,
    new_tab,
    play,
    solved_costs,
)

TRAINED = fixture("format-2-trained")
SHOWN = TRAINED["shown"]
OLD = {name: fixture(name) for name in ("format-1-storage", "format-2-storage")}


def read(data):
    return read_backup(json.dumps(data).encode())


def test_storage_and_its_export_open_as_one_record():
    tab = new_tab(MemoryStorage(OLD["format-2-storage"]))
    assert tab.settings == Settings("casino", "relaxed", True, False, None, False, False)
    [played] = [each for each in tab.open_rounds() if not each.is_over]
    assert (str(played.round.view.player), played.hinted) == ("5 1 3", (0, 1))
    assert tab.ungraded()
    grade(tab, solved_costs)
    assert (tab.record, tab.take_problem()) == (read(fixture("format-2-export")), None)


def test_every_skill_keeps_its_level_its_day_and_its_misses():
    mastery = read(TRAINED["export"]).mastery["classic"]
    for key, (_, level, day, misses, cost) in TRAINED["export"]["mastery"]["classic"].items():
        skill = mastery[key]
        assert (skill.level, skill.day or day, skill.misses, skill.cost) == (
            level,
            day,
            misses,
            cost,
        )


def test_a_trained_player_finds_all_that_the_release_showed():
    (day,) = (day for day, it in TRAINED["export"]["daily"].items() if len(it["moves"]) < 10)
    tab = Tab(MemoryStorage(TRAINED["storage"]), day=day)
    tab.saved.merge(read(TRAINED["export"]))  # its own export adds nothing
    record, progress = tab.saved.record, tab.services.progress(CLASSIC)
    assert SHOWN["totals"].items() <= record.totals["classic"]._asdict().items()
    assert record.totals["classic"].best_run == SHOWN["best_run"]
    assert record.drill_scores("classic") == SHOWN["drill_scores"]
    assert len(progress.known_rules) == SHOWN["known_rules"]

    tab.do(StartDaily(day))
    while not tab.saved.daily(day).is_finished:
        tab.finish() if tab.screen.state == "player" else tab.do(Press.DEAL)
    misses = sum(it.misses for key, it in tab.saved.mastery("classic").items() if is_hand(key))
    assert misses == SHOWN["misses_after_the_ten"]
    tab.do(Press.TRAIN)
    assert f"Hand {SHOWN['paused_after'] + 1} of" in tab.screen.buttons.tally.label


@pytest.mark.parametrize("texts", OLD.values(), ids=OLD)
def test_the_old_keys_go_only_once_the_new_ones_are_written(texts):
    whole = new_tab(upgraded := MemoryStorage(texts))
    assert {key.removeprefix(PREFIX) for key in upgraded.texts} <= {
        *("head", "record-a", "record-b", "settings", "language")
    }
    cut_off = [ClosingStorage(texts, writes) for writes in (0, 1, 2, 3, 20)]
    nearly_full = [SmallStorage(texts, room) for room in range(0, 30_000, 2500)]
    for storage in cut_off + nearly_full:
        with suppress(Closed):
            assert new_tab(storage).is_saving or storage.texts == texts
        tab = new_tab(later := MemoryStorage(storage.texts))
        assert (tab.record, tab.open_rounds()) == (whole.record, whole.open_rounds())
        assert not [key for key in later.texts if ":record:" in key]


def test_with_no_room_to_upgrade_the_game_plays_on_and_catches_up():
    storage = SmallStorage(texts := OLD["format-2-storage"])
    late = max(key for key in texts if ":played:" in key and '"costs":[' in texts[key])
    del storage.texts[late]
    play(tab := new_tab(storage), 25, "unsaved")
    assert not tab.is_saving
    storage.make_room()
    storage.texts[late] = texts[late]  # by a tab of the release
    play(tab, 1, "saved")
    assert (tab.is_saving, new_tab(storage).size) == (True, 78 + 26)
