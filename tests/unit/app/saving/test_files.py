import json
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.app.record.record import LATEST
from blackjack.app.record.rounds import POINT
from blackjack.app.saving.files import MAX_BYTES, check_size, write_backup, write_set_aside
from blackjack.app.saving.shapes import MAX_COUNT
from blackjack.app.saving.storage import MemoryStorage
from blackjack.errors import SaveError
from blackjack.game.rules import RULE_SETS
from blackjack.game.seed import read_seed
from tests.helpers import read_backup, train
from tests.unit.app.saving.helpers import (
    DAY,
    FIXTURES,
    dealt,
    exported,
    finish,
    fixture,
    new_tab,
    play,
    play_daily,
)

OLD_FILE = (FIXTURES / "format-1-export.json").read_bytes()
FILE_2 = (FIXTURES / "format-2-export.json").read_bytes()
FILE = (FIXTURES / "format-3-export.json").read_bytes()
HAND = next(iter(json.loads(FILE)["mastery"]["classic"]))


def test_format_3_opens_whole():
    tab = new_tab(MemoryStorage(fixture("format-3-storage")))
    assert (tab.record, tab.take_problem()) == (read_backup(FILE), None)
    assert json.loads(write_backup(read_backup(FILE))) == json.loads(FILE)


deals = st.builds(
    dealt,
    st.text(min_size=1, max_size=20).filter(str.strip).map(read_seed),
    st.sampled_from(list(RULE_SETS.values())),
)


@settings(max_examples=20)
@given(
    st.lists(st.tuples(deals, st.integers(10, 21), st.booleans()), max_size=30), st.integers(0, 10)
)
def test_any_record_survives_export_and_import(rounds, daily_rounds):
    tab = new_tab()
    for played, hit_below, is_hinted in rounds:
        finish(tab, played.with_hint() if is_hinted else played, hit_below)
    play_daily(tab, daily_rounds)

    elsewhere = MemoryStorage(fixture("format-1-storage"))
    new_tab(elsewhere).replace(exported(tab))
    next_visit = new_tab(elsewhere)
    assert next_visit.record == tab.record
    assert not any(":round:" in key for key in elsewhere.texts)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_the_file_is_accepted_as_editors_save_it(encoding, indent):
    text = json.dumps(json.loads(FILE), indent=indent, sort_keys=True) + "\n"
    assert read_backup(text.replace("\n", "\r\n").encode(encoding)) == read_backup(FILE)


def changed(path, value, file=FILE):
    data = json.loads(file)
    reduce(getitem, path[:-1], data)[path[-1]] = value
    return json.dumps(data).encode()


def old(path, value):
    return changed(path, value, OLD_FILE)


