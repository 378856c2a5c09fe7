import pytest

from blackjack.app.record.daily import Dailies, Daily, daily_seeds, day_of


def tens(*days, late=(), begun=()):
    dailies = [Daily(f"2027-01-{day:02}", ("s",) * 10, day in late) for day in days]
    dailies += [Daily(f"2027-01-{day:02}", ("s",)) for day in begun]
    return Dailies({daily.day: daily for daily in dailies})


@pytest.mark.parametrize(
    ("dailies", "streak"),
    [
        (tens(), 0),
        (tens(3, 4, 5), 3),
        (tens(3, 4, begun=[5]), 2),
        (tens(2, 3), 0),
        (tens(1, 2, 4, 5), 2),
        (tens(3, 4, 5, late=[4]), 1),
        (tens(4, 5, 30), 2),
        (tens(4, 5, 6), 2),  # tomorrow's, played early
    ],
)
def test_the_streak_of_days_runs_to_today_or_yesterday(dailies, streak):
    assert dailies.streak("2027-01-05") == streak


def test_the_longest_streak_outlasts_a_gap_and_leaves_out_late_days():
    dailies = tens(1, 2, 3, 4, 5, 9, late=[4])
    assert (dailies.streak("2027-01-09"), max(dailies.streaks.values())) == (1, 3)


def test_only_a_real_days_ten_seeds_are_daily():
    assert [day_of(seed) for seed in daily_seeds("2028-02-29")] == ["2028-02-29"] * 10
    others = ["daily-2027-02-29/1", "daily-2027-01-01/11", "2027-01-01/1", "daily-20270101/1"]
    assert [day_of(seed) for seed in others] == [None] * 4


def test_a_ten_is_scored_by_playing_it_again():
    daily = Daily("2027-01-01", ("hhh", "hhs", "hs", "s"))
    assert (daily.score, daily.next_round().deck.seed) == (2, "daily-2027-01-01/5")
