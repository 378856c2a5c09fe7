import gc
from math import inf, sqrt
from statistics import stdev

import pytest

from blackjack import (
    CASINO,
    CLASSIC,
    Card,
    Deck,
    IllegalMoveError,
    Move,
    Round,
    best_play,
    evaluate,
    read_rules,
    simulate,
)
from blackjack.analysis import simulation
from blackjack.analysis.simulation import Simulation
from tests.unit.game.tables import cases, variant


def hit_below_17(view):
    return Move.HIT if view.player.total < 17 else Move.STAND


def short(view):
    total, up = view.player.total, view.up
    if view.player.is_soft:
        hit = total <= 17 or (total == 18 and up in (9, 10, 1))
    else:
        hit = total <= 11 or (total <= 16 and not (4 if total == 12 else 2) <= up <= 6)
    return Move.HIT if hit else Move.STAND


def assert_agrees(result, exact, errors=3):
    for count, p in zip((result.wins, result.pushes, result.losses), exact, strict=True):
        assert abs(count / result.rounds - p) <= errors * sqrt(p * (1 - p) / result.rounds)


STRATEGIES = {"hit below 17": hit_below_17, "short": short, "best": best_play}
GAMES = {(g["rules"], g["strategy"]): g["chances"] for g in cases("strategies")["games"]}
GAMES |= {(name, "best"): c for name, c in cases("odds")["whole_game_with_best_play"].items()}


@pytest.mark.parametrize(("rules", "strategy"), sorted(GAMES))
def test_known_strategies_both_ways(rules, strategy):
    known, strategy, rules = GAMES[rules, strategy], STRATEGIES[strategy], read_rules(rules)
    assert evaluate(strategy, rules) == pytest.approx(known, abs=2e-9)
    rounds = 10_000 if strategy is best_play else 3000
    assert_agrees(simulate(strategy, rules, rounds=rounds, seed="run"), known)


@pytest.mark.parametrize("sample", range(4))
def test_real_rounds_of_variants_come_out_as_evaluated(sample):
    def hit_below_13(view):
        return Move.HIT if view.player.total < 13 else Move.STAND

    result = simulate(hit_below_13, variant(sample), rounds=3000, seed=sample)
    assert_agrees(result, evaluate(hit_below_13, variant(sample)), errors=3.5)


def test_the_cards_past_those_drawn_ahead_are_fair_too(monkeypatch):
    monkeypatch.setattr(simulation, "_DRAWN_AHEAD", 2)
    assert_agrees(simulate(hit_below_17, rounds=3000, seed=1), GAMES["classic", "hit below 17"])


def test_a_seed_repeats_and_no_seed_does_not():
    def dealt(seed):
        views = []
        simulate(lambda view: views.append(view) or Move.STAND, rounds=20, seed=seed)
        return views

    assert dealt(7) == dealt("7") == dealt(" 7 ") != dealt(0) == dealt(0)
    assert dealt(None) != dealt(None)


def test_the_error_is_the_standard_error():
    result = Simulation(wins=3, pushes=1, losses=6)
    assert result.net == -0.3
    assert result.error == pytest.approx(stdev([1] * 3 + [0] + [-1] * 6) / sqrt(10))
    assert Simulation(1, 0, 0).error == inf


@pytest.mark.parametrize("score", [evaluate, lambda strategy: simulate(strategy, rounds=9, seed=1)])
@pytest.mark.parametrize("answer", [None, True, "hit", 1])
def test_something_other_than_a_move_is_an_error(score, answer):
    with pytest.raises(IllegalMoveError, match=f"Move.HIT or Move.STAND, .* returned {answer!r}"):
        score(lambda view: answer)


def reachable_from(value):
    found, waiting = {}, [value]
    while waiting:
        value = waiting.pop()
        if id(value) not in found and not isinstance(value, type):
            found[id(value)] = value
            waiting += gc.get_referents(value)
    return found.values()


def test_a_view_leads_to_no_hidden_card():
    views = []

    def spy(view):
        views.append(view)
        return Move.HIT if len(view.player) == 2 else Move.STAND

    simulate(spy, CASINO, rounds=50, seed=1)
    evaluate(spy, CLASSIC)
    assert len(views) > 1000
    for view in views[:60] + views[60::50]:
        found = reachable_from(view)
        assert view.hole_is_hidden
        assert not any(isinstance(value, Deck | Round) for value in found)
        cards = {value for value in found if isinstance(value, Card)}
        assert cards == {*view.player.cards, *view.dealer.cards}


def test_evaluate_shows_only_hands_that_one_deck_can_deal():
    def careful(view):
        cards = view.player.cards + view.dealer.cards
        assert len(set(cards)) == len(cards)
        assert not any(view.before(n).is_over for n in range(len(view.player) - 1))
        return Move.HIT if len(view.player) < 3 else Move.STAND

    assert sum(evaluate(careful)) == pytest.approx(1)


@pytest.mark.parametrize(
    ("rules", "counts"),
    [("classic", (813, 173, 1014)), ("casino", (810, 189, 1001)), ("thirteen", (1008, 52, 940))],
)
def test_a_seed_gives_what_it_gave_in_release_1_1(rules, counts):
    result = simulate(hit_below_17, read_rules(rules), rounds=2000, seed="pinned")
    assert result == Simulation(*counts)


@pytest.mark.parametrize("sample", range(30))
def test_the_simulator_plays_a_deck_as_a_round_does(sample):
    rules = variant(sample)
    for seed in range(20):
        played = Round.deal(rules, Deck(seed, decks=rules.decks))
        while not played.view.is_over:
            played = played.play(hit_below_17(played.view))
        table = simulation.QuickTable(hit_below_17, rules)
        assert table.play(iter(played.deck.cards)) is played.view.result
