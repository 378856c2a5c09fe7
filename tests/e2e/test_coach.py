"""The verdict, the hint, Review, fairness, the chart, set-up and the drill."""

import re
import shutil
import subprocess
from hashlib import sha256
from itertools import product

from playwright.sync_api import expect

from blackjack import CASINO, CLASSIC, odds
from blackjack.notation.position import read_position
from tests.e2e.axe import violations
from tests.e2e.game import losing_seed, saved
from tests.helpers import seed_for


def test_the_hint_gives_the_answer_and_its_odds_stay_unfolded_once_asked_for(game):
    game.paste("#cards=10-6-10-9-2").expect("advice").to_be_hidden()
    game.press("Hint").expect("advice").to_have_text(
        "Hit is better. Standing loses 79% of hands, and hitting only 74%. Odds",
        use_inner_text=True,
    )
    sides = game.click(game.page.locator("#advice summary")).page.locator("#advice .side:visible")
    expect(sides).to_have_text(["Hit ✓Win21%Tie5%Lose74%", "StandWin21%Tie0%Lose79%"])
    game.expect("odds").to_contain_text("59% of cards take you over 21")
    game.key("h").expect("advice").to_be_hidden()
    assert game.focus == "hit"

    game.reload().press("Menu").page.get_by_label("Always show the hint").check()
    game.page.get_by_label("Tell me if my choice was best").uncheck()
    game.paste("#cards=10-8-10-9-2")
    expect(sides.last).to_contain_text("Stand ✓")
    assert game.press("Hit").page.get_attribute("#verdict", "data-grade") is None


def test_a_mistake_gets_a_verdict_a_review_and_another_try(new_game, site):
    game = new_game(saved(pace="instant"), permissions=["clipboard-read", "clipboard-write"])
    game.visit("#cards=5-4-6-10-K-8").play("h")
    game.expect("verdict").to_have_attribute("data-grade", "best")
    game.play("h").expect("verdict").to_have_text("Standing on 19 was better.")
    game.expect("verdict").to_have_attribute("data-grade", "mistake")
    expect(game.press("Review").dialog).to_contain_text("1 mistake.")
    first, second = game.page.locator(".decision").all()
    expect(first).to_contain_text("You hit 19 against 6MistakeStand is better.")
    expect(first.locator(".sides")).to_be_hidden()
    game.click(first.get_by_text("Odds"))
    expect(first.get_by_text("With 17 or more, always stand.")).to_be_visible()
    expect(first.locator("[role=img] > *")).to_have_text(
        [re.compile(f"{end}$") for end in ("Bust", "17", "18", "You: 19", "19", "20", "21")]
    )
    expect(first.locator("[role=img] > .win")).to_have_count(3)
    expect(second).to_contain_text("You hit 9 against 6Best choice")
    expect(second).to_be_hidden()
    hindsight = game.page.get_by_text("Standing would have won. Dealer busts with 24")
    expect(hindsight).to_be_hidden()
    game.unfold("What if")
    expect(hindsight).to_be_visible()

    expect(game.press("Copy link").dialog).to_contain_text("Link copied")
    link = game.page.evaluate("navigator.clipboard.readText()")
    game.press("Try again")
    assert (game.focus, game.cards("player")) == ("hit", ["5C", "4C", "KC"])
    expect(game.page.locator("body > dialog")).to_have_count(1)  # How to play alone stays
    assert "Dealer busts" not in game.page.content()
    assert game.paste(link.removeprefix(site.url) + ").").cards("player") == ["5C", "4C"]

    game.paste("#cards=10-3-2-9").play("s").expect("verdict").to_contain_text("An exception")
    game.expect("verdict").to_have_attribute("data-grade", "near")


