"""A rule that is added to `game/` alone must be followed by everything in `analysis/`.

Each rule here is written twice: as a patch to `game/`, and as an `ExtraRule` for the plain odds.
"""

import sys
from dataclasses import replace
from typing import NamedTuple

import pytest

from blackjack import Deck, Move, Round, best_play, compare, evaluate, odds, read_rules, simulate
from blackjack.analysis.chart import Cell
from blackjack.analysis.charting import chart_for
from blackjack.analysis.hand_table import HandTable
from blackjack.analysis.simulation import QuickTable
from blackjack.game import outcome
from blackjack.game.dealer import Dealer
from blackjack.game.outcome import Ending, compare_hands, immediate_ending
from tests.plain_odds import LOSE, PUSH, WIN, ExtraRule, plain_odds
from tests.unit.analysis.test_strategies import assert_agrees, hit_below_17
from tests.unit.game.tables import view_of


class CountedHand(NamedTuple):
    """`FinalHand` with one more fact."""

    total: int
    is_blackjack: bool
    size: int

    @classmethod
    def of(cls, hand):
        return cls(hand.total, hand.is_blackjack, len(hand))


class NewRule(ExtraRule):
    def ending(self, hand):
        """What the rule adds to `immediate_ending`."""

    def comparison(self, player, dealer):
        """What the rule adds to `compare_hands`."""


class FiveCardsWin(NewRule):
    def ending(self, hand):
        return Ending.PLAYER_HIGHER if len(hand) >= 5 and not hand.is_bust else None

    def at_once(self, hand, total):
        return WIN if len(hand) >= 5 and total <= 21 else None


class ThreeAcesWin(NewRule):
    def ending(self, hand):
        return Ending.PLAYER_HIGHER if hand.values.count(1) == 3 else None

    def at_once(self, hand, total):
        return WIN if hand.count(1) == 3 else None


class PlayersTwentyTwoPushes(NewRule):
    def ending(self, hand):
        return Ending.TIE if hand.total == 22 else None

    def at_once(self, hand, total):
        return PUSH if total == 22 else None


class DealersTwentyTwoPushes(NewRule):
    def comparison(self, player, dealer):
        return Ending.TIE if dealer.total == 22 else None

    def at_the_end(self, hand, total, dealer, dealer_total):
        return PUSH if dealer_total == 22 else None


class MoreCardsWinATie(NewRule):
    def comparison(self, player, dealer):
        if player.total == dealer.total and player.size != dealer.size:
            return Ending.PLAYER_HIGHER if player.size > dealer.size else Ending.DEALER_HIGHER
        return None

    def at_the_end(self, hand, total, dealer, dealer_total):
        if total == dealer_total and len(hand) != len(dealer):
            return WIN if len(hand) > len(dealer) else LOSE
        return None


class DealerStopsOnFourCards(NewRule):
    def dealer_stops(self, dealer):
        return len(dealer) >= 4


NEW_RULES = NewRule.__subclasses__()


@pytest.fixture
def add_rule(monkeypatch):
    """Patches a rule into `game/`, and returns rules whose own name keeps their caches apart."""

    def replace_everywhere(old, new):
        for name, module in list(sys.modules.items()):
            if name.startswith("blackjack.") and vars(module).get(old.__name__) is old:
                monkeypatch.setattr(module, old.__name__, new)

    def add(kind, preset):
        rule, must_hit = kind(), Dealer.must_hit.fget

        def ending(hand):
            return rule.ending(hand) or immediate_ending(hand)

        def comparison(player, dealer, rules):
            usual = compare_hands(player, dealer, rules)
            if "BLACKJACK" in usual.name:
                return usual
            return rule.comparison(player, dealer) or usual

        def dealer_must_hit(dealer):
            return must_hit(dealer) and not rule.dealer_stops(dealer.hand.values)

        replace_everywhere(immediate_ending, ending)
        replace_everywhere(compare_hands, comparison)
        replace_everywhere(outcome.FinalHand, CountedHand)
        monkeypatch.setattr(Dealer, "must_hit", property(dealer_must_hit))
        return replace(read_rules(preset), name=kind.__name__)

    return add


@pytest.mark.parametrize("preset", ["classic", "casino", "casino,dealer_peeks=no"])
@pytest.mark.parametrize("kind", NEW_RULES)
def test_the_odds_match_the_plain_recursion(add_rule, kind, preset):
    rules = add_rule(kind, preset)
    for player, up in [("2 3 4 4", "6"), ("A A 10", "10"), ("10 2 2", "A"), ("10 8", "9")]:
        view = view_of(str(rules), player, up)
        stand, hit, bust = plain_odds(vars(rules), view.player.values, view.up, extra=kind())
        answer = odds(view)
        assert (*answer.stand, *answer.hit, answer.bust) == pytest.approx(
            (*stand, *hit, bust), abs=1e-9
        )
        assert best_play(view) is answer.best


@pytest.mark.parametrize("kind", NEW_RULES)
def test_rounds_simulate_and_evaluate_agree(add_rule, kind):
    rules = add_rule(kind, "casino,decks=1")
    table = QuickTable(hit_below_17, rules)
    for seed in range(300):
        played = Round.deal(rules, Deck(seed))
        while not played.view.is_over:
            played = played.play(hit_below_17(played.view))
        assert table.play(iter(played.deck.cards)) is played.view.result
    exact = evaluate(hit_below_17, rules)
    assert_agrees(simulate(hit_below_17, rules, rounds=20_000, seed=1), exact, errors=3.5)


def test_five_cards_change_the_advice_the_comparison_and_the_chart(add_rule):
    rules = add_rule(FiveCardsWin, "classic")
    assert best_play(view_of(str(rules), "2 3 4 4", "6")) is Move.HIT

    chart = chart_for(rules)
    assert chart.is_exception((2, 3, 4, 4), 6)
    assert all(Cell.of(chart.example(cell)) == cell for cell in chart.squares)
    result = compare(chart, rules)
    assert result.best == pytest.approx(chart.whole_game)
    assert sum(mistake.cost for mistake in result.mistakes) == pytest.approx(result.gap)
    assert HandTable(rules).score(chart).net == pytest.approx(result.chances.net)
