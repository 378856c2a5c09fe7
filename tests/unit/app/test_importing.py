"""Import, merge and erase, as a session does them."""

from blackjack import CASINO
from blackjack.app.actions import (
    Import,
    Merge,
    PageEvent,
    Press,
    Removal,
    Replace,
)
from blackjack.app.record.import_preview import ImportPreview
from blackjack.app.record.merging import Overlap
from blackjack.app.saving import import_words
from blackjack.app.saving.files import read_in_steps
from tests.helpers import (
    HERE,
    Tab,
    played,
    storage_after,
)
from tests.unit.app.saving.helpers import SmallStorage


def test_import_and_erase_say_what_happened():
    theirs = Tab(storage_after([played(f"theirs/{n}") for n in range(3)])).saved.record
    tab = Tab()
    tab.play(2)
    assert (
        tab.ask(Merge(theirs, Overlap.NONE)).reply()
        == "Imported. Your record now has 5 rounds. Your training covers 3 hands."
    )
    assert tab.ask(Replace(theirs)).reply() == "Imported. Your record now has 3 rounds."
    screen = tab.do(Removal.RECORD)
    assert (tab.response.reply(), screen.buttons.tally.text) == (
        "Your record is erased.",
        "Match: you 0, dealer 0",
    )


def test_a_file_is_read_in_steps_and_replaces_only_an_empty_record_without_a_question():
    tab, file = Tab(), (HERE / "fixtures/format-1-export.json").read_bytes()
    *shares, record = read_in_steps(file)
    assert (shares == sorted(shares), shares[-1], len(set(shares)) > 45) == (True, 1, True)
    assert tab.ask(Import(record)).reply().startswith("Imported. Your record now has 45 rounds. Cl")
    tab.play()
    assert (tab.ask(Import(record)).asks_about.size, tab.saved.size) == (45, 46)


def test_a_file_with_only_training_says_so():
    (theirs := Tab()).do(Press.TRAIN)
    theirs.answer()
    theirs.answer()
    preview = ImportPreview.of(Tab().saved.record, file := theirs.saved.record)
    assert import_words.sizes(preview, Overlap.NONE)[1] == ("In the file", 0, 0, 2)
    assert Tab().ask(Import(file)).reply() == "Imported. Your training covers 2 hands."


def test_the_table_goes_to_the_rules_that_the_imported_rounds_are_under():
    file = Tab(storage_after([played(f"c/{n}", CASINO) for n in range(12)])).saved.record
    tab = Tab()
    assert (
        tab.ask(Import(file)).reply().endswith("The rules are now Casino, where your rounds are.")
    )
    assert tab.screen.table.rules == CASINO


def test_the_question_says_which_try_counts_and_how_many_rounds_are_in_doubt():
    preview = ImportPreview(60, 40, 100, 75, 1, 1, 1, 0, 0, 0, (), ("2027-01-01",))
    assert import_words.tries(preview, "2027-01-02") == [
        "Daily ten played twice: 1 January. Merge keeps the file's try and drops the one here."
    ]
    assert "up to 25 of 40" in import_words.doubt(preview)


def test_erase_ends_a_drill_in_every_tab():
    drilling = Tab()
    drilling.do(Press.TRAIN)
    drilling.answer()
    drilling.reloaded().do(Removal.RECORD)
    assert drilling.reloaded().screen.mode == "ordinary"
    assert drilling.do(PageEvent.CATCH_UP).mode == "ordinary"


def test_a_refused_erase_claims_no_success():
    tab = Tab(SmallStorage(storage_after([played("one")]).texts))
    tab.storage.limit = 0
    tab.do(Removal.RECORD)
    assert (tab.response.reply(), tab.response.is_refusal, tab.saved.size) == (
        "The browser did not allow it, so nothing was erased.",
        True,
        1,
    )
