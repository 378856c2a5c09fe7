"""What the game says unasked."""

import json

import pytest

from blackjack import language
from blackjack.app.actions import (
    FollowLink,
    PageEvent,
    Press,
)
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


def test_a_notice_follows_a_change_of_language():
    tab = Tab()
    tab.do(FollowLink("#hits=1"))
    texts = {
        "This link cannot be dealt. {reason}": "No. {reason}",
        "The link gives hits, but no seed or cards.": "Faltan cartas.",
        "Play an ordinary game": "Jugar",
    }
    language.use(language.Language(json.dumps({"texts": texts})))
    assert tab.do(PageEvent.CATCH_UP).status.notice[:2] == ("No. Faltan cartas.", "Jugar")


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
