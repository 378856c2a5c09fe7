"""What a saved game keeps, and its limits."""

from datetime import date, timedelta

import pytest

from blackjack.analysis.grades import Grade
from blackjack.app.record.record import ROUNDS_KEPT
from blackjack.app.record.totals import Totals
from blackjack.app.saving.settings import Settings
from blackjack.app.saving.storage import PREFIX, MemoryStorage
from blackjack.game.outcome import Result
from blackjack.game.rules import CASINO, RULE_SETS
from tests.helpers import train
from tests.unit.app.saving.helpers import (
    DAY,
    ClosingStorage,
    ended,
    exported,
    finish,
    grade,
    keep,
    new_tab,
    play,
    play_daily,
)
from tests.unit.app.saving.stored import (
    HAND,
    LONG,
    busy_storage,
    stored_after,
    texts_after,
)


def test_totals_are_exact_after_old_rounds_are_dropped():
    played, texts = stored_after(LONG)
    record = new_tab(storage := MemoryStorage(texts)).record
    results = [each.round.view.result for each in played]
    assert record.totals["classic"][:3] == tuple(map(results.count, Result))
    assert [each.id for each in record.rounds] == [each.id for each in played[-ROUNDS_KEPT:]]
    assert sorted(storage.texts) == [PREFIX + key for key in ("head", "record-a", "record-b")]


def test_visits_share_one_writer():
    storage = MemoryStorage()
    for visit in range(30):
        play(new_tab(storage), 1, f"visit {visit}")
    record = new_tab(storage).record
    assert (record.size, len(record.subtotals)) == (30, 1)


def test_a_round_is_resumed_until_its_result_has_been_seen():
    storage = MemoryStorage()
    keep(new_tab(storage), HAND.with_hint())
    assert new_tab(storage).open_rounds() == [HAND.with_hint()]
    keep(new_tab(storage), over := ended(HAND))
    tab = new_tab(storage)
    assert (tab.open_rounds(), tab.size, tab.ungraded().replay()) == ([over], 1, over)
    tab.result_seen(over)
    tab.write()
    assert new_tab(storage).open_rounds() == []


def test_an_exception_is_kept_and_is_no_mistake():
    tab = new_tab(storage := MemoryStorage())
    tab.keep(HAND.with_round(HAND.round.stand()))
    assert (tab.size, tab.totals("classic").run) == (1, 0)
    tab.set_grades([0.03], [Grade.EXCEPTION])
    tab.write()
    record = exported(new_tab(storage))
    assert record.rounds[0].grades == (Grade.EXCEPTION,)
    assert (record.totals["classic"].unaided_best, record.totals["classic"].run) == (1, 1)


def test_casino_rounds_are_counted_under_their_own_rules():
    played = play(tab := new_tab(), 60, rules=CASINO)
    record = exported(tab)
    assert [each.replay() for each in record.rounds] == played
    assert (record.totals["casino"].rounds, record.totals["classic"]) == (60, Totals())
    assert set(record.totals) == set(record.mastery) == set(RULE_SETS)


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
    assert [tab.daily(day).late for day in days[:2]] == [False, False]
    assert tab.record.rounds[-1].replay().round == tab.daily(DAY).rounds()[-1]


def test_training_is_saved_exported_and_erased():
    train(new_tab(storage := MemoryStorage()), "H12v2", "+-+")
    [skill] = exported(tab := new_tab(storage)).mastery["classic"].values()
    assert (skill.level, skill.misses, tab.record.is_empty) == (1, 1, False)
    tab.erase()
    assert new_tab(storage).record.is_empty


def test_a_visit_that_changes_nothing_writes_nothing():
    grade(new_tab(storage := MemoryStorage()))
    assert not storage.texts
    grade(new_tab(ClosingStorage(texts_after(19), writes=0)))


def test_a_missing_setting_has_its_default():
    storage = MemoryStorage({PREFIX + "settings": '{"pace": "instant", "from_later": 1}'})
    assert new_tab(storage).settings == Settings(pace="instant")


def test_a_tab_that_another_has_overtaken_writes_nothing_until_it_catches_up():
    keep(asleep := new_tab(storage := MemoryStorage()), HAND)
    play(new_tab(storage), 30)
    before = dict(storage.texts)
    asleep.keep(ended(HAND))
    grade(asleep)
    assert storage.texts == before
    assert (asleep.catch_up(), asleep.size, asleep.open_rounds()) == (True, 30, [HAND])


@pytest.mark.parametrize("is_running", [False, True])
def test_a_newer_release_has_the_storage_to_itself(is_running):
    running = new_tab(storage := busy_storage())
    storage.texts[PREFIX + "head"] = '{"format": 4}'
    before, tab = dict(storage.texts), running if is_running else new_tab(storage)
    finish(tab, HAND)
    assert (storage.texts, tab.is_saving, tab.is_detached) == (before, False, True)
