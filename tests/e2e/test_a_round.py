"""A model to copy for a new browser test. Run it with `npm run test:e2e -- -k with_the_buttons`.

`page` is Playwright's, and `site` serves dist/. Both come from conftest.py.
"""

from playwright.sync_api import expect


def test_a_round_is_played_with_the_buttons(page, site):
    # The link stacks the deck: the player's 10 and 6, the dealer's 9 and 8, and then a 4.
    page.goto(site.url + "#cards=10-6-9-8-4")
    expect(page.locator("#player-score")).to_have_text("16")

    page.get_by_role("button", name="Hit").click()
    expect(page.locator("#player-hand img")).to_have_count(3)
    expect(page.locator("#player-score")).to_have_text("20")

    page.get_by_role("button", name="Stand").click()
    expect(page.locator("#dealer-score")).to_have_text("17")
    expect(page.locator("#outcome")).to_have_attribute("data-result", "win")
