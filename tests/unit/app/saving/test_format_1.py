"""Whatever the first release stored or exported opens whole, and merges."""

import json
from functools import cache

import pytest

from blackjack.app.record.import_preview import ImportPreview
from blackjack.app.record.merging import Overlap, merge
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import RoundRecord
from blackjack.app.saving.files import write_backup
from blackjack.app.saving.settings import Settings
from blackjack.app.saving.storage import PREFIX, MemoryStorage
from blackjack.game.outcome import Result
from tests.helpers import read_backup
from tests.unit.app.saving.helpers import (
    DAY,
    dealt,
    ended,
    exported,
    finish,
    fixture,
    grade,
    made_up_costs,
    new_tab,
    play_daily,
    solved_costs,
)

STORED, EXPORT = fixture("format-1-storage"), fixture("format-1-export")


def read(data):
    return read_backup(json.dumps(data).encode())


def assert_whole(storage):
    tab = new_tab(storage)
    assert tab.settings == Settings("thirteen", "relaxed", True, False, None, True, False)
    [played] = tab.open_rounds()
    assert (str(played.round.view.player), played.hinted) == ("5 1 3", (0, 1))
    grade(tab, solved_costs)
    record, file = tab.record, read(EXPORT)
    assert (record.totals, record.rounds, record.dailies) == (
        file.totals,
        file.rounds,
        file.dailies,
    )
    assert (tab.take_problem(), tab.texts_set_aside()) == (None, {})
    return tab


def test_a_file_opens_whole():
    record = read(EXPORT)
    for rules, totals in EXPORT["totals"].items():
        assert totals.items() <= record.totals[rules]._asdict().items()
    assert [each.seed for each in record.rounds] == [each["seed"] for each in EXPORT["rounds"]]
    assert list(record.dailies[DAY].moves) == EXPORT["daily"][DAY]
    assert read_backup(write_backup(record).encode()) == record


def test_storage_opens_whole_on_every_visit():
    storage = MemoryStorage(STORED)
    assert new_tab(storage).ungraded()
    assert_whole(storage)
    tab = assert_whole(storage)
    assert ImportPreview.of(tab.record, read(EXPORT))[:7] == (45, 45, 45, 45, 1, 1, 1)
    finish(tab, *tab.open_rounds())
    play_daily(tab, 6)
    assert (new_tab(storage).size, new_tab(storage).daily(DAY).is_finished) == (52, True)


def test_mastery_comes_from_the_choices_in_the_kept_rounds():
    record = read(EXPORT)
    costs = [c for each in EXPORT["rounds"] if each["rules"] == "classic" for c in each["costs"]]
    costs_of_misses = [cost for cost in costs if cost >= 10**7]
    skills = record.mastery["classic"].values()
    assert sum(skill.misses for skill in skills) == len(costs_of_misses) == 6
    assert any(skill.is_mastered for skill in skills)
    assert sum(skill.cost for skill in skills) == sum(costs_of_misses)


def test_what_an_old_release_sets_aside_on_starting_is_taken_back():
    grade(new_tab(upgraded := MemoryStorage(STORED)), solved_costs)
    aside = {key.replace(PREFIX, PREFIX + "aside:1:"): t for key, t in upgraded.texts.items()}
    assert_whole(MemoryStorage(aside))
    played_since = fixture("format-1-short-totals")["storage"]
    assert new_tab(MemoryStorage(aside | played_since)).size == 45 + 47


def test_a_running_tab_takes_back_its_record_and_its_hand():
    tab = assert_whole(storage := MemoryStorage(STORED))
    hands = tab.open_rounds()
    aside = {key.replace(PREFIX, PREFIX + "aside:1:"): t for key, t in storage.texts.items()}
    storage.texts = aside | fixture("format-1-short-totals")["storage"]
    tab.catch_up()
    assert (tab.size, tab.open_rounds(), tab.texts_set_aside()) == (45 + 47, hands, {})


def test_a_damaged_head_costs_none_of_the_kept_rounds():
    tab = new_tab(MemoryStorage(STORED | {PREFIX + "head": '{"format":1}'}))
    grade(tab, solved_costs)
    assert tab.record.totals == read(EXPORT).totals
    tab.merge(history("a", 20))
    assert exported(tab).size == 65


