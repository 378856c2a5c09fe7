from collections import Counter

import pytest

from blackjack import CLASSIC, Move, RulesError, best_play, compare, evaluate, odds, read_rules
from blackjack.analysis.hand_table import HandTable
from blackjack.analysis.strategies import hands_reached
from tests.unit.analysis.test_strategies import GAMES, hit_below_17, short
from tests.unit.game.tables import cases


def slip(view):
    enough = 18 if view.player.is_soft else 13 if view.up <= 6 else 17
    return Move.HIT if view.player.total < enough else Move.STAND


def by_size(view):
    """It plays one total in two ways."""
    return Move.HIT if view.player.total + len(view.player) < 16 else Move.STAND


def costs(mistakes):
    return {mistake[:4]: mistake.cost for mistake in mistakes}


@pytest.mark.parametrize("case", cases("strategies")["compare"], ids=lambda case: case["strategy"])
def test_the_known_answers(case):
    strategy = {"hit below 17": hit_below_17, "slip": slip}[case["strategy"]]
    result = compare(strategy, read_rules(case["rules"]))
    assert (result.chances.net, result.gap) == pytest.approx((case["net"], case["gap"]), abs=2e-9)
    assert result.best == pytest.approx(GAMES[case["rules"], "best"], abs=2e-9)
    for mistake, (*kind, cost) in zip(result.mistakes[:3], case["mistakes"], strict=True):
        assert [mistake.total, mistake.is_soft, mistake.up, mistake.move.value] == kind
        assert mistake.cost == pytest.approx(cost, abs=2e-9)


@pytest.mark.parametrize(
    ("rules", "strategy"),
    [
        ("classic", short),
        ("thirteen", hit_below_17),
        ("casino,decks=1,dealer_hits_soft_17=yes", by_size),
        ("classic,dealer_peeks=yes,dealer_stands_on=13", by_size),
    ],
)
def test_the_costs_add_up_to_the_gap_and_the_table_agrees(rules, strategy):
    rules = read_rules(rules)
    result = compare(strategy, rules)
    assert result.chances == evaluate(strategy, rules)
    listed = [mistake.cost for mistake in result.mistakes]
    assert sum(listed) == pytest.approx(result.gap, abs=1e-13)
    assert listed == sorted(listed, reverse=True) and listed[-1] > 0

    table = HandTable(rules)
    next(table.solve())  # left off, as when a run comes
    score = table.score(strategy)
    assert (score.net, table.best_net) == pytest.approx((result.chances.net, result.best.net))
    assert costs(score.mistakes) == pytest.approx(costs(result.mistakes), abs=1e-13)


def test_under_a_peek_a_cost_is_that_of_the_odds_times_the_chance_of_being_asked():
    rules, expected = read_rules("casino,decks=1,dealer_hits_soft_17=yes"), Counter()
    for hand in hands_reached(by_size, rules, 1):
        view, move = hand.view, hand.move
        if move and (cost := odds(view).cost(move)):
            asked = hand.chance * hand.unseen.passes_the_peek()
            expected[view.player.total, view.player.is_soft, 1, move] += asked * cost
    against_an_ace = [each for each in compare(by_size, rules).mistakes if each.up == 1]
    assert against_an_ace
    assert costs(against_an_ace) == pytest.approx(expected, abs=1e-13)


def test_best_play_makes_no_mistake():
    result = compare(best_play, CLASSIC)
    assert (result.gap, result.mistakes) == (0, ())
    assert str(result).endswith("0.0000, with no mistakes")
    assert repr(result) == "<Comparison net -0.0294, gap 0.0000, mistakes 0>"


def test_rules_as_text_are_refused():
    with pytest.raises(RulesError):
        compare(short, "casino")
