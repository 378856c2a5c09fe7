"""The seeds of the daily ten."""

from blackjack.saving.checked_json import is_day

ROUNDS = 10


def daily_seeds(day: str) -> list[str]:
    return [f"daily-{day}/{number}" for number in range(1, ROUNDS + 1)]


def day_of(seed: str) -> str | None:
    """The date of the daily ten that this seed belongs to, if any."""
    day = seed.removeprefix("daily-").partition("/")[0]
    return day if is_day(day) and seed in daily_seeds(day) else None
