"""Nothing is lost: limits, several tabs, damage, and storage that is full or blocked."""

import json
from datetime import date, timedelta
from functools import cache

import pytest

from blackjack.analysis.grades import Grade
from blackjack.errors import SaveError, StorageError
from blackjack.game.rules import CASINO, RULE_SETS, THIRTEEN
from blackjack.game.view import Move, Result
from blackjack.record.mastery import Skill
from blackjack.record.record import ROUNDS_KEPT
from blackjack.record.rounds import OpenRound
from blackjack.record.totals import Totals
from blackjack.saving import stored_record
from blackjack.saving.checked_json import CheckedObject
from blackjack.saving.saved_game import SavedGame
from blackjack.saving.settings import Settings
from blackjack.saving.storage import PREFIX, MemoryStorage
from tests.unit.saving.helpers import (
    DAY,
    Closed,
    ClosingStorage,
    SmallStorage,
    ended,
    exported,
    finish,
    new_tab,
    play,
    play_daily,
    with_a_choice,
)

LONG = ROUNDS_KEPT + 70
HAND = with_a_choice("hand")


@cache
def stored_after(rounds):
    storage = MemoryStorage()
    return play(new_tab(storage), rounds), storage.texts


def texts_after(rounds):
    return dict(stored_after(rounds)[1])


def file_of(rounds, prefix="elsewhere"):
    play(tab := new_tab(), rounds, prefix)
    return exported(tab)


def keys_with(storage, part):
    return [key for key in storage.texts if part in key]


def test_totals_are_exact_after_old_rounds_are_dropped():
    played, texts = stored_after(LONG)
    record = new_tab(storage := MemoryStorage(texts)).record()
    results = [each.round.view.result for each in played]
    assert record.totals["classic"][:3] == tuple(map(results.count, Result))
    assert [each.id for each in record.rounds] == [each.id for each in played[-ROUNDS_KEPT:]]
    assert len(keys_with(storage, ":played:")) < ROUNDS_KEPT + 40


def test_start_up_reads_only_the_latest_rounds(monkeypatch):
    storage, read = MemoryStorage(texts_after(LONG)), []
    monkeypatch.setattr(storage, "get", lambda key: read.append(key) or storage.texts.get(key))
    assert new_tab(storage).size == LONG
    assert len(read) < 45


def test_visits_share_one_writer():
    storage = MemoryStorage()
    for visit in range(30):
        play(new_tab(storage), 1, f"visit {visit}")
    record = new_tab(storage).record()
    assert (record.size, len(record.tallies)) == (30, 1)


def test_a_round_is_resumed_until_its_result_has_been_seen():
    storage = MemoryStorage()
    new_tab(storage).keep(HAND.with_hint())
    assert new_tab(storage).open_rounds() == [HAND.with_hint()]
    new_tab(storage).keep(over := ended(HAND))
    tab = new_tab(storage)
    assert (tab.open_rounds(), tab.size, tab.last_round()) == ([over], 1, over)
    tab.result_seen(over)
    assert new_tab(storage).open_rounds() == []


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


def test_an_exception_is_kept_and_is_no_mistake():
    tab = new_tab(storage := MemoryStorage())
    tab.keep(over := HAND.after(Move.STAND))
    assert (tab.size, tab.totals("classic").run) == (1, 0)
    tab.set_grades(over, [0.03], [Grade.EXCEPTION])
    record = exported(new_tab(storage))
    assert record.rounds[0].grades == (Grade.EXCEPTION,)
    assert (record.totals["classic"].unaided_best, record.totals["classic"].run) == (1, 1)


def test_casino_rounds_are_counted_under_their_own_rules():
    played = play(tab := new_tab(), 60, rules=CASINO)
    record = exported(tab)
    assert [each.replay() for each in record.rounds] == played
    assert (record.totals["casino"].rounds, record.totals["classic"]) == (60, Totals())
    assert set(record.totals) == set(record.mastery) == set(RULE_SETS)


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


def test_full_storage_plays_from_memory_and_catches_up_without_a_move():
    storage = SmallStorage(texts_after(30))
    play(tab := new_tab(storage), 15, "more")
    assert (tab.is_saving, tab.size, new_tab(storage).size) == (False, 45, 30)
    storage.make_room()
    tab.flush()
    assert (tab.is_saving, new_tab(storage).size) == (True, 45)


