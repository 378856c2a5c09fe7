"""The match on the table, and where the focus goes."""

import re

from playwright.sync_api import expect

from blackjack import Result
from tests.e2e.axe import violations
from tests.e2e.game import losing_seed, saved
from tests.helpers import played, seed_for, seed_where

WORDS_IN_VIEW = """() => {
  const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  const texts = [rules.selectedOptions[0].text];
  const isClipped = (node) =>
    node && (getComputedStyle(node).clipPath !== "none" || isClipped(node.parentElement));
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (parentElement.checkVisibility() && !isClipped(parentElement)) texts.push(data);
  }
  return texts.join(" ");
}"""


def score(game):
    match = game.page.locator("#match")
    return [match.get_attribute(f"data-{name}") for name in ("player", "dealer", "winner")]


def test_match_point_the_win_a_reload_and_the_next_match(new_game):
    seed = seed_where(lambda it: not it.view.is_over and it.stand().view.result is Result.WIN)
    game = new_game(saved(seed=seed, match=(4, 2)), size=(390, 760)).visit()
    game.expect("match").to_be_visible()
    game.expect("stakes").to_have_text("One more win and the match is yours")
    assert (score(game), violations(game)) == (["4", "2", None], [])

    game.press("Stand").expect("headline").to_have_text("You win the match!")
    game.expect("confetti").to_be_visible()
    game.expect("voice").to_contain_text("Match: you 5, dealer 2.")
    game.expect("deal").to_be_enabled()
    assert score(game.reload()) == ["5", "2", "player"]
    game.expect("confetti").to_be_hidden()
    assert score(game.press("Deal"))[1:] == ["0", None]

    expect(game.click(game.page.locator("#tally")).dialog).to_contain_text("Your record")
    game.press("Close", "Train").expect("match").to_be_hidden()


def test_a_result_with_a_mistake_comes_within_thirty_words(new_game):
    game = new_game(saved(seed=seed_for(12, 10), pace="instant"), size=(390, 760), has_touch=True)
    game.visit().press("Stand").expect("verdict").to_have_attribute("data-grade", "mistake")
    assert 15 < len(re.findall(r"[\w']+", game.page.evaluate(WORDS_IN_VIEW))) <= 30


def test_the_focus_never_falls_to_the_page(new_game):
    game = new_game(saved([played("past")])).visit()
    game.page.focus("#today-daily")
    assert game.key("d").focus in ("hit", "deal")

    game = new_game(saved(pace="instant")).visit()
    game.page.focus("#rules")
    assert game.key("d").focus == ("hit" if game.state == "player" else "rules")

    game = new_game(saved(seed=losing_seed())).visit()
    game.page.dblclick("#stand", delay=30)
    assert game.wait("over").focus == "deal"
    game.page.dblclick("#deal", delay=30)
    assert game.wait().focus in ("hit", "deal")
