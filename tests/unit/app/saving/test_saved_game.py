"""What a saved game keeps, and its limits."""

from datetime import date, timedelta

from blackjack.analysis.grades import Grade
from blackjack.app.record.mastery import Skill
from blackjack.app.record.record import ROUNDS_KEPT
from blackjack.app.record.totals import Totals
from blackjack.app.saving.checked_json import CheckedObject
from blackjack.app.saving.storage import PREFIX, MemoryStorage
from blackjack.game.rules import CASINO, RULE_SETS
from blackjack.game.view import Move, Result
from tests.unit.app.saving.helpers import (
    DAY,
    ended,
    exported,
    new_tab,
    play,
    play_daily,
)
from tests.unit.app.saving.stored import (
    HAND,
    LONG,
    keys_with,
    stored_after,
    texts_after,
)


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
    assert (record.size, len(record.subtotals)) == (30, 1)


def test_a_round_is_resumed_until_its_result_has_been_seen():
    storage = MemoryStorage()
    new_tab(storage).keep(HAND.with_hint())
    assert new_tab(storage).open_rounds() == [HAND.with_hint()]
    new_tab(storage).keep(over := ended(HAND))
    tab = new_tab(storage)
    assert (tab.open_rounds(), tab.size, tab.last_round()) == ([over], 1, over)
    tab.result_seen(over)
    assert new_tab(storage).open_rounds() == []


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
    assert tab.last_round().round == tab.daily(DAY).rounds()[-1]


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


def test_a_backup_restores_totals_that_were_damaged():
    storage = MemoryStorage(texts_after(LONG))
    file = exported(new_tab(storage))
    storage.texts[PREFIX + "record:0:checkpoint"] = "damaged"
    play(tab := new_tab(storage), 3, "since")
    tab.merge(file)
    assert tab.size == LONG + 3
