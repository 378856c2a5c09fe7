"""What the player has chosen."""

from typing import NamedTuple

from blackjack.game.rules import CLASSIC, RULE_SETS
from blackjack.saving.checked_json import Fields

PACES = ("relaxed", "normal", "instant")


class Settings(NamedTuple):
    rules: str = CLASSIC.name
    pace: str = "normal"
    hints: bool = False  # always show the hint
    keys: bool = True
    daily: str | None = None  # the date of the daily ten that Deal carries on with

    @classmethod
    def from_json(cls, data: object) -> "Settings":
        fields = Fields(data, "The settings")
        return cls(
            rules=fields.choice("rules", RULE_SETS),
            pace=fields.choice("pace", PACES),
            hints=fields.get("hints", bool),
            keys=fields.get("keys", bool),
            daily=None if fields.is_null("daily") else fields.day("daily"),
        )
