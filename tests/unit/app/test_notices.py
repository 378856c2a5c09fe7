"""The notice above the table."""

import json

import pytest

from blackjack import CLASSIC, language
from blackjack.app.actions import FollowLink, PageEvent, Press, StartDaily, StartDrill
from tests.helpers import DAY, Tab, played, seed_for, storage_after
from tests.unit.app.saving.helpers import SmallStorage

EIGHT = seed_for(8, 10)
TWENTY = seed_for(20, 6)


def translate(texts):
    language.use(language.Language(json.dumps({"texts": texts})))


def test_not_saving_is_said_once_and_ends_without_another_move():
    tab = Tab(SmallStorage(storage_after([played("one")]).texts))
    tab.play()
    assert tab.screen.status.notice.text.startswith("Not saving")
    assert not tab.screen.status.is_saving
    tab.do(Press.DISMISS)
    tab.play()
    assert tab.screen.status.notice is None
    tab.storage.make_room()
    assert tab.do(PageEvent.CATCH_UP).status.is_saving
    assert tab.reloaded().saved.size == 3


@pytest.mark.parametrize("advice", ["", "Add to Dock"])
def test_only_safari_is_told_how_to_keep_a_record_and_only_once(advice):
    storage = storage_after([played(f"kept/{n}") for n in range(18)])
    tab = Tab(storage, [TWENTY, EIGHT], safari_advice=advice)
    for expected in ("", advice):
        tab.do(Press.DEAL, Press.STAND)
        notice = tab.screen.status.notice
        assert (notice.text if notice else "") == expected
    tab = tab.reloaded(safari_advice=advice)
    tab.play()
    assert tab.screen.status.notice is None


def test_a_notice_follows_a_change_of_language():
    tab = Tab()
    tab.do(FollowLink("#hits=1"))
    texts = {
        "This link cannot be dealt. {reason}": "No. {reason}",
        "The link gives hits, but no seed or cards.": "Faltan cartas.",
        "Play an ordinary game": "Jugar",
    }
    translate(texts)
    assert tab.do(PageEvent.CATCH_UP).status.notice[:2] == ("No. Faltan cartas.", "Jugar")


def test_the_reason_for_a_damaged_save_follows_a_change_of_language():
    storage = storage_after([played("one")])
    storage.texts["simple-blackjack:record-a"] = "damaged"
    tab = Tab(storage)
    assert "It is damaged." in tab.screen.status.notice.text
    translate({"It is damaged.": "Está dañado."})
    assert "Está dañado." in tab.do(PageEvent.CATCH_UP).status.notice.text


def test_a_reply_for_a_dialog_follows_a_change_of_language():
    tab = Tab()
    tab.do(StartDaily(DAY))
    reply = tab.ask(StartDrill(CLASSIC)).reply
    translate({reply(): "Termina la ronda."})
    assert reply() == "Termina la ronda."


def test_a_good_link_takes_away_the_notice_of_a_bad_one():
    tab = Tab()
    assert tab.do(FollowLink("#daily=1999-01-01")).status.notice
    assert not tab.do(FollowLink("#daily")).status.notice


def test_a_newcomer_is_one_with_an_empty_table_and_no_record():
    tab = Tab(seeds=[TWENTY])
    assert tab.screen.status.is_newcomer
    assert not tab.do(Press.DEAL).status.is_newcomer
    tab.do(Press.STAND)
    assert not tab.reloaded().screen.status.is_newcomer