def test_a_missing_rule_set_has_no_rounds():
    data = history_json("a", 20, 20)
    assert list(data["totals"]) == ["classic"]
    assert read(data).totals["thirteen"].rounds == 0


def test_totals_that_fell_short_open_as_all_their_rounds():
    case = fixture("format-1-short-totals")
    tab, file = new_tab(MemoryStorage(case["storage"])), read(case["export"])
    results = [each["result"] for each in case["export"]["rounds"]]
    assert file.totals["classic"][:3] == tuple(results.count(each.value) for each in Result)
    assert (file.size, exported(tab).totals) == (47, file.totals)
    assert ImportPreview.of(tab.record, file).rounds_merged == 47


@cache
def old_round(seed):
    played = ended(dealt(seed))
    return RoundRecord.of(played, DAY).graded(made_up_costs(played))


def seeds_of(name, size):
    """History `a/b` is the first 30 rounds of `a`, and then goes its own way."""
    return [f"{name.split('/')[0] if n < 30 else name}-{n}" for n in range(size)]


def history_json(name, size, kept):
    rounds = [old_round(seed) for seed in seeds_of(name, size)]
    totals = Record().counting(rounds).totals["classic"]._asdict()
    listed = [each._asdict() | {"result": each.result.value} for each in rounds[-kept:]]
    return EXPORT | {"totals": {"classic": totals}, "daily": {}, "rounds": listed}


def history(name, size, kept=None):
    return read(history_json(name, size, kept or size))


def recount(*histories):
    seeds = {seed for name, size, *_ in histories for seed in seeds_of(name, size)}
    return Record().counting(map(old_round, seeds)).totals["classic"]


KNOWN = {
    "the same": [("a", 50, 10), ("a", 50, 10)],
    "unrelated": [("a", 20), ("b", 25)],
    "older backup": [("a", 50, 20), ("a", 40, 20)],
    "parted ways": [("a", 40, 20), ("a/b", 45, 20)],
    "three": [("a", 40), ("b", 25), ("a/c", 45)],
}


@pytest.mark.parametrize("histories", KNOWN.values(), ids=KNOWN)
def test_an_overlap_that_can_be_known_is_counted_once(histories):
    for order in (histories, histories[::-1]):
        tab = new_tab()
        for each in order * 2:
            assert not ImportPreview.of(tab.record, history(*each)).uncertain
            tab.merge(history(*each))
        assert exported(tab).totals["classic"][:-2] == recount(*histories)[:-2]  # all but the runs


def test_an_overlap_that_cannot_be_known_is_the_players_to_say():
    here, file = history("a", 60, 10), history("a", 25, 10)
    preview = ImportPreview.of(here, file)
    assert (preview.uncertain, preview.rounds_merged, preview.rounds_merged_if_same) == (25, 85, 60)
    assert merge(here, file, Overlap.ALL).totals["classic"][:-1] == here.totals["classic"][:-1]
    for overlap, size in ((Overlap.NONE, 85), (Overlap.ALL, 60)):
        assert merge(here, file, overlap) == merge(file, here, overlap)
        (tab := new_tab()).replace(here)
        tab.merge(file, overlap)
        again = ImportPreview.of(tab.record, file)
        assert (again.rounds_here, again.rounds_merged, again.uncertain) == (size, size, 0)


def test_only_the_dropped_rounds_are_in_doubt():
    assert ImportPreview.of(history("a", 40, 35), history("b", 25)).uncertain == 5


def test_a_daily_ten_whose_rounds_were_dropped_still_counts_once():
    play_daily(tab := new_tab(), 10)
    tab.merge(read(EXPORT | {"rounds": EXPORT["rounds"][-1:]}))
    assert tab.size == 41 + 10


def test_a_daily_ten_of_which_only_the_end_was_kept_can_be_played():
    texts = {key: text for key, text in STORED.items() if "/1" not in text and "daily" not in key}
    tab = new_tab(MemoryStorage(texts))
    play_daily(tab, 10, hit_below=12)
    assert tab.daily(DAY).is_finished
