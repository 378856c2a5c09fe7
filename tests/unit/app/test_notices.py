"""What the game says unasked."""

import json

import pytest

from blackjack import language
from blackjack.app.intents import (
    FollowLink,
    PageEvent,
    Press,
)
from blackjack.app.text import messages
from tests.helpers import (
    Tab,
    played,
    seed_for,
    storage_after,
)
from tests.unit.app.saving.helpers import SmallStorage

EIGHT, TWENTY = seed_for(8, 10), seed_for(20, 6)


def test_not_saving_is_said_once_and_ends_without_another_move():
    tab = Tab(SmallStorage(storage_after([played("one")]).texts))
    tab.play()
    assert (tab.screen.status.notice.text[:10], tab.screen.status.is_saving) == (
        "Not saving",
        False,
    )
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


def test_a_notice_follows_a_change_of_language(monkeypatch):
    tab = Tab()
    tab.do(FollowLink("#hits=1"))
    texts = {
        "This link cannot be dealt. {reason}": "No. {reason}",
        "The link gives hits, but no seed or cards.": "Faltan cartas.",
        "Play an ordinary game": "Jugar",
    }
    monkeypatch.setattr(language, "_current", language.Language(json.dumps({"texts": texts})))
    assert tab.do(PageEvent.CATCH_UP).status.notice[:2] == ("No. Faltan cartas.", "Jugar")


def test_a_newcomer_gets_each_tip_once():
    tab = Tab(seeds=[seed_for(5, 10), TWENTY, EIGHT])
    assert tab.screen.status.is_newcomer
    assert tab.do(Press.DEAL).status.tip == tab.do(Press.HIT).status.tip == messages.TIPS[0]
    assert not tab.screen.status.is_newcomer
    assert tab.do(Press.STAND).status.tip == ""
    assert tab.do(Press.DEAL).status.tip == messages.TIPS[1]
    assert tab.reloaded().screen.status.tip == tab.do(Press.STAND, Press.DEAL).status.tip == ""


def test_a_reload_shows_no_tip_that_its_picture_lacks(tab):
    assert tab.screen.status.tip
    assert tab.reloaded().screen.status.tip == ""


def test_there_are_no_tips_once_skipped_or_for_someone_with_a_record(tab):
    assert tab.do(Press.SKIP_TIPS).status.tip == tab.do(Press.STAND, Press.DEAL).status.tip == ""
    returning = Tab(storage_after([played("one")]), [EIGHT])
    assert (returning.screen.status.is_newcomer, returning.do(Press.DEAL).status.tip) == (False, "")
