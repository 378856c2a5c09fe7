"""A reason is true, agrees with the figures beside it, and is what separates the two moves."""

import re
from decimal import Decimal
from itertools import combinations_with_replacement

import pytest

from blackjack import CASINO, CLASSIC, THIRTEEN, Card, Hand, Move, View, odds, read_rules
from blackjack.analysis.advice import Advice
from blackjack.game.rules import RULE_SETS
from blackjack.notation.position import read_position
from blackjack.text.hint import Hint
from blackjack.text.reasons import reason
from blackjack.text.rules_of_thumb import rule_reason
from tests.charts import chart


def advice(player, dealer, rules=CLASSIC):
    return Hint(Advice.on(read_position(rules, player, dealer), chart(rules)))


def every_hand(rules, sizes):
    for up in rules.values:
        for size in sizes:
            for values in combinations_with_replacement(rules.values, size):
                if sum(values) <= 21 and values.count(up) < 4 * rules.decks:
                    cards = tuple(Card(value, "C") for value in values)
                    view = View(Hand(cards, rules), Hand((Card(up, "C"),), rules))
                    if not view.is_over:
                        yield view


def number(figure):
    """As the reader adds it up: <1% is nothing, and >99% is all."""
    return Decimal({"<": "0", ">": "100"}.get(figure[0], figure.removesuffix("%")))


def usual_bust(view):
    """The chance of a bust, were the player's own cards still in the deck."""
    deck = [view.rules.value(Card(rank, "C")) for rank in range(1, 14)] * 4 * view.rules.decks
    deck.remove(view.up)
    return sum(view.player.hard_total + value > 21 for value in deck) / len(deck)


def check(it):
    """Reads the text as a player would, and holds each claim against the columns and the odds."""
    view, exact, why = it.view, it.odds, it.why
    hit, stand = ([line.figure for line in side.lines] for side in it.shown.sides)
    best, other = (hit, stand) if exact.best is Move.HIT else (stand, hit)
    more_wins = number(best[0]) - number(other[0])
    fewer_losses = number(other[2]) - number(best[2])
    ticked = [side.move.lower() for side in it.shown.sides if side.is_better]
    if not ticked:
        assert abs(exact.hit.net - exact.stand.net) < 2e-4
        assert "the same" in why
        return
    assert ticked == [exact.best.value]
    assert more_wins + fewer_losses > 0
    assert it.shown.places or not it.shown.is_near_tie

    total = view.player.total
    only_by_a_bust = exact.stand.win == pytest.approx(exact.dealer_bust)
    hits, name = exact.best is Move.HIT, exact.best.value.title()
    doing, not_doing = ("hitting", "standing") if hits else ("standing", "hitting")
    # A figure may be given as the reason only if it makes up a good part of the better move's lead.
    lead = more_wins + fewer_losses
    wins_separate, losses_separate = 3 * more_wins >= lead, 3 * fewer_losses >= lead

    def is_bust(figure):
        return abs(float(number(figure)) - 100 * exact.bust) < 1

    risk_is_fair = "you over 21" not in why or (not hits and losses_separate)
    claims = {
        rf"Standing on {total} wins only if the dealer busts: just (F) of hands": (
            lambda f: hits and only_by_a_bust and f == stand[0] and wins_separate
        ),
        f"{doing.title()} wins (F) of hands, and {not_doing} only (F)": (
            lambda *f: f == (best[0], other[0]) and more_wins >= fewer_losses
        ),
        f"{not_doing.title()} loses (F) of hands, and {doing} only (F)": (
            lambda *f: f == (other[2], best[2]) and fewer_losses > more_wins
        ),
        "No card can take you over 21": lambda: not exact.bust and (hits or "No card" not in why),
        "The dealer must draw, and busts in (F) of hands": (
            lambda f: not hits and only_by_a_bust and f == stand[0] and wins_separate
        ),
        "(F) of cards take you over 21": lambda f: is_bust(f) and risk_is_fair,
        "Any card takes you over 21": lambda: exact.bust == 1 and risk_is_fair,
        rf"Your {total} already wins (F) of hands": (
            lambda f: not hits and f == stand[0] and wins_separate
        ),
        "An exception .* small cards, .*": lambda: not hits and exact.bust > usual_bust(view),
        "An exception .* a big card, .*": lambda: hits and exact.bust < usual_bust(view),
        "An exception .* close call": lambda: it.is_exception and it.shown.is_near_tie,
        "An exception to the chart": lambda: it.advice.chart_move is exact.best.other,
        f"{name} wins (F) fewer hands, but it loses (F) fewer": (
            lambda wins, losses: (-number(wins), number(losses)) == (more_wins, fewer_losses)
        ),
        f"{name} wins as often, and loses (F) fewer hands": (
            lambda losses: (0, number(losses)) == (more_wins, fewer_losses)
        ),
        f"{name} loses (F) more hands, but it wins (F) more": (
            lambda losses, wins: (number(wins), -number(losses)) == (more_wins, fewer_losses)
        ),
    }
    for sentence in f"{why} {it.small_print}".strip().removesuffix(".").split(". "):
        matches = ((re.fullmatch(c.replace("(F)", r"(\S+%)"), sentence), c) for c in claims)
        match, claim = next((each for each in matches if each[0]), (None, None))
        assert match and claims[claim](*match.groups()), (view, why)
    assert (name in it.small_print) == (more_wins <= 0 or fewer_losses < 0)
    assert len(f"{it.answer} {why}".split()) < 21
    assert (why + it.small_print).count("you over 21") == 1


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_hand_of_two_to_four_cards(rules):
    for view in every_hand(rules, (2, 3, 4)):
        it = Hint(Advice.on(view, chart(rules)))
        check(it)
        if it.is_exception:
            check(Hint(Advice(view, it.odds)))


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_figures_in_a_rule_s_reason_differ_in_favour_of_the_rule(rules):
    for rule in chart(rules).rules_of_thumb:
        why = rule_reason(rule, chart(rules))
        figures = [number(it) for it in re.findall(r"\d+%(?! of cards)", why)]
        if figures:
            higher, lower = figures
            assert higher > lower, why
        else:  # the risk of a bust is the whole reason
            squares = [it for cell, it in chart(rules).squares.items() if rule.covers(cell)]
            assert all(it.hit.lose > it.stand.lose for it in squares), why


