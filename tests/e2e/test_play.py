"""Rounds, links and secrets."""

from urllib.parse import quote

from playwright.sync_api import expect

from blackjack import Deck, read_cards
from tests.e2e.game import link_to, losing_seed, saved
from tests.helpers import CASINO_ROUNDS, ROUNDS, SHUFFLES

PLAY_AND_READ = """(keys) => {
  for (const key of keys) (key === "h" ? hit : stand).click();
  const text = (id) => document.getElementById(id).textContent;
  const cards = (hand) => [...document.querySelectorAll(`#${hand} img`)].map((i) => i.dataset.card);
  const shown = [document.documentElement.dataset.state, outcome.dataset.result];
  shown.push(text("player-score"), text("dealer-score"));
  return [shown, cards("player-hand"), cards("dealer-hand")];
}"""


def test_every_known_round_and_shuffle(game):
    for case in ROUNDS + CASINO_ROUNDS:
        shown, player, dealer = game.paste(link_to(case)).page.evaluate(PLAY_AND_READ, case["keys"])
        totals = [str(case["player"]), str(case["dealer"] or "?")]
        assert shown == ["over", case["result"], *totals], case["name"]
        first_two = read_cards(case["cards"], 6 if case["rules"] == "casino" else 1)[:2]
        assert player[:2] == [str(card) for card in first_two]
        assert (None in dealer) == (case["dealer"] is None)
    assert game.rounds_stored() == 0

    for seed, top in SHUFFLES.items():
        game.paste(f"#seed={quote(seed)}")
        assert game.cards("player") + game.cards("dealer") == [*top.split()[:3], "?"]
        game.finish().press("Menu", "Is it rigged?", "Show the seed")
        assert game.text("whole-deck").startswith(top)


def test_each_start_deals_differently_and_a_reload_keeps_the_way_to_the_seed(game):
    seeds = []
    for reloads in (True, False):
        cards = game.press("Deal").finish().cards("player")
        (game.reload() if reloads else game).press("Menu", "Is it rigged?", "Show the seed")
        seeds.append(game.text("seed"))
        assert cards == [str(card) for card in Deck(seeds[-1]).cards[:2]]
        game.press("Close", "Close")
    assert seeds[0] != seeds[1]


def test_the_rules_can_be_read_and_chosen_and_thirteen_reads_1_to_13(game):
    for rules, words, other in (
        ("casino", "6 decks", "any 21 wins"),
        ("classic", "Unlike in a casino", "6 decks"),
        ("thirteen", "counts as its number", "J, Q and K"),
    ):
        game.page.select_option("#rules", rules)
        game.press("How to play").unfold("All the rules")
        text = game.dialog.inner_text()
        assert (words in text, other in text) == (True, False)
        expect(game.dialog.locator(".picture")).to_have_count(3)
        game.unfold("All the rules").press("Close")
    game.press("Deal").finish()
    assert any('"rules":"thirteen","seed"' in text for text in game.stored().values())

    faces = "(images) => images.map((image) => [image.alt, image.src])"
    game.paste("#cards=AS-QH-5D")
    classic = game.page.locator("#player-hand img").evaluate_all(faces)
    game.paste("#rules=thirteen&cards=AS-QH-5D")
    thirteen = game.page.locator("#player-hand img").evaluate_all(faces)
    assert [alt for alt, _ in classic] == ["ace of spades", "queen of hearts"]
    assert [alt for alt, _ in thirteen] == ["1 of spades", "12 of hearts"]
    assert len({src for _, src in classic + thirteen}) == 4
    assert game.cards("player") == ["AS", "QH"]


def test_the_hole_card_is_nowhere_before_it_is_shown_even_after_a_peek(new_game, site):
    """Two rounds that differ only in their hidden cards cannot be told apart."""
    seen = []
    for hidden in ("9S-5D", "7H-KC"):
        site.log.clear()
        game = new_game(saved(odds=True)).visit(f"#rules=casino&cards=10C-6C-KD-{hidden}")
        game.press("Hint").expect("odds").to_contain_text("Lose")
        game.expect("dealer-note").to_have_text("no Blackjack")
        game.wait_until_lit()
        game.page.wait_for_selector("html[data-offline]")
        requests = {path for path, _, _ in site.log}
        seen.append((game.page.content(), game.page.locator("body").aria_snapshot(), requests))
    assert seen[0] == seen[1]


def test_a_live_seed_is_hidden_and_a_link_leaves_its_round_waiting(new_game, site):
    seed = losing_seed()
    game = new_game(saved(seed=seed, pace="instant")).visit().press("Menu", "Is it rigged?")
    assert seed not in game.page.content()
    assert game.page.url == site.url

    own = game.cards("player")
    game.paste("#cards=K-Q-9-4-2-K").expect("tally").to_contain_text("Practice")
    expect(game.dialog).to_have_count(0)
    assert game.press("Stand").text("reason") == "Dealer busts with 25: over 21"
    assert game.page.url == site.url
    game.paste("#cards=K-Q-9-4-2-K").press("Back to your round")
    assert (game.state, game.cards("player"), game.rounds_stored()) == ("player", own, 0)
    assert (game.focus, game.page.url) == ("hit", site.url)

    game.paste("#rules=<img src=x>").expect("notice").to_contain_text("'<img src=x>'")
    assert game.press("Dismiss").focus == "hit"


def test_a_link_in_the_query_and_a_bad_link_and_then_an_ordinary_game(new_game, site):
    game = new_game().visit("?fbclid=x&cards=A-K-9-9")
    assert (game.text("headline"), game.page.url) == ("Blackjack!", site.url + "?fbclid=x")
    game.paste("#cards=KS-KS").expect("notice").to_contain_text("KS is given twice")
    assert game.state == "ready"
    game.press("Play an ordinary game").expect("notice").to_be_hidden()
    assert len(game.cards("player")) == 2

    game.finish().paste("#cards=A-K-9-9").stop_clock().button("Deal").click()
    assert ("Practice" in game.text("tally"), game.state) == (False, "dealer")
