"""The page plays on from a storage that an earlier release wrote."""

import pytest
from playwright.sync_api import expect

from blackjack.app.saving.storage import MemoryStorage
from tests.helpers import new_save
from tests.unit.app.saving.histories import HISTORIES


@pytest.mark.parametrize("name", ["format-2-rules-from-hands", "format-3-rules-from-hands"])
def test_an_upgraded_record_keeps_its_rules_and_plays_on(new_game, name):
    history = HISTORIES[name]
    rounds = new_save(MemoryStorage(history["storage"])).size
    known = len(history["shown"]["classic"]["known_rules"])
    game = new_game(history["storage"]).visit()
    game.click(game.page.locator("#tally"))
    expect(game.dialog).to_contain_text(f"Rules ticked off: {known} of 7.")
    game.press("Close", "Deal").finish()
    assert game.reload().rounds_stored() == rounds + 1
