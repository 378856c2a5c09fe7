"""Rounds, links and secrets."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from blackjack import Deck, read_cards
from tests.e2e.game import link_to, losing_seed, saved
from tests.helpers import ROUNDS, SHUFFLES


def test_every_known_round(game):
    for case in ROUNDS:
        game.paste(link_to(case)).play(case["keys"])
        shown = (game.state, game.text("player-score"), game.text("dealer-score"))
        assert shown == ("over", str(case["player"]), str(case["dealer"] or "?")), case["name"]
        game.expect("outcome").to_have_attribute("data-result", case["result"])
        assert game.cards("player")[:2] == [str(card) for card in read_cards(case["cards"])[:2]]
        assert ("?" in game.cards("dealer")) == (case["dealer"] is None)
    assert game.rounds_stored() == 0


def test_the_published_shuffles(game):
    for seed, top in SHUFFLES.items():
        game.paste(f"#seed={quote(seed)}")
        assert game.cards("player") + game.cards("dealer") == [*top.split()[:3], "?"]
        game.finish().press("Review", "Is it rigged?", "Show the seed")
        assert game.text("whole-deck").startswith(top)


def test_two_fresh_visits_deal_differently(new_game):
    seeds = []
    for _ in range(2):
        game = new_game().visit().press("Deal").finish()
        game.press("Review", "Is it rigged?", "Show the seed")
        seeds.append(game.text("seed"))
        assert game.cards("player") == [str(card) for card in Deck(seeds[-1]).cards[:2]]
    assert seeds[0] != seeds[1]


def test_thirteen_reads_1_to_13(game):
    faces = "(images) => images.map((image) => [image.alt, image.src])"
    game.paste("#cards=AS-QH-5D")
    classic = game.page.locator("#player-hand img").evaluate_all(faces)
    game.paste("#rules=thirteen&cards=AS-QH-5D")
    thirteen = game.page.locator("#player-hand img").evaluate_all(faces)
    assert [alt for alt, _ in classic] == ["ace of spades", "queen of hearts"]
    assert [alt for alt, _ in thirteen] == ["1 of spades", "12 of hearts"]
    assert len({src for _, src in classic + thirteen}) == 4
    assert game.cards("player") == ["AS", "QH"]


def test_the_hole_card_is_nowhere_before_it_is_shown(new_game, site):
    """Two rounds that differ only in their hidden cards cannot be told apart."""
    seen = []
    for hidden in ("AS-5D", "7H-KC"):
        site.log.clear()
        game = new_game().visit(f"#cards=10C-6C-9D-{hidden}").press("Hint")
        game.expect("advice").to_contain_text("better")
        game.expect("hit").to_be_enabled()
        requests = {path for path, _, _ in site.log}
        seen.append((game.page.content(), game.page.locator("body").aria_snapshot(), requests))
    assert seen[0] == seen[1]


def test_a_live_seed_is_in_neither_the_page_nor_the_address(new_game, site):
    seed = losing_seed()
    game = new_game(saved(seed=seed)).visit().press("Menu", "Is it rigged?")
    assert seed not in game.page.content()
    assert game.page.url == site.url


def test_a_link_is_practice_and_leaves_the_own_round_waiting(new_game):
    game = new_game(saved(seed=losing_seed(), pace="instant")).visit()
    own = game.cards("player")
    game.paste("#cards=K-Q-9-4-2-K")
    game.expect("tally").to_contain_text("Practice")
    game.press("Stand")
    assert game.text("reason") == "Dealer busts with 25"
    game.paste("#cards=K-Q-9-4-2-K").press("Back to your round")
    assert (game.state, game.cards("player"), game.rounds_stored()) == ("player", own, 0)


def test_the_practice_label_goes_as_soon_as_an_own_round_is_dealt(new_game):
    game = new_game().visit("#cards=A-K-9-9").stop_clock()
    game.button("Deal").click()
    assert (game.text("tally-title"), game.state) == ("Your record", "dealer")


@pytest.mark.parametrize(
    ("link", "cause"),
    [("#cards=KS-KS", "KS is given twice"), ("#rules=<img src=x>", "'<img src=x>'")],
)
def test_a_bad_link_says_why_and_offers_an_ordinary_game(new_game, link, cause):
    game = new_game().visit(link)
    game.expect("notice").to_contain_text(cause)
    assert game.state == "ready"
    game.press("Play an ordinary game")
    assert len(game.cards("player")) == 2
    game.expect("notice").to_be_hidden()


def test_the_rules_can_be_read_and_chosen(game):
    game.press("How to play")
    expect(game.dialog).to_contain_text("Unlike in a casino")
    expect(game.dialog).to_contain_text("Cards run from 1 to 13")
    game.press("Close").page.select_option("#rules", "thirteen")
    game.press("Deal").finish()
    assert any('"rules":"thirteen","seed"' in text for text in game.stored().values())
