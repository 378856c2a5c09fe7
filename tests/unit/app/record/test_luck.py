from functools import cache

import pytest

from blackjack import CLASSIC, THIRTEEN, Chances, odds
from blackjack.app.record.luck import ScoreBreakdown, history
from blackjack.app.record.rounds import POINT, RoundRecord
from blackjack.app.training.progress import accuracy_by_day, latest_accuracy
from tests.helpers import DAY, ODDS, Tab, played, seed_for
from tests.plain_odds import plain_odds
from web.dialogs.record.luck_words import in_brief, verdict

GAME = Chances(*ODDS["whole_game_with_best_play"]["thirteen"])


@cache
def rounds():
    def graded(each):
        view = each.round.view
        costs = [odds(view.before(n)).cost(move) for n, move in enumerate(view.moves)]
        return RoundRecord.of(each, DAY).graded(costs)

    return [graded(played(f"stats/{n}", THIRTEEN, hit_below=18)) for n in range(3000)]


def breakdown(some):
    score, cost = sum(each.result.points for each in some), sum(sum(each.costs) for each in some)
    return ScoreBreakdown(len(some), score, cost, GAME)


def test_the_three_parts_of_a_case_worked_separately():
    """Ten rounds expect 10 x 0.2734 = 2.7. Two wins and 1.26 of mistakes leave 0.6 to luck."""
    now = ScoreBreakdown(rounds=10, score=2, cost=1_260_000_000, game=GAME)
    assert now.luck == pytest.approx(2 - 2.73421309 + 1.26)
    assert now.in_tenths() == (2.7, -1.3, 1.4, 0.6)
    assert "expected +1.4" in in_brief(now)  # as in the table, though 1.474 alone rounds to 1.5


def test_a_real_rounds_mistake_costs_what_the_plain_recursion_says():
    tab = Tab(seeds=[seed_for(16, 5)])
    tab.play(hit_below=17)
    stand, hit, _ = plain_odds(vars(CLASSIC), tab.view.before(0).player.values, 5)
    now = ScoreBreakdown.of(tab.saved.totals("classic"), GAME)
    assert now.mistakes == pytest.approx((hit[0] - hit[2]) - (stand[0] - stand[2]), abs=1e-8)


def test_the_parts_add_up_even_when_rounded():
    for size in range(1, 60):
        now = breakdown(rounds()[:size])
        best_play, mistakes, _, luck = now.in_tenths()
        assert best_play + mistakes + luck == pytest.approx(now.score)
        assert abs(luck - now.luck) <= 0.1


def test_bad_play_shows_up_as_mistakes_and_not_as_bad_luck():
    now = breakdown(rounds())
    deviation = now.band / 1.96
    assert now.mistakes < -10 * deviation
    assert abs(now.luck) < 3 * deviation


def test_about_95_percent_of_runs_are_ordinary():
    runs = [breakdown(rounds()[start : start + 20]) for start in range(0, 3000, 20)]
    assert 0.88 < sum("ordinary" in verdict(run) for run in runs) / len(runs) < 1


def test_the_verdict():
    assert "unusually good" in verdict(ScoreBreakdown(100, 60, 0, GAME))
    assert "unusually bad" in verdict(ScoreBreakdown(100, 0, 0, GAME))
    assert "is ordinary" in verdict(ScoreBreakdown(100, 0, 25 * POINT, GAME))
    assert "10 rounds or more" in verdict(ScoreBreakdown(3, 3, 0, GAME))


def test_history_works_back_from_the_totals():
    line = history(breakdown(rounds()[:50]), rounds()[40:50])
    assert line == [breakdown(rounds()[:n]) for n in range(40, 51)]


def test_accuracy_is_of_the_last_100_choices_and_by_day():
    wrong = rounds()[0]._replace(moves="hs", costs=(POINT, POINT), day="2026-12-31")
    right = wrong._replace(costs=(0, POINT // 1000), day=DAY)
    some = [wrong] * 30 + [right] * 40
    assert latest_accuracy(some) == (80, 100)
    assert accuracy_by_day(some[::-1]) == {"2026-12-31": (0, 60), DAY: (80, 80)}


def test_the_costliest_mistakes_come_first():
    tab = Tab(seeds=[seed_for(16, 7), seed_for(11, 6, "a"), seed_for(11, 6, "b")])
    tab.play(3, hit_below=2)
    progress = tab.services.progress(tab.view.rules)
    spots = [(topic.key, progress.skill(topic).misses) for topic in progress.weak_spots]
    assert spots == [("H11v6", 2), ("H16v7", 1)]
