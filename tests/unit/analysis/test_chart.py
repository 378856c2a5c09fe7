from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from blackjack import CASINO, CLASSIC, THIRTEEN, Hand, Move, View, evaluate, odds, read_rules
from blackjack.analysis.chart import Cell, ExceptionHand, RuleOfThumb, totals
from blackjack.analysis.charting import chart_move, rules_of_thumb
from blackjack.game.rules import RULE_SETS
from blackjack.text import rules_of_thumb as wording
from tests.charts import chart as chart_for
from tests.unit.game.tables import cases, view_of

presets = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
GAMES = {(g["rules"], g["strategy"]): g["chances"] for g in cases("strategies")["games"]}
BEST = cases("odds")["whole_game_with_best_play"] | {"casino": GAMES["casino", "best"]}


def net(chances):
    return chances[0] - chances[2]


@presets
def test_the_whole_game(rules):
    whole_game = chart_for(rules).whole_game
    assert whole_game.net == pytest.approx(net(BEST[rules.name]), abs=1e-9)
    # Which way an exact tie goes moves a billionth between push and the other two.
    assert whole_game == pytest.approx(BEST[rules.name], abs=2e-9)


@pytest.mark.parametrize("rules", [CLASSIC, CASINO], ids=str)
def test_the_rules_of_thumb_are_the_known_short_strategy(rules):
    chart = chart_for(rules)
    assert [wording.rule_text(rule, rules) for rule in chart.rules_of_thumb] == [
        "With 11 or less, always hit.",
        "With 12, stand against 4 to 6. Otherwise hit.",
        "With 13 to 16, stand against 2 to 6. Otherwise hit.",
        "With 17 or more, always stand.",
        "With soft 17 or less, always hit.",
        "With soft 18, hit against 9, 10 or ace. Otherwise stand.",
        "With soft 19 or more, always stand.",
    ]
    assert evaluate(chart, rules).net == pytest.approx(net(GAMES[rules.name, "short"]), abs=4e-9)


def test_thirteen_takes_four_rules_and_the_chart_is_a_strategy():
    chart = chart_for(THIRTEEN)
    assert [wording.rule_text(rule, THIRTEEN) for rule in chart.rules_of_thumb] == [
        "With 11 or less, always hit.",
        "With 12, stand against 1 to 3. Otherwise hit.",
        "With 13, stand against 1 to 5. Otherwise hit.",
        "With 14 or more, always stand.",
    ]
    assert chart.whole_game.net - evaluate(chart, THIRTEEN).net == pytest.approx(0.00012, abs=5e-6)


def test_too_many_rules_are_joined_where_it_costs_least():
    chart = chart_for(CLASSIC)
    thumbs = rules_of_thumb(CLASSIC, chart.squares, most=6)
    # Hit and Stand are close on 12 against 4 to 6, so the rule for 12 is the one to go.
    assert thumbs == (RuleOfThumb(False, 4, 12, chart.up_cards), *chart.rules_of_thumb[2:])


@presets
def test_every_cell_has_a_square_and_one_rule(rules):
    chart = chart_for(rules)
    rows = [(soft, total) for soft in (False, True) for total in totals(rules, soft)]
    assert set(chart.squares) == {Cell(*row, up) for row in rows for up in chart.up_cards}
    assert len(chart.squares) == 260
    for cell, square in chart.squares.items():
        assert chart.rule_for(cell).move(cell) is square.move
        assert (sum(square.hit), sum(square.stand)) == pytest.approx((1, 1))


def test_a_cell_that_best_play_never_meets_has_a_square():
    # This dealer always busts, so best play never hits, and never holds a 21 of three cards.
    squares = chart_for(read_rules("thirteen,numbered=no,dealer_stands_on=22")).squares
    assert squares[Cell(False, 21, 5)].move is Move.STAND
    assert squares[Cell(False, 21, 5)].frequency == 0


def test_a_square_of_one_hand_has_that_hand_s_odds_and_frequency():
    square = chart_for(CASINO).squares[Cell(False, 4, 1)]
    answer = odds(view_of("casino", "2 2", "A"))
    assert (*square.hit, *square.stand) == pytest.approx((*answer.hit, *answer.stand))
    assert square.cost == pytest.approx(answer.cost(Move.STAND))
    assert square.frequency == pytest.approx(24 / 312 * 24 / 311 * 23 / 310 * (309 - 96) / 309)