def test_a_round_that_could_not_be_saved_is_not_removed_either():
    new_tab(storage := MemoryStorage()).keep(HAND)
    finish(new_tab(full := SmallStorage(storage.texts)), HAND)
    assert new_tab(full).open_rounds() == [HAND]


def test_blocked_storage_plays_from_memory():
    tab = SavedGame(None, today=lambda: DAY, now=lambda: 1, fresh_seed=lambda: "0" * 32)
    play(tab, 3)
    assert (tab.is_saving, tab.size) == (False, 3)


def test_a_very_long_unsaved_sitting_exports_what_can_be_imported():
    play(tab := new_tab(SmallStorage()), 2050)
    record = exported(tab)
    assert (record.size, len(record.rounds)) == (2050, ROUNDS_KEPT)


def test_unsaved_rounds_that_were_exported_merge_with_those_played_since():
    storage = SmallStorage(texts_after(30))
    play(closed := new_tab(storage), 15, "unsaved")
    file = exported(closed)
    storage.make_room()
    play(tab := new_tab(storage), 5, "since")
    tab.merge(file)
    assert tab.size == 50


def test_every_daily_ten_is_kept_whatever_the_clock_says():
    storage = MemoryStorage()
    days = [str(date(2027, 1, 1) + timedelta(n)) for n in range(400)]
    tab = new_tab(storage)
    for day in days:
        play_daily(tab, 1, day)
    play_daily(new_tab(storage, "2091-06-30", now=4 * 10**12), 1, "2091-06-30")
    play_daily(tab := new_tab(storage), 9, DAY)
    assert sorted(tab.dailies()) == [*days, "2091-06-30"]
    assert (tab.daily(DAY).is_finished, tab.size) == (True, 410)
    assert [tab.daily(day).late for day in days[:2]] == [False, True]
    assert tab.last_round().round == tab.daily(DAY).rounds()[-1]


def test_settings_change_one_at_a_time_and_default_when_missing():
    storage = MemoryStorage({PREFIX + "settings": '{"pace": "instant", "from_later": 1}'})
    first, second = new_tab(storage), new_tab(storage)
    first.change_settings(hints=True)
    second.change_settings(verdicts=False)
    assert new_tab(storage).settings == Settings(pace="instant", hints=True, verdicts=False)


def test_skills_are_saved_exported_and_erased():
    storage, skill = MemoryStorage(), Skill().after_miss(DAY, 5)
    first, second = new_tab(storage), new_tab(storage)
    first.set_skill("thirteen", "3+10v2", skill.after_right(DAY))
    second.set_skill("thirteen", "3+10v2", skill)
    tab = new_tab(storage)
    assert exported(tab).mastery["thirteen"] == {"3+10v2": skill.after_right(DAY)}
    assert not tab.record().is_empty
    tab.erase()
    assert tab.record().is_empty


def test_notes_stay_on_the_device_and_a_damaged_one_is_missing():
    def read(data):
        return CheckedObject(data, "The note").number("step")

    (tab := new_tab(storage := MemoryStorage())).set_note("drill", {"step": 3})
    assert (new_tab(storage).note("drill", read), tab.record().is_empty) == (3, True)
    tab.set_note("drill", {"step": "three"})
    assert (tab.note("drill", read), tab.take_problem()) == (None, None)
    tab.set_note("drill", None)
    assert not keys_with(storage, "drill")


@cache
def busy_texts():
    tab = new_tab(storage := MemoryStorage())
    tab.merge(file_of(2))
    play(tab, 21, rules=THIRTEEN)
    tab.change_settings(pace="instant")
    tab.set_skill("classic", "H16v10", Skill().after_right(DAY))
    play_daily(tab, 1)
    tab.keep(HAND)
    return storage.texts | {"another-project": "not ours", PREFIX + "picture": "not known"}


def busy_storage():
    return MemoryStorage(busy_texts())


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


def test_a_backup_restores_totals_that_were_damaged():
    storage = MemoryStorage(texts_after(LONG))
    file = exported(new_tab(storage))
    storage.texts[PREFIX + "record:0:checkpoint"] = "damaged"
    play(tab := new_tab(storage), 3, "since")
    tab.merge(file)
    assert tab.size == LONG + 3