def test_the_fingerprint_seen_before_matches_the_seed_deck_and_recipe_shown_after(new_game):
    stored = saved(seed=seed_for(18, 9, rules=CASINO), rules=CASINO, pace="instant")
    game = new_game(stored).visit().press("Menu", "Is it rigged?")
    promised = game.text("fingerprint")
    expect(game.button("Show the seed")).to_have_count(0)
    game.press("Close", "Close", "Stand", "Menu", "Is it rigged?", "Show the seed")
    seed, deck = game.text("seed"), game.text("whole-deck").split()
    assert sha256(seed.encode()).hexdigest() == promised
    assert len(deck) == 312
    if shutil.which("sh"):  # Windows has none
        printed = subprocess.check_output(["sh", "-c", game.text("recipe")], text=True)
        assert printed.split() == deck
    table = game.cards("player") + game.cards("dealer")
    assert deck[: len(table)] == table
    for id in ("seed", "fingerprint", "whole-deck", "recipe", "hit kbd"):
        assert game.page.locator(f"#{id}").evaluate("(node) => node.translate") is False


def test_the_chart_has_its_rules_merged_rows_and_squares_that_open(game):
    game.press("Menu", "Strategy chart")
    expect(game.dialog).to_contain_text("With 13 to 16, stand against 2 to 6. Otherwise hit.")
    expect(game.dialog).to_contain_text("With 10 + 2 against 4, hit.")
    heads, rows = (game.dialog.locator(f".full-width {it}") for it in ("thead th", "tbody tr"))
    expect(heads).to_have_text(["You", *map(str, range(2, 11)), "A"])
    expect(rows).to_have_count(7)
    expect(rows.nth(2).locator("td")).to_have_text(list("SSSSSHHHHH"))
    game.press("Thirteen")
    expect(heads).to_have_text(["You", *map(str, range(1, 14))])

    game.press("Classic", "Soft 18 against 9")
    expect(game.dialog).to_contain_text("Hit soft 18 against 9.Hitting wins 41% of hands")
    game.press("Practise this hand")
    assert (game.text("player-score"), game.cards("dealer")[0][0], game.focus) == ("18", "9", "hit")
    game.press("Stand", "Menu", "Strategy chart")
    square = game.button("Hit Soft 18 against 9. You missed this last time.")
    assert "!" in square.evaluate("(node) => getComputedStyle(node, '::after').content")


def test_the_chart_prints_on_one_page_with_a_wallet_card_and_nothing_else(game):
    page = game.press("Menu", "Strategy chart").page
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    assert game.press("Print").page.evaluate("window.printed")
    for rules in ("Thirteen", "Casino", "Classic"):
        game.press(rules)
        for paper, is_wide in product(("A4", "Letter"), (False, True)):
            pdf = page.pdf(format=paper, landscape=is_wide)
            assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    game.press("Soft 18 against 9")  # a dialog on top of it is not printed
    page.set_viewport_size({"width": 690, "height": 950})
    page.emulate_media(media="print")
    assert page.inner_text("body").split() == page.inner_text(".printout").split()
    inks = "(all) => [...new Set(all.map((node) => getComputedStyle(node).color))]"
    assert page.locator(".printout *").evaluate_all(inks) == ["rgb(0, 0, 0)"]
    for half in page.locator(".wallet > *").all():
        box = half.bounding_box()
        assert [round(box[side] * 25.4 / 96) for side in ("width", "height")] == [86, 54]
        assert half.evaluate("(node) => node.scrollHeight <= node.clientHeight")


def test_a_hand_can_be_typed_or_picked_and_played_out(new_game):
    game = new_game(saved(pace="instant"), size=(390, 664)).visit()
    page = game.press("Menu", "Set up a hand").page
    field = page.get_by_role("textbox")
    field.fill("<b>10")
    page.keyboard.press("Enter")
    expect(game.dialog).to_contain_text("Unknown card '<b>10'")
    expect(field).to_have_value("<b>10")
    field.fill("11 7")
    expect(game.dialog).to_contain_text("Your cards are J 7 (total 17)")
    expect(game.dialog).to_contain_text("For an ace, type A")

    field.fill("a♠, 7")
    page.get_by_label("Dealer's card").select_option("9")
    two = page.get_by_role("button", name="2", exact=True)
    place = two.bounding_box()
    game.press("Show the odds")
    expect(game.dialog).to_contain_text("Hit is better.")
    expect(game.dialog).to_contain_text("Win41%Tie10%Lose49%")
    assert two.bounding_box() == place
    page.mouse.wheel(0, 90)
    page.wait_for_timeout(200)
    place = two.bounding_box()
    two.click()
    assert (two.bounding_box(), "Hit is better" in game.dialog.inner_text()) == (place, False)
    field.fill("10,6,2")
    game.press("Undo")
    expect(field).to_have_value("10,6")

    page.get_by_label("Dealer's card").select_option("8")
    game.press("Thirteen", "Clear")
    for label in ("2", "3", "4", "Undo", "9"):
        page.get_by_role("button", name=label, exact=True).click()
    game.press("Play it out")
    assert (game.cards("player"), game.cards("dealer")) == (["2C", "3C", "9C"], ["8C", "?"])
    assert (game.press("Stand").state, game.rounds_stored()) == ("over", 0)


