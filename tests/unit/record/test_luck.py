from dataclasses import replace

import pytest

from blackjack import CLASSIC, THIRTEEN, Chances, Result
from blackjack.record.luck import Standing, costliest_habits, history
from blackjack.record.rounds import POINT
from blackjack.record.totals import NO_TOTALS, Totals, add_all
from tests.helpers import ODDS, entry_for, seed_where

GAME = Chances(*ODDS["whole_game_with_best_play"]["thirteen"])
ENTRIES = [entry_for(f"stats/{n}", THIRTEEN, hit_below=18) for n in range(3000)]


def standing(entries):
    return Standing.of(add_all(NO_TOTALS, entries)["thirteen"], GAME)


def test_streaks_pass_over_a_push():
    results = "win win push win lose lose push win"
    entries = [replace(ENTRIES[0], result=Result(word)) for word in results.split()]
    totals = add_all(NO_TOTALS, entries)["thirteen"]
    assert (totals.wins, totals.pushes, totals.losses) == (4, 2, 2)
    assert (totals.streak, totals.best_streak, totals.worst_streak) == (1, 3, 2)


def test_only_two_card_21_counts_as_blackjack():
    natural = seed_where(lambda round: round.view.player.is_blackjack)
    drawn = seed_where(lambda r: not r.view.is_over and r.hit().view.player.total == 21)
    totals = Totals().add(entry_for(natural)).add(entry_for(drawn, hit_below=21))
    assert (totals.wins, totals.blackjacks) == (2, 1)


def test_the_three_parts_add_up_even_when_rounded():
    for rounds in range(1, 60):
        now = standing(ENTRIES[:rounds])
        assert now.best_play + now.mistakes + now.luck == pytest.approx(now.score)
        assert sum(now.rounded_parts()) == pytest.approx(now.score)


def test_bad_play_shows_up_as_mistakes_and_not_as_bad_luck():
    now = standing(ENTRIES)
    deviation = now.band / 1.96
    assert now.mistakes < -10 * deviation
    assert abs(now.luck) < 3 * deviation


def test_about_95_percent_of_runs_are_ordinary():
    runs = [standing(ENTRIES[start : start + 20]) for start in range(0, len(ENTRIES), 20)]
    assert 0.88 < sum("ordinary" in run.verdict for run in runs) / len(runs) < 1


def test_the_verdict():
    assert "unusually good" in Standing(100, 60, 0, GAME).verdict
    assert "unusually bad" in Standing(100, 0, 0, GAME).verdict
    assert "is ordinary" in Standing(100, 0, 25 * POINT, GAME).verdict
    assert "10 rounds or more" in Standing(3, 3, 0, GAME).verdict


def test_history_works_back_from_the_totals():
    line = history(standing(ENTRIES[:50]), ENTRIES[40:50])
    assert line == [standing(ENTRIES[:n]) for n in range(40, 51)]


def test_the_costliest_mistakes_come_first_with_a_hand_to_practise():
    def holding(total, up, prefix):
        def wanted(round):
            player = round.view.player
            return (player.total, player.is_soft, str(round.view.dealer)) == (total, False, up)

        return seed_where(wanted, CLASSIC, prefix)

    stood = [entry_for(holding(11, "6", prefix), hit_below=2) for prefix in "ab"]
    slight = entry_for(holding(16, "10", "c"), hit_below=2)
    first, second = costliest_habits([*stood, slight, entry_for("best play")])
    assert (first.name, first.times) == ("Standing on 11 against 6", 2)
    assert (second.name, second.times) == ("Standing on 16 against 10", 1)
    assert (first.example.view.player.total, first.example.view.is_over) == (11, False)
