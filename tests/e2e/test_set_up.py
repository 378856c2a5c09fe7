"""Typing in Set up a hand."""

from playwright.sync_api import expect

from tests.e2e.game import saved


def test_a_typed_position_works_with_the_pad_and_the_list_and_is_remembered(new_game):
    game = new_game(saved(pace="instant"), size=(320, 568)).visit()
    page = game.press("Menu", "Set up a hand").page
    field, dealer = page.get_by_role("textbox"), page.get_by_label("Dealer's card")
    field.fill("soft 18 v 9")
    expect(game.dialog).to_contain_text("Your cards are A 7 (soft 18). The dealer's card is 9.")
    expect(dealer).to_have_value("9")
    dealer.select_option("4")
    expect(field).to_have_value("soft 18")
    game.press("Undo")
    expect(field).to_have_value("")

    field.fill("88")
    game.press("Show the odds")
    expect(game.dialog).to_contain_text("For two cards, type 8 8.")
    field.fill("\u0661\u0666")
    page.get_by_role("button", name="2", exact=True).click()
    expect(field).to_have_value("10 6 2")

    game.press("Play it out").wait("player")
    game.press("Menu", "Set up a hand")
    expect(field).to_have_value("10 6 2")
    expect(dealer).to_have_value("4")

    page.get_by_role("button", name="10", exact=True).click()
    expect(field).to_have_value("10 +")
    expect(game.dialog).not_to_contain_text("Your cards are")
    page.get_by_role("button", name="6", exact=True).click()
    expect(game.dialog).to_contain_text("Your cards are 10 6 (total 16). The dealer's card is 4.")


def test_an_answer_stays_through_a_pause_and_a_visit_to_another_tab(game):
    game.press("Menu", "Set up a hand").page.get_by_role("textbox").fill("10 2 vs 4")
    game.press("Show the odds").come_back().page.wait_for_timeout(1000)
    expect(game.dialog).to_contain_text("An exception to the chart")