def filled_with(value):
    return b"[" + b",".join([value] * (MAX_BYTES // (len(value) + 1) - 1)) + b"]"


ONE_WIN = {"classic": [1, 0, 0, 0, 0, 0, 0, 0, 0]}
REFUSALS = [
    (b"", "empty"),
    (b" \r\n", "empty"),
    (b"\x89PNG\r\n\x1a\n", "not text"),
    (b"name,score\n", "not JSON"),
    (FILE[:500], "cut short"),
    (b'{"name": "package"}', "not a record exported from this game"),
    (write_set_aside({"head": "?"}).encode(), "set aside"),
    (b" " * (MAX_BYTES + 1), "too large"),
    (b"[" * 50_000, "nested"),
    (b"[" * 1_000_000, "too many values"),
    *((filled_with(value), "too many values") for value in (b"{}", b"[]", b'""', b"0")),
    (b"9" * 10_000, "digits"),
    (b'{"game": 1, "game": 2}', "'game' twice"),
    (changed(["format"], 4), "newer version"),
    (changed(["tallies", "format-1", "classic", 0], True), "wins' cannot be true"),
    (changed(["tallies", "format-1", "classic", 2], -1), "losses' cannot be -1"),
    (changed(["tallies", "format-1", "classic", 5], 999), "22,999"),
    (changed(["daily", DAY, "moves", 0], "sh"), DAY),
    (changed(["mastery", "classic", "H16v10"], [2, 2, "2027-02-31", 0, 0], FILE_2), "H16v10"),
    (changed(["mastery", "classic", "H16v10"], [0, 0, [], [[1, "2027-02-31"]]]), "H16v10"),
    (changed(["scores"], [[1, "classic", 21]]), "scores.* cannot be 21"),
    (changed(["rounds", 0, "seed"], "a" + "\u0301\u0316" * 100_000), "seed"),
    (changed(["daily", DAY, "counts", 4], 999), f"{DAY}.counts"),
    (changed(["tallies"], {f"{n:012}": ONE_WIN for n in range(45_000)}), "'tallies' is larger"),
    (changed(["mastery", "classic", "x" * 2 * 10**6], [0, 0, [], []]), "'mastery' is larger"),
    (changed(["rounds", 0, "costs"], None), "costs' cannot be null"),
    (changed(["rounds", 2, "result"], "push"), r"rounds\[2\].result"),
    (old(["totals", "classic", "wins"], True), "wins' cannot be true"),
    (old(["totals", "classic", "losses"], -1), "losses' cannot be -1"),
    (old(["rounds", 2, "rules"], "poker"), "rules' cannot be .poker"),
    (old(["rounds", 2, "result"], "drawn"), r"rounds\[2\].result"),
    (old(["rounds", 3, "result"], "push"), "does not match"),
    (old(["rounds", 2], json.loads(OLD_FILE)["rounds"][0]), "twice"),
    (old(["daily", DAY], ["sh"]), DAY),
]


@pytest.mark.parametrize(("file", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_any_other_file_gets_a_message_with_the_cause(file, cause):
    with pytest.raises(SaveError, match=cause):
        read_backup(file)


FIGURES = {
    "classic.at": (["streaks", "classic", 0], LATEST),
    "classic.streak": (["streaks", "classic", 1], MAX_COUNT),
    "classic.run": (["streaks", "classic", 2], MAX_COUNT),
    "classic.wins": (["tallies", "format-1", "classic", 0], MAX_COUNT),
    "classic.cost": (["tallies", "format-1", "classic", 8], 2 * POINT * MAX_COUNT),
    HAND: (["mastery", "classic", HAND, 0], MAX_COUNT),
    f"classic.{HAND}": (["mastery", "classic", HAND, 1], 2 * POINT * MAX_COUNT),
    "].at": (["rounds", 77, "at"], LATEST),
}


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_at_its_limit_can_be_played_on_from_and_one_over_it_is_named(name):
    path, limit = FIGURES[name]
    for value in (limit + 1, 10**24 - 1, 10**24):
        with pytest.raises(SaveError, match=f"{name}' cannot be {value}"):
            read_backup(changed(path, value))
    (tab := new_tab(storage := MemoryStorage())).replace(read_backup(changed(path, limit)))
    play(tab, 21)
    play_daily(tab, 4)
    train(tab, HAND, "-")
    tab = new_tab(storage)
    assert (len(exported(tab).rounds), tab.texts_set_aside()) == (78 + 25, {})


def test_a_merge_whose_export_could_not_be_imported_is_refused():
    data, tab = json.loads(FILE), new_tab()
    files = [
        changed(["tallies"], data["tallies"] | {f"{name}{n:011}": ONE_WIN for n in range(5000)})
        for name in "ab"
    ]
    tab.merge(read_backup(files[0]))
    with pytest.raises(SaveError, match="tallies"):
        tab.merge(read_backup(files[1]))
    assert exported(tab).size == 5078


def test_a_ten_begun_by_a_clock_that_was_ahead_shows_its_later_rounds():
    play_daily(ahead := new_tab(now=4 * 10**12), 3)
    (tab := new_tab()).merge(exported(ahead))
    play_daily(tab, 7)
    assert len(exported(tab).rounds) == 10


def test_an_empty_file_is_refused_by_its_size_alone():
    with pytest.raises(SaveError, match="empty"):
        check_size(0)


def test_totals_short_of_the_rounds_in_a_format_1_file_are_made_good():
    assert read_backup(old(["totals", "classic", "unaided_best"], 0)) == read_backup(OLD_FILE)


def paths(data, path=()):
    children = (
        list(data)[:12]
        if isinstance(data, dict)
        else range(len(data[:3]))
        if isinstance(data, list)
        else ()
    )
    for key in children:
        yield (*path, key)
        yield from paths(data[key], (*path, key))


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.text("hs\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


def mangled(file):
    spliced = st.builds(
        lambda at, cut, junk: file[:at] + junk + file[at + cut :],
        st.integers(0, len(file)),
        st.integers(0, 30),
        st.binary(max_size=4),
    )
    places = st.sampled_from(list(paths(json.loads(file))))
    return st.builds(changed, places, json_values, st.just(file)) | spliced


@settings(max_examples=300)
@given(mangled(FILE) | mangled(FILE_2) | mangled(OLD_FILE) | st.binary())
def test_a_mangled_file_gives_a_usable_record_or_a_save_error(file):
    try:
        record = read_backup(file)
    except SaveError as error:
        assert str(error).isprintable()
    else:
        (tab := new_tab()).replace(record)
        assert exported(tab).totals == record.totals
        assert (tab.record.rounds, tab.take_problem()) == (record.rounds, None)