@pytest.mark.parametrize(
    "text",
    ["classic,dealer_stands_on=0", "classic,dealer_stands_on=19", "thirteen,dealer_stands_on=15"],
)
def test_the_reasons_hold_for_other_dealers(text):
    for view in every_hand(read_rules(text), (2,)):
        if view.up in (6, 10):
            check(Hint(Advice.on(view)))


@pytest.mark.parametrize(
    ("player", "dealer", "rules", "why"),
    [
        ("10 5", "5", CLASSIC, "The dealer must draw, and busts in 43% of hands."),
        ("10 7", "A", CASINO, "69% of cards take you over 21."),
        ("5 4", "9", CLASSIC, "No card can take you over 21."),
        ("A 7", "9", CLASSIC, "Hitting wins 41% of hands, and standing only 36%."),
        ("A 9", "9", CLASSIC, "Your 20 already wins 83% of hands."),
        ("10 6", "10", CASINO, "Standing loses 77.0% of hands, and hitting only 73.7%."),
        ("10 6", "10", CLASSIC, "Standing loses 79% of hands, and hitting only 74%."),
        ("A 7", "8", CLASSIC, "Hitting loses 39% of hands, and standing only 25%."),
        ("10 4", "A", CLASSIC, "Standing on 14 wins only if the dealer busts: just 11% of hands."),
        ("10 4", "10", THIRTEEN, "45% of cards take you over 21."),
        ("5 6", "1", THIRTEEN, "Hitting wins 72% of hands, and standing only 67%."),
    ],
)
def test_the_cause_is_given(player, dealer, rules, why):
    view = read_position(rules, player, dealer)
    assert reason(view, odds(view)) == why


def test_a_hint_against_the_chart_says_so_and_why():
    assert advice("4 5 7", "10").why.startswith("An exception to the chart: you hold small cards")
    assert "you hold a big card" in advice("10 2", "4").why
    assert not advice("10 6", "10").is_exception


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_square_has_an_example_that_bears_it_out(rules):
    for cell, square in chart(rules).squares.items():
        view = chart(rules).example(cell)
        assert (view.player.is_soft, view.player.total, view.up) == cell
        assert not odds(view).cost(square.move)
