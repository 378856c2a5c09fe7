"""Resuming, the record, two tabs, and files."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from blackjack.app.saving.storage import PREFIX
from tests.e2e.game import losing_seed, saved
from tests.helpers import HERE, Tab, played, read_backup, seed_for

EXPORT = HERE / "fixtures/format-1-export.json"
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`x${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
# As Chrome does: it says that it can share any file, and then refuses most kinds.
SHARE_FILES = """() => {
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    if (!file.name.endsWith(".txt") || file.type !== "text/plain")
      throw new DOMException("Permission denied", "NotAllowedError");
    window.shared = await file.text();
  };
}"""
SAFARI = """
  Object.defineProperties(navigator, {
    standalone: { value: false },
    maxTouchPoints: { value: %d },
    storage: { value: { persist: async () => (window.asked = true) } },
  })"""


@cache
def rounds(count):
    return [played(f"record/{n}", hit_below=19, hinted=(1,)) for n in range(count)]


def downloaded(game, button):
    with game.page.expect_download() as download:
        game.press(button)
    return Path(download.value.path()).read_bytes()


def choose_file(game, content):
    """Returns once the file has been checked."""
    with game.page.expect_file_chooser() as chooser:
        game.press("Import")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content})
    game.page.wait_for_selector("dialog[open] :is(.error, table, [tabindex] > p:only-child)")
    expect(game.page.locator("dialog progress")).to_have_count(0, timeout=30_000)


def test_a_reload_keeps_the_settings_and_neither_dodges_a_loss_nor_counts_it_twice(new_game):
    game = new_game(saved(seed=losing_seed())).visit()
    cards = game.cards("player")
    game.press("Menu").page.get_by_label("Pace").select_option("relaxed")
    game.page.get_by_label("Always show the hint").check()
    game.press("Close").expect("stand").to_be_enabled()
    game.stop_clock().button("Stand").click()
    assert (game.state, game.rounds_stored()) == ("dealer", 1)
    game.page.reload()
    game.page.clock.resume()
    assert (game.wait().state, game.cards("player")) == ("over", cards)
    game.page.select_option("#rules", "thirteen")
    assert (game.reload().state, game.rounds_stored()) == ("ready", 1)
    game.press("Menu").expect("rules").to_have_value("thirteen")
    game.expect("pace").to_have_value("relaxed")
    game.expect("hints").to_be_checked()


def test_the_first_format_opens_in_the_page(new_game):
    game = new_game(json.loads((HERE / "fixtures/format-1-storage.json").read_text())).visit()
    assert (game.state, len(game.cards("player"))) == ("player", 3)
    game.press("Menu", "Export or import")
    ours, theirs = read_backup(downloaded(game, "Export")), read_backup(EXPORT.read_bytes())
    assert (ours.totals, ours.dailies) == (theirs.totals, theirs.dailies)
    assert [each.seed for each in ours.rounds] == [each.seed for each in theirs.rounds]


def test_the_record_leads_with_choices_and_leads_to_review_and_a_drill(new_game):
    tab = Tab(seeds=[seed_for(20, 6), *(f"record/{n}" for n in range(59))])
    tab.play(1, hit_below=21)
    tab.play(59, hit_below=19)
    record = tab.saved.record
    game = new_game(tab.storage.texts).visit().press("Your record")
    expect(game.dialog.locator(".sheet > p").first).to_contain_text("% right in your last")
    cells = game.page.locator(".sum td").all_text_contents()
    best_play, mistakes, luck, score = (float(text.replace("−", "-")) for text in cells)
    assert score == record.totals["classic"].score == pytest.approx(best_play + mistakes + luck)
    assert best_play == round(60 * (0.445650490 - 0.475093913), 1)
    game.unfold("How much was luck?")
    expect(game.dialog).to_contain_text("Your luck is")
    expect(game.dialog.locator("svg.plot")).to_have_accessible_name(re.compile("60"))
    expected = game.page.locator("details details tbody td:nth-child(3)").all_text_contents()
    assert len(expected) == 11
    assert float(expected[-1].replace("−", "-")) == pytest.approx(best_play + mistakes)

    rows = (
        game.unfold("Recent rounds").press("Show older rounds").page.locator("dialog .list button")
    )
    expect(rows).to_have_count(15)
    first_card = str(record.rounds[-1].replay().round.deck.cards[0])
    expect(rows.first.locator("img").first).to_have_attribute("data-card", first_card)
    game.click(rows.first)
    expect(game.dialog.locator("img").first).to_have_attribute("data-card", first_card)
    game.press("Close").unfold("Costliest mistakes").press("Practise: Hitting")
    assert (game.state, game.focus) == ("player", "hit")


@pytest.mark.parametrize(("touches", "place"), [(5, "Home Screen"), (0, "Add to Dock")])
def test_safari_is_told_how_to_keep_the_record_and_only_a_button_asks(new_game, touches, place):
    game = new_game(saved(rounds(20), pace="instant"), SAFARI % touches).visit()
    game.press("Deal").finish().expect("notice").to_contain_text(place)
    assert not game.page.evaluate("window.asked")
    expect(game.press("Export", "Keep my record").dialog).to_contain_text("will not delete")


def test_two_tabs_share_a_round_count_it_once_and_keep_their_dialogs_fresh(new_game):
    first = new_game(saved(seed=losing_seed(), pace="instant")).visit()
    second = first.second_tab()
    first.press("Hit")
    expect(second.come_back().page.locator("#player-hand img")).to_have_count(3)
    for tab in (first, second):
        tab.key("s")  # in the second, its cards have gone
        tab.expect("deal").to_be_visible()
        assert tab.rounds_stored() == 1

    for tab in (first, second) * 2:
        tab.press("Deal").finish()
    expect(first.press("Your record").dialog).to_contain_text("Rounds5")
    second.press("Deal").finish()
    expect(first.come_back().dialog).to_contain_text("Rounds6")

    first.press("Close", "Menu")
    second.page.select_option("#rules", "casino")
    second.press("Menu").page.get_by_label("Pace").select_option("relaxed")
    first.come_back().expect("pace").to_have_value("relaxed")
    first.expect("rules").to_have_value("casino")

    first.press("Strategy chart")
    second.press("Daily ten", "Start")
    while second.state != "player":
        second.press("Deal")
    expect(first.come_back().button("Strategy chart")).to_be_disabled()  # so the chart has closed


def test_damage_is_set_aside_and_can_be_downloaded(new_game):
    stored = saved(rounds(5), pace="instant") | {PREFIX + "record-a": '{"cut'}
    game = new_game(stored).visit()
    game.expect("notice").to_contain_text("set aside")
    assert game.rounds_stored() == 5
    file = json.loads(downloaded(game.press("Download it"), "Download it"))
    assert list(file["set_aside"].values()) == ['{"cut']
    game.press("Delete it", "Delete")
    expect(game.button("Delete it")).to_have_count(0)


def test_with_storage_full_it_plays_on_and_saves_by_itself_when_there_is_room(game):
    game.page.evaluate(FILL_STORAGE)
    game.press("Deal").finish().expect("notice").to_contain_text("Not saving")
    game.press("Export")
    assert (read_backup(downloaded(game, "Export")).size, game.rounds_stored()) == (1, 0)
    game.press("Close").page.evaluate("localStorage.removeItem('x0')")
    game.expect("saving").to_be_hidden()
    assert game.rounds_stored() == 1


def test_import_says_what_it_would_do_then_merges_or_replaces(new_game):
    game = new_game(saved(rounds(7))).visit().press("Menu", "Export or import")
    text = EXPORT.read_text()
    for content, cause in (
        (b"", "It is empty"),
        (b"\x89PNG\r\n\x1a\n", "not text"),
        (b"[" * 100_000, "nested"),
        (b" " * 4_000_001, "too large"),
        (text[:-200].encode(), "cut short"),
    ):
        choose_file(game, content)
        expect(game.dialog).to_contain_text(cause)
    with game.page.expect_file_chooser():  # and no file is chosen
        game.press("Import")
    expect(game.dialog).not_to_contain_text("not imported")
    for encoding in ("utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "utf-16"):
        choose_file(game, text.replace("\n", "\r\n").encode(encoding))
        expect(game.dialog).to_contain_text("After Merge521")
        expect(game.button("Merge")).to_be_focused()
        assert game.rounds_stored() == 7
        game.press("Merge" if encoding == "utf-16" else "Cancel")
    expect(game.dialog).to_contain_text("Your record now has 52 rounds")

    game.page.evaluate(SHARE_FILES)
    file = downloaded(game, "Export")
    expect(game.dialog).to_contain_text("Exported your record of 52 rounds")
    shared = game.press("Share the file").page.wait_for_function("() => window.shared")
    assert shared.json_value().encode() == file
    choose_file(game, file)
    expect(game.press("Merge").dialog).to_contain_text("Your record now has 52 rounds")

    choose_file(game, text.encode())
    expect(game.press("Replace").dialog).to_contain_text("Your record now has 45 rounds")
    older = json.loads(text) | {"rounds": [], "daily": {}}
    older["totals"]["classic"]["wins"] += 1
    choose_file(game, json.dumps(older).encode())
    expect(game.press("Merge").dialog).to_contain_text("First say whether")
    expect(game.press("They are new", "Merge").dialog).to_contain_text("now has 91 rounds")


def test_erasing_asks_first(new_game):
    game = new_game(saved(rounds(7)) | {"other-project": "x"}).visit()
    game.press("Your record", "Export, import or erase", "Erase", "Cancel")
    assert game.rounds_stored() == 7
    expect(game.press("Erase").dialog).to_contain_text("removes 7 rounds")
    game.second_tab().press("Deal").finish()
    expect(game.come_back().dialog).to_contain_text("removes 8 rounds")
    game.press("Erase").expect("tally").to_contain_text("Match: you 0, dealer 0")
    expect(game.dialog).to_contain_text("Your record is erased")
    assert (game.rounds_stored(), game.stored()["other-project"]) == (0, "x")
