"""Hint, Review, fairness, the chart and set-up."""

from hashlib import sha256

from playwright.sync_api import expect

from tests.e2e.game import losing_seed, saved


def test_the_hint_stays_away_until_asked_and_shows_exact_odds(game):
    game.paste("#cards=10-6-10-9-2").expect("advice").to_be_hidden()
    game.press("Hint")
    hit, stand = (
        game.page.locator("#advice .side").nth(0),
        game.page.locator("#advice .side").nth(1),
    )
    expect(hit).to_have_text("Hit ✓ betterWin21%Push6%Lose74%")
    expect(stand).to_have_text("Stand Win21%Push0%Lose79%")
    game.expect("advice").to_contain_text("busts you 59% of the time")
    game.press("Hit").expect("advice").to_be_hidden()

    game.press("Menu").page.get_by_label("Always show the hint").check()
    game.press("Close").expect("advice").to_contain_text("Stand ✓ better")


def test_review_grades_the_decision_and_try_again_goes_back(new_game, site):
    game = new_game(saved(pace="instant"), permissions=["clipboard-read", "clipboard-write"])
    game.visit("#cards=5-4-6-10-K-8").play("hh").press("Review")
    expect(game.dialog).to_contain_text("1 mistake in 2 choices")
    first, second = game.page.locator(".decision").all()
    expect(first).to_contain_text("You hit 9 against 6Best play")
    expect(second).to_contain_text("You hit 19 against 6Mistake")
    expect(second).to_contain_text("Standing would have won. Dealer busts with 24.")

    game.press("Copy link")
    expect(game.dialog).to_contain_text("Link copied")
    link = game.page.evaluate("navigator.clipboard.readText()")
    game.press("Try again")
    assert (game.state, game.cards("player"), game.cards("dealer")) == (
        "player",
        ["5C", "4C", "KC"],
        ["6C", "?"],
    )
    assert "Dealer busts" not in game.page.content()
    assert new_game().visit(link.removeprefix(site.url)).cards("player") == ["5C", "4C"]


def test_the_fingerprint_seen_before_matches_the_seed_and_deck_shown_after(new_game):
    game = (
        new_game(saved(seed=losing_seed(), pace="instant")).visit().press("Menu", "Is it rigged?")
    )
    promised = game.text("fingerprint")
    expect(game.button("Show the seed")).to_have_count(0)
    game.press("Close", "Close", "Stand", "Menu", "Is it rigged?", "Show the seed")
    seed, deck = game.text("seed"), game.text("whole-deck").split()
    assert sha256(seed.encode()).hexdigest() == promised
    assert len(set(deck)) == 52
    assert deck == sorted(deck, key=lambda code: sha256(f"{seed}:{code}".encode()).digest())
    table = game.cards("player") + game.cards("dealer")
    assert deck[: len(table)] == table


def test_there_is_a_chart_for_each_rule_set(game):
    game.press("Menu", "Strategy chart")
    row = game.page.locator("dialog tr", has_text="Hard 16").locator("td")
    expect(row).to_have_text(["H", "S", "S", "S", "S", "S", "H*", "H*", "H*", "H*"])
    expect(game.dialog).to_contain_text("Hard 12 against 4: stand, but hit with 2 + 10.")
    game.press("Thirteen")
    expect(game.page.locator("dialog thead th")).to_have_text(["You", *map(str, range(1, 14))])


def test_a_hand_can_be_typed_or_picked_and_played_out(game):
    page = game.press("Menu", "Set up a hand").page
    page.get_by_role("textbox").fill("<b>10</b>")
    page.keyboard.press("Enter")
    expect(game.dialog).to_contain_text("Unknown card '<b>10</b>'")
    expect(page.get_by_role("textbox")).to_have_value("<b>10</b>")

    page.get_by_role("textbox").fill("a♠, 7")
    page.get_by_label("Dealer's card").select_option("9")
    game.press("Show the odds")
    expect(game.dialog).to_contain_text("Soft 18 against 9: Hit is better.")
    expect(game.dialog).to_contain_text("Win41%Push10%Lose49%")

    page.get_by_label("Dealer's card").select_option("8")
    expect(game.dialog).not_to_contain_text("Soft 18")

    game.press("Thirteen", "Clear")
    for label in ("2", "3", "4", "Undo", "9"):
        page.get_by_role("button", name=label, exact=True).click()
    game.press("Play it out")
    assert (game.cards("player"), game.cards("dealer")) == (["2C", "3C", "9C"], ["8C", "?"])
    assert (game.press("Stand").state, game.rounds_stored()) == ("over", 0)
