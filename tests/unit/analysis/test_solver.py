from dataclasses import replace
from fractions import Fraction

import pytest

from blackjack import CLASSIC, Deck, IllegalMoveError, Move, Round, best_play, odds
from blackjack.analysis.dealer_odds import Unseen, dealer_hands
from blackjack.analysis.solver import solver_against
from blackjack.game.rules import RULE_SETS
from tests.plain_odds import plain_odds
from tests.unit.game.tables import cases, played, variant, view_of

ODDS, CASINO_ODDS = cases("odds"), cases("casino")


def brief(case):
    return f"{case['player']} v {case['dealer']}"


def odds_of(case):
    return odds(view_of(case.get("rules", "classic"), case["player"], case["dealer"]))


def sampled_view(rules, sample, lowest):
    """The first decision with at least this hard total, hitting until there is one."""
    for n in range(100):
        dealt = Round.deal(rules, Deck(f"sample {sample}/{n}", decks=rules.decks))
        while not dealt.view.is_over:
            if dealt.view.player.hard_total >= lowest:
                return dealt.view
            dealt = dealt.hit()
    raise AssertionError("no decision was dealt")


def assert_plain(view):
    stand, hit, bust = plain_odds(vars(view.rules), view.player.values, view.up)
    answer = odds(view)
    assert answer.stand == pytest.approx(stand, abs=1e-9)
    assert answer.hit == pytest.approx(hit, abs=1e-9)
    assert answer.bust == pytest.approx(bust, abs=1e-9)
    assert best_play(view) is answer.best


@pytest.mark.parametrize(("up", "bust"), ODDS["dealer_busts_with_only_the_up_card_seen"].items())
def test_published_dealer_busts(up, bust):
    unseen = Unseen.behind(CLASSIC, 1 if up == "A" else int(up))
    assert 1 - sum(unseen.dealer_totals().values()) == pytest.approx(bust, abs=1e-6)


@pytest.mark.parametrize("case", ODDS["stand_win_minus_lose"], ids=brief)
def test_published_stand_values(case):
    assert odds_of(case).stand.net == pytest.approx(case["value"], abs=1e-6)


@pytest.mark.parametrize("case", CASINO_ODDS["published"], ids=brief)
def test_published_casino_values(case):
    answer = odds_of(case)
    assert answer.stand.net == pytest.approx(case["stand"], abs=1e-6)
    assert answer.hit.net == pytest.approx(case["hit"], abs=1e-6)


@pytest.mark.parametrize("case", ODDS["hands"] + CASINO_ODDS["hands"], ids=brief)
def test_known_hands(case):
    answer = odds_of(case)
    assert answer.stand == pytest.approx(case["stand"], abs=1e-9)
    assert answer.hit == pytest.approx(case["hit"], abs=1e-9)
    if "bust" in case:
        assert answer.bust == pytest.approx(case["bust"], abs=1e-9)
    assert sum(answer.dealer_totals.values()) + answer.dealer_bust == pytest.approx(1)


@pytest.mark.parametrize("rules", ["casino", "casino,dealer_peeks=no"])
def test_the_dealer_s_totals_explain_the_chances_of_standing(rules):
    answer = odds(view_of(rules, "K Q", "A"))
    assert answer.dealer_totals[21] == pytest.approx(answer.stand.lose)
    assert answer.dealer_totals[20] == pytest.approx(answer.stand.push)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("sample", range(20))
def test_it_matches_the_plain_recursion(rules, sample):
    assert_plain(sampled_view(rules, sample, lowest=16 if sample % 10 else 11))


@pytest.mark.parametrize("sample", range(30))
def test_it_matches_the_plain_recursion_on_variants(sample):
    assert_plain(sampled_view(variant(sample), sample, lowest=16))


@pytest.mark.parametrize(
    ("rules", "player", "up"),
    [
        ("classic,dealer_peeks=yes", "A 9", "K"),
        ("classic,dealer_blackjack_counts=yes", "10 4", "A"),
        ("casino,stands_on_21=no", "A 5 5", "K"),
        ("casino,dealer_stands_on=22,dealer_peeks=no", "10 9", "K"),
        ("thirteen,soft_aces=yes,dealer_peeks=yes", "1 7", "10"),
        ("thirteen,dealer_peeks=yes", "8 8", "13"),
    ],
    ids=range(6),
)
def test_it_matches_the_plain_recursion_where_rules_meet(rules, player, up):
    assert_plain(view_of(rules, player, up))


def test_it_stands_on_an_exact_tie():
    view = view_of("thirteen", "1 1 3 3 3 3", "8")
    stand, hit, _ = plain_odds(vars(view.rules), view.player.values, 8, one=Fraction(1))
    assert stand[0] - stand[2] == hit[0] - hit[2]
    assert odds(view).best is best_play(view) is Move.STAND
    assert odds(view).cost(Move.HIT) == 0


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_hole_card_makes_no_difference(rules):
    assert odds(played(rules, "10 6 10 2").view) == odds(played(rules, "10 6 10 6").view)


def test_it_reads_the_rules():
    stricter = odds(view_of("classic,dealer_stands_on=18", "10 7", "10"))
    assert list(stricter.dealer_totals) == [18, 19, 20, 21]


@pytest.mark.parametrize(
    ("view", "why"),
    [
        (played("classic", "K Q 9 9", "s").view, "The round is over"),
        (played("casino", "K Q A K").view, "The round is over"),
        (view_of("classic", "K Q 5", "9"), "The hand is bust with 25"),
        (view_of("casino", "A K", "A"), "21 on two cards is Blackjack"),
        (view_of("classic", "7 7 7", "9"), "21 wins at once"),
        (view_of("casino", "7 7 7", "9"), "21 stands by itself"),
    ],
    ids=range(6),
)
def test_there_are_no_odds_without_a_decision(view, why):
    with pytest.raises(IllegalMoveError, match=f"no decision left. {why}"):
        odds(view)


def test_the_caches_are_bounded():
    for number in range(40):
        odds(view_of(str(replace(CLASSIC, name=str(number))), "K Q", "K"))
    assert solver_against.cache_info().currsize == 13
    assert dealer_hands.cache_info().currsize == 33
