from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import sqrt

import pytest

from blackjack import CLASSIC, THIRTEEN, Deck, IllegalMoveError, Move, Result, Round, odds
from blackjack.analysis.chart import chart as solve_chart
from blackjack.analysis.dealer import Unseen
from blackjack.analysis.solver import solver_against, think
from blackjack.game.rules import RULE_SETS
from blackjack.play.hindsight import play_best
from blackjack.text.position import read_position
from tests.helpers import ODDS, deal
from tests.plain_odds import plain_odds

chart = cache(solve_chart)
both_games = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


@pytest.mark.parametrize(("up", "bust"), ODDS["dealer_busts_with_only_the_up_card_seen"].items())
def test_published_dealer_busts(up, bust):
    totals = Unseen.behind(CLASSIC, 1 if up == "A" else int(up)).dealer_totals()
    assert 1 - sum(totals.values()) == pytest.approx(bust, abs=1e-6)


@pytest.mark.parametrize("case", ODDS["stand_win_minus_lose"], ids=str)
def test_published_stand_values(case):
    answer = odds(read_position(CLASSIC, case["player"], case["dealer"]))
    assert answer.stand.net == pytest.approx(case["value"], abs=1e-6)


@pytest.mark.parametrize("case", ODDS["hands"], ids=lambda c: f"{c['player']} v {c['dealer']}")
def test_known_hands(case):
    answer = odds(read_position(RULE_SETS[case["rules"]], case["player"], case["dealer"]))
    assert answer.stand == pytest.approx(case["stand"], abs=1e-9)
    assert answer.hit == pytest.approx(case["hit"], abs=1e-9)
    assert sum(answer.dealer_totals.values()) + answer.dealer_bust == pytest.approx(1)


@both_games
@pytest.mark.parametrize("sample", range(20))
def test_it_matches_the_plain_recursion(rules, sample):
    deals = (Round.deal(rules, Deck(f"sample {sample}/{n}")) for n in range(9))
    round = next(round for round in deals if not round.view.is_over)
    if sample % 2 and not round.hit().view.is_over:
        round = round.hit()
    view = round.view
    values = [rules.value(card) for card in view.player.cards]
    stand, hit = plain_odds(rules is CLASSIC, values, rules.value(view.dealer.cards[0]))
    assert odds(view).stand == pytest.approx(stand, abs=1e-9)
    assert odds(view).hit == pytest.approx(hit, abs=1e-9)


@both_games
def test_the_whole_game(rules):
    known = ODDS["whole_game_with_best_play"][rules.name]
    win, push, lose = chart(rules)["whole_game"]
    assert win - lose == pytest.approx(known[0] - known[2], abs=1e-9)
    # Which way an exact tie goes moves a billionth between push and the other two.
    assert [win, push, lose] == pytest.approx(known, abs=2e-9)


def test_it_stands_on_an_exact_tie():
    stand, hit = plain_odds(False, [1, 1, 3, 3, 3, 3], 8, one=Fraction(1))
    assert stand[0] - stand[2] == hit[0] - hit[2]
    assert odds(read_position(THIRTEEN, "1 1 3 3 3 3", "8")).best is Move.STAND


@both_games
def test_real_rounds_on_its_advice_come_out_as_it_says(rules):
    rounds = [Round.deal(rules, Deck(f"run/{n}")) for n in range(10_000)]
    rounds.sort(key=lambda round: round.view.dealer.cards[0].rank)  # keeps the solver's cache warm
    results = Counter(play_best(round).view.result for round in rounds)
    for result, p in zip(Result, chart(rules)["whole_game"], strict=True):
        assert abs(results[result] / len(rounds) - p) < 3 * sqrt(p * (1 - p) / len(rounds))


def test_the_chart_marks_cells_where_the_cards_matter():
    classic = chart(CLASSIC)
    rows = {
        row["hand"]: dict(zip(classic["up_cards"], row["cells"], strict=True))
        for row in classic["rows"]
    }
    assert rows["Hard 12"]["4"] == {"move": "stand", "unless": "2 10"}
    assert rows["Hard 11"]["6"] == {"move": "hit", "unless": ""}
    assert rows["Soft 18"]["9"]["move"] == "hit"
    assert odds(read_position(CLASSIC, rows["Hard 16"]["10"]["unless"], "10")).best is Move.STAND


def test_the_hole_card_makes_no_difference():
    assert odds(deal("10 6", "10 A").view) == odds(deal("10 6", "10 6").view)


def test_it_reads_the_rules():
    stricter = odds(read_position(replace(CLASSIC, dealer_stands_on=18), "10 7", "10"))
    assert list(stricter.dealer_totals) == [18, 19, 20, 21]


def test_there_are_no_odds_after_the_round():
    with pytest.raises(IllegalMoveError, match="no decision left"):
        odds(deal("K Q", "9 9", keys="s").view)


def test_thinking_in_spells_gives_the_same_answer_from_bounded_caches():
    view = read_position(CLASSIC, "3 4", "9")
    whole = odds(view)
    for up in "2345":
        odds(read_position(CLASSIC, "10 6", up))
    assert solver_against.cache_info().currsize == 2
    spells = 1
    while (answer := think(view, out_of_time=lambda: True)) is None:
        spells += 1
    assert spells > 50
    assert answer == whole
