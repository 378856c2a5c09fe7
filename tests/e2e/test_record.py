"""Resuming, the record, two tabs, and files."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from blackjack.saving.files import read_backup
from blackjack.saving.storage import PREFIX
from tests.e2e.game import Game, losing_seed, saved
from tests.helpers import HERE, entry_for

ENTRIES = [entry_for(f"record/{n}", hit_below=19, hinted=(1,)) for n in range(60)]
EXPORT = HERE / "fixtures/format-1-export.json"
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`x${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def downloaded(game, button):
    with game.page.expect_download() as download:
        game.press(button)
    return Path(download.value.path()).read_bytes()


def choose_file(game, content):
    with game.page.expect_file_chooser() as chooser:
        game.press("Import")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content})


def test_a_reload_neither_dodges_a_loss_nor_counts_it_twice(new_game):
    game = new_game(saved(pace="relaxed")).visit()
    before = game.deal_a_choice()
    cards = game.cards("player")
    assert (game.reload().state, game.cards("player")) == ("player", cards)

    game.stop_clock().button("Stand").click()
    assert (game.state, game.rounds_stored()) == ("dealer", before + 1)
    game.page.reload()
    game.page.clock.resume()
    assert (game.wait().state, game.cards("player")) == ("over", cards)
    assert (game.reload().state, game.rounds_stored()) == ("ready", before + 1)


def test_settings_persist(new_game):
    game = new_game().visit()
    game.page.select_option("#rules", "thirteen")
    game.press("Menu").page.get_by_label("Pace").select_option("relaxed")
    game.page.get_by_label("Always show the hint").check()
    game.reload().press("Menu").expect("rules").to_have_value("thirteen")
    game.expect("pace").to_have_value("relaxed")
    game.expect("hints").to_be_checked()


def test_the_first_format_opens_in_the_page(new_game):
    game = new_game(json.loads((HERE / "fixtures/format-1-storage.json").read_text())).visit()
    assert (game.state, len(game.cards("player"))) == ("player", 3)
    game.press("Menu", "Export or import")
    assert read_backup(downloaded(game, "Export")) == read_backup(EXPORT.read_bytes())


def test_the_record_splits_luck_from_skill_and_leads_to_review_and_practice(new_game):
    game = new_game(saved(ENTRIES, pace="instant")).visit().press("Your record")
    cells = game.page.locator(".sum td").all_text_contents()
    *parts, score = (float(text.replace("−", "-")) for text in cells)
    assert score == sum(entry.result.points for entry in ENTRIES) == pytest.approx(sum(parts))
    assert parts[0] == round(60 * (0.445650490 - 0.475093913), 1)
    expect(game.dialog).to_contain_text("Your luck is")
    expect(game.page.get_by_role("img", name="After 60 rounds: score")).to_be_visible()
    expect(game.page.locator("details tbody tr")).to_have_count(11)

    rows = game.page.locator("dialog .list button")
    game.press("Show older rounds")
    expect(rows).to_have_count(20)
    rows.first.click()
    first_card = str(ENTRIES[-1].replay().round.deck.cards[0])
    expect(game.dialog.locator("img").first).to_have_attribute("data-card", first_card)
    game.press("Close", "Practise: Hitting")
    assert game.state == "player"
    game.expect("tally").to_contain_text("Practice")


def test_two_tabs_share_a_round_and_count_it_once(new_game, site):
    first = new_game(saved(seed=losing_seed(), pace="instant")).visit()
    second = Game(first.page.context.new_page(), site).visit()
    first.press("Hit")
    expect(second.page.locator("#player-hand img")).to_have_count(3)
    for tab in (first, second):
        tab.page.keyboard.press("s")
    for tab in (first, second):
        assert tab.wait("over").rounds_stored() == 1

    for tab in (first, second) * 3:
        tab.press("Deal").finish()
    for tab in (first, second):
        tab.press("Your record")
        expect(tab.dialog).to_contain_text("Rounds7")


def test_a_dialog_that_another_tab_has_outdated_says_so(game, site):
    other = Game(game.page.context.new_page(), site).visit()
    game.press("Daily ten")
    other.deal_a_choice()
    game.press("Start").expect("notice").to_contain_text("Finish your round first")
    assert game.press("Deal").cards("player") == other.cards("player")


@pytest.mark.parametrize(
    ("head", "cause"), [('{"form', "not JSON"), ('{"format":9}', "newer release")]
)
def test_an_unreadable_save_is_set_aside_and_can_be_downloaded(new_game, head, cause):
    stored = saved(ENTRIES[:5]) | {PREFIX + "head": head}
    game = new_game(stored).visit()
    game.expect("notice").to_contain_text(cause)
    game.press("Deal").finish().press("Download it")
    file = json.loads(downloaded(game, "Download it"))
    assert sorted(file["set_aside"].values()) == sorted(stored.values())
    assert game.rounds_stored() == 1


def test_an_old_round_that_does_not_replay_is_set_aside_when_it_is_met(new_game):
    stored = saved(ENTRIES[:5])
    key = next(key for key, text in stored.items() if '"result":"lose"' in text)
    stored[key] = stored[key].replace('"lose"', '"win"')
    game = new_game(stored).visit().press("Your record")
    game.expect("notice").to_contain_text("set aside")
    expect(game.press("Your record").dialog).to_contain_text("Rounds4")


def test_with_storage_full_it_plays_on_and_says_so(game):
    game.page.evaluate(FILL_STORAGE)
    game.press("Deal").finish().expect("notice").to_contain_text("Not saving")
    game.press("Export")
    assert read_backup(downloaded(game, "Export")).size == 1


def test_import_asks_first_and_is_all_or_nothing(new_game):
    game = new_game(saved(ENTRIES[:7])).visit().press("Menu", "Export or import")
    before, text = game.stored(), EXPORT.read_text()
    for content, cause in (
        (b"\x89PNG\r\n\x1a\n", "not text"),
        (b"[" * 100_000, "nested"),
        (b" " * 4_000_001, "too large"),
        (text[:-200].encode(), "cut short"),
    ):
        choose_file(game, content)
        expect(game.dialog).to_contain_text(cause)
    for encoding in ("utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "utf-16"):
        choose_file(game, text.replace("\n", "\r\n").encode(encoding))
        expect(game.dialog).to_contain_text("record of 7 rounds will be replaced")
        assert game.stored() == before
        game.press("Replace" if encoding == "utf-16" else "Cancel")
    expect(game.dialog).to_contain_text("Imported a record of 45 rounds")
    assert json.loads(downloaded(game, "Export")) == json.loads(text)


def test_erasing_asks_first(new_game):
    game = new_game(saved(ENTRIES[:7]) | {"other-project": "x"}).visit()
    game.press("Your record", "Export, import or erase", "Erase", "Cancel")
    assert game.rounds_stored() == 7
    game.press("Erase", "Erase").expect("tally").to_contain_text("No rounds yet")
    expect(game.dialog).to_contain_text("Your record is erased")
    assert (game.rounds_stored(), game.stored()["other-project"]) == (0, "x")