def test_with_no_room_a_damaged_save_stays_where_it_is():
    storage = SmallStorage({PREFIX + "head": "damaged"})
    play(tab := new_tab(storage), 3)
    assert storage.texts == {PREFIX + "head": "damaged"}
    assert list(tab.texts_set_aside().values()) == ["damaged"]


@pytest.mark.parametrize("lost", [":head", ""], ids=["head", "all"])
def test_keys_lost_under_an_open_tab_leave_it_the_rest_and_the_hand(lost):
    tab = new_tab(storage := busy_storage())
    [hand] = tab.open_rounds()
    for key in keys_with(storage, lost):
        del storage.texts[key]
    finish(tab, tab.latest(hand))
    assert new_tab(storage).size == (25 if lost else 1)


@pytest.mark.parametrize("is_running", [False, True])
def test_a_newer_release_has_the_storage_to_itself(is_running):
    storage = busy_storage()
    running = new_tab(storage)
    storage.texts[PREFIX + "head"] = '{"format": 3}'
    before, tab = dict(storage.texts), running if is_running else new_tab(storage)
    finish(tab, HAND)
    tab.erase()
    assert (storage.texts, tab.is_saving, tab.has_let_go) == (before, False, True)


CHANGES = {
    "erase": (lambda tab: tab.erase(), 0),
    "replace": (lambda tab: tab.replace(file_of(5, "file")), 5),
    "merge": (lambda tab: tab.merge(file_of(5, "file")), 29),
}


@pytest.mark.parametrize(("change", "size"), CHANGES.values(), ids=CHANGES)
def test_a_change_that_is_cut_off_is_all_or_nothing(change, size):
    sizes = set()
    for writes in (0, 1, 2, 3, 10, 99):
        storage = ClosingStorage(busy_texts(), writes)
        try:
            change(new_tab(storage))
        except Closed:
            storage.writes = 99
        record = exported(tab := new_tab(storage))
        assert len(record.rounds) == record.size
        assert (tab.settings.pace, tab.open_rounds()) == ("instant", [HAND])
        assert size or not record.is_empty or not keys_with(storage, ":record:")
        sizes.add(record.size)
    assert sizes == {24, size}


@pytest.mark.parametrize(("change", "size"), CHANGES.values(), ids=CHANGES)
def test_a_change_that_the_browser_refuses_says_so_and_changes_nothing(change, size):
    storage = SmallStorage(busy_texts(), room=-1)
    with pytest.raises(StorageError):
        change(new_tab(storage))
    assert storage.texts == busy_texts()


def test_erase_works_on_full_storage_and_makes_room():
    play(tab := new_tab(storage := SmallStorage(busy_texts())), 2, "unsaved")
    tab.erase()
    play(tab, 1, "afresh")
    assert (tab.is_saving, new_tab(storage).size) == (True, 1)


@pytest.mark.parametrize("change", ["erase", "replace"])
def test_a_round_whose_result_was_never_seen_does_not_come_back(change):
    tab = new_tab(storage := MemoryStorage())
    new_tab(storage).keep(ended(HAND))
    change, size = CHANGES[change]
    change(tab)
    assert (new_tab(storage).size, new_tab(storage).open_rounds()) == (size, [])


def test_erase_ends_a_daily_round_in_mid_play():
    play_daily(tab := new_tab(), 3)
    tab.keep(OpenRound(tab.daily(DAY).next_round()))
    tab.erase()
    assert (tab.open_rounds(), tab.dailies()) == ([], {})


@pytest.mark.parametrize("before", [0, 30])
def test_changes_that_waited_for_room_do_not_undo_another_tabs_import(before):
    storage = SmallStorage(texts_after(before))
    play(full := new_tab(storage), 15, "unsaved")
    storage.make_room()
    new_tab(storage).replace(file_of(50))
    play(full, 1, "after")
    assert new_tab(storage).size == 51


def test_a_round_finished_only_in_a_file_is_not_played_again():
    new_tab(storage := MemoryStorage()).keep(HAND)
    finish(unsaved := new_tab(SmallStorage(storage.texts)), HAND)
    (tab := new_tab(storage)).replace(exported(unsaved))
    assert (tab.size, tab.open_rounds()) == (1, [])
