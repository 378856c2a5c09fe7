import json
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import CLASSIC, THIRTEEN
from blackjack.errors import SaveError
from blackjack.game.deck import read_seed
from blackjack.play.grading import grade_rounds
from blackjack.saving.files import MAX_BYTES, read_backup, write_backup
from blackjack.saving.storage import MemoryStorage
from tests.helpers import DAY, HERE, entry_for, finish, new_session, storage_after

FILE = (HERE / "fixtures/format-1-export.json").read_bytes()
STORED = json.loads((HERE / "fixtures/format-1-storage.json").read_text())


def test_format_1_in_storage_opens_whole():
    session = new_session(MemoryStorage(STORED))
    assert session.settings == ("thirteen", "relaxed", True, False, None)
    assert (str(session.view.player), session.play.hinted) == ("5 1 3", (0, 1))
    assert session.ledger.ungraded()
    grade_rounds(session.ledger)
    assert session.ledger.record(replay=True) == read_backup(FILE)
    assert session.shelf.problem is None


def test_format_1_as_a_file_opens_whole():
    record = read_backup(FILE)
    assert (record.size, len(record.rounds), len(record.dailies[DAY].moves)) == (45, 45, 4)
    assert json.loads(write_backup(record)) == json.loads(FILE)


entries = st.builds(
    entry_for,
    st.text(min_size=1, max_size=20).filter(str.strip).map(read_seed),
    st.sampled_from([CLASSIC, THIRTEEN]),
    st.integers(10, 21),
    st.sampled_from([(), (0,), (1, 2)]),
)


@settings(max_examples=40)
@given(st.lists(entries, max_size=50), st.integers(0, 10))
def test_any_record_survives_export_and_import(rounds, daily_rounds):
    session = new_session(storage_after(rounds))
    for _ in range(daily_rounds):
        session.start_daily(DAY)
        finish(session)
    record = session.ledger.record()

    elsewhere = MemoryStorage(STORED)
    new_session(elsewhere).ledger.replace(read_backup(write_backup(record).encode()))
    assert new_session(elsewhere).ledger.record() == record
    assert sum(":round:" in key for key in elsewhere.texts) == len(record.rounds)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_the_file_is_accepted_as_editors_save_it(encoding, indent):
    text = json.dumps(json.loads(FILE), indent=indent, sort_keys=True) + "\n"
    assert read_backup(text.replace("\n", "\r\n").encode(encoding)) == read_backup(FILE)


def changed(path, value):
    data = json.loads(FILE)
    reduce(getitem, path[:-1], data)[path[-1]] = value
    return json.dumps(data).encode()


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n", "not text"),
        (b"name,score\n", "not JSON"),
        (FILE[:500], "cut short"),
        (b'{"name": "package"}', "not a record exported from this game"),
        (b" " * (MAX_BYTES + 1), "too large"),
        (b"[" * 1_000_000, "nested more than 8"),
        (b"9" * 10_000, "too many digits"),
        (b'{"game": 1, "game": 2}', "'game' twice"),
        (changed(["format"], 2), "newer release"),
        (changed(["totals", "classic", "wins"], True), "'wins' is not a whole number"),
        (changed(["totals", "classic", "losses"], -1), "'losses' is out of range"),
        (changed(["totals", "classic", "unaided_best"], 0), "less than its rounds"),
        (changed(["rounds", 2, "rules"], "poker"), "Round 3: 'rules' is not one of"),
        (changed(["rounds", 2, "result"], "push"), "Round 3: .* result"),
        (changed(["rounds", 2], json.loads(FILE)["rounds"][0]), "Round 3 is in the file twice"),
        (changed(["daily", DAY], ["sh"]), "moves"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_any_other_file_gets_a_message_with_the_cause(file, cause):
    with pytest.raises(SaveError, match=cause):
        read_backup(file)


def paths(data, path=()):
    children = (
        data if isinstance(data, dict) else range(len(data[:3])) if isinstance(data, list) else ()
    )
    for key in children:
        yield (*path, key)
        yield from paths(data[key], (*path, key))


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.text("hs\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)
spliced = st.builds(
    lambda at, cut, junk: FILE[:at] + junk + FILE[at + cut :],
    st.integers(0, len(FILE)),
    st.integers(0, 30),
    st.binary(max_size=4),
)
mangled = st.builds(changed, st.sampled_from(list(paths(json.loads(FILE)))), json_values)


@settings(max_examples=500)
@given(mangled | spliced | st.binary())
def test_a_mangled_file_gives_a_usable_record_or_a_save_error(file):
    try:
        record = read_backup(file)
    except SaveError as error:
        assert str(error).isprintable()
    else:
        session = new_session()
        session.ledger.replace(record)
        assert session.ledger.record(replay=True) == record