def best_key(game):
    view = read_position(CLASSIC, " ".join(game.cards("player")), game.cards("dealer")[0])
    return odds(view).best.value[0]


def test_a_drill_by_keys_and_by_ear_across_a_reload(new_game):
    game = new_game(saved(seed=losing_seed(), pace="instant", odds=True), size=(320, 568)).visit()
    own, heard = game.cards("player"), game.listen()
    game.press("Train")
    [question] = heard()
    assert re.fullmatch(r"(soft |hard )?\d+ against (\d+|ace)", question)
    game.key(best_key(game))
    [tick_and_question] = heard()
    assert re.fullmatch(r"Best choice\. .* against .*", tick_and_question)

    cards = game.cards("player")
    game.key("h" if best_key(game) == "s" else "s")
    assert re.fullmatch(r".* was better\. With .*\n.* Press Next to go on.", " ".join(heard()))
    assert (game.state, game.focus, violations(game)) == ("over", "next", [])
    assert game.reload().cards("player") == cards
    game.expect("advice").to_contain_text("Where the dealer ends")
    game.press("Next").expect("next").to_be_hidden()

    for number in range(3, 21):
        game.expect("tally").to_contain_text(f"Hand {number} of 20")
        game.key(best_key(game))
    game.expect("drill-summary").to_contain_text("19 of 20 right")
    assert (game.focus, violations(game), game.rounds_stored()) == ("summary-action", [], 0)
    game.reload().expect("drill-summary").to_contain_text("Learn next: With")
    ticks = game.page.locator("#summary-rules [data-known]").count()
    game.expect("drill-summary").to_contain_text(f"Rules ticked off: {ticks} of 7.")
    game.expect("deal").to_be_hidden()
    game.expect("tally").to_contain_text("Back to your round")
    assert game.click(game.page.locator("#tally")).cards("player") == own
    game.paste("#drill").expect("tally").to_contain_text("Hand 1 of 20")


WATCH_VERDICTS = """() => {
    window.shown = new Set();
    const look = () => {
        const verdict = document.getElementById("verdict");
        const cards = [...document.querySelectorAll("#player-hand img")];
        if (verdict.getClientRects().length)
            shown.add(`${verdict.dataset.grade} ${cards.map((card) => card.dataset.card)}`);
        requestAnimationFrame(look);
    };
    look();
}"""


def test_at_instant_pace_each_verdict_is_seen_above_its_own_cards_and_no_others(new_game):
    game = new_game(saved(pace="instant"), size=(390, 664)).visit()
    game.press("Menu", "Strategy chart", "Casino", "13–16 against 10", "Practise this hand")
    game.page.evaluate(WATCH_VERDICTS)
    near_tie = ",".join(game.cards("player"))
    game.press("Stand").expect("verdict").to_contain_text("16 was barely better.")
    game.page.wait_for_function("shown.size === 1")
    game.press("Next")

    answered = ",".join(game.cards("player"))
    game.press("Stand" if game.cards("dealer")[0][0] in "23456" else "Hit")
    game.expect("tally").to_contain_text("Hand 3 of 20")
    game.wait_until_lit().expect("verdict").to_be_hidden()
    assert game.page.evaluate("[...shown]") == [f"near {near_tie}", f"best {answered}"]