def test_rows_are_merged_and_the_ace_is_last():
    chart = chart_for(CLASSIC)
    assert [wording.up_label(up, CLASSIC) for up in chart.up_cards] == [*"23456789", "10", "A"]
    assert chart_for(THIRTEEN).up_cards == tuple(range(1, 14))
    rows = {wording.row_name(row, CLASSIC): row.moves for row in chart.rows}
    assert list(rows)[:3] == ["Hard 4\N{EN DASH}11", "Hard 12", "Hard 13\N{EN DASH}16"]
    assert "".join(move.name[0] for move in rows["Hard 12"]) == "HHSSSHHHHH"
    assert "".join(move.name[0] for move in rows["Soft 18"]) == "SSSSSSSHHH"
    assert wording.row_name(chart_for(THIRTEEN).rows[1], THIRTEEN) == "12"


def test_known_exceptions():
    classic, thirteen = chart_for(CLASSIC), chart_for(THIRTEEN)
    texts = [wording.exception_text(special, CLASSIC) for special in classic.exceptions]
    assert {"With 10 + 3 against 2, hit.", "With 10 + 2 against 4, hit."} <= set(texts)
    assert "With 7 + 6 against 6, stand." in [
        wording.exception_text(special, THIRTEEN) for special in thirteen.exceptions
    ]
    assert classic.is_exception([10, 3], 2)
    assert classic.is_exception((4, 5, 7), 10)
    assert not classic.is_exception((6, 10), 10)
    special = ExceptionHand((1, 7), 1, Move.STAND, 0.1)
    assert wording.exception_text(special, CLASSIC) == "With A + 7 against ace, stand."


@pytest.mark.parametrize(("rules", "up"), [("classic", 2), ("casino", 10), ("thirteen", 11)])
def test_special_hands_are_those_where_the_odds_disagree(rules, up):
    chart = chart_for(RULE_SETS[rules])
    costs = {}
    for size in (2, 3, 4):
        for values in combinations_with_replacement(chart.rules.values, size):
            if sum(values) <= 21 and values.count(up) < 4:
                view = view_of(rules, " ".join(map(str, values)), str(up))
                if not view.is_over:
                    costs[values] = odds(view).cost(chart(view))
                    assert chart.is_exception(values, up) == (costs[values] > 0)
    assert any(costs.values())
    assert {e.values: e.cost for e in chart.exceptions if e.up == up} == pytest.approx(
        {values: cost for values, cost in costs.items() if cost and len(values) == 2}
    )


@pytest.mark.parametrize("decks", [1, 2, 3, 8])
@pytest.mark.parametrize("hits_soft_17", [False, True])
def test_the_tables_that_the_casino_chart_is_said_to_hold_for(decks, hits_soft_17):
    """The ends of each range of decks. The preset itself has six."""
    rules = replace(CASINO, decks=decks, dealer_hits_soft_17=hits_soft_17)
    casino = chart_for(CASINO)
    changed = {}
    for cell, square in casino.squares.items():
        example = casino.example(cell)
        view = View(Hand(example.player.cards, rules), Hand(example.dealer.cards, rules))
        if chart_move(view) is not square.move:
            changed[cell.key] = chart_move(view)
    assert changed == ({"S18v1": Move.STAND} if decks < 3 and not hits_soft_17 else {})


def test_what_is_said_of_real_tables():
    many, few, left_out = wording.real_tables(CASINO)
    assert "3 to 8 decks, whether the dealer hits or stands" in many
    assert few.endswith("only if the dealer stands on soft 17: stand on soft 18 against an ace.")
    assert "double and split" in left_out
    for rules in (CLASSIC, THIRTEEN):
        [only] = wording.real_tables(rules)
        assert only.endswith("At a real table, use Casino's.")


def test_each_rule_has_its_reason():
    def reasons(rules):
        chart = chart_for(rules)
        return [wording.rule_reason(rule, chart) for rule in chart.rules_of_thumb]

    assert reasons(CLASSIC) == [
        "No card can take you over 21. Standing loses 69% of hands, and hitting only 47%.",
        (
            "31% of cards take you over 21. "
            "A dealer who shows 4 to 6 goes over in about 42% of hands, "
            "but any other in only 26%."
        ),
        (
            "At least 38% of cards take you over 21. "
            "A dealer who shows 2 to 6 goes over in about 40% of hands, "
            "but any other in only 21%."
        ),
        ("At least 69% of cards take you over 21."),
        "No card can take you over 21. Standing loses 66% of hands, and hitting only 47%.",
        (
            "Against 9, 10 or ace, hitting is better. "
            "Hitting wins 35% of hands, and standing only 31%."
        ),
        "A new card can leave you with less. Hitting loses 39% of hands, and standing only 19%.",
    ]
    assert not any("dealer" in reason for reason in reasons(THIRTEEN))  # who never draws
