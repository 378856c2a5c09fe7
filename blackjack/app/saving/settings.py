"""The player's settings."""

from typing import NamedTuple

from blackjack.app.saving.checked_json import CheckedObject
from blackjack.game.rules import CLASSIC, RULE_SETS

PACES = ("relaxed", "normal", "instant")


class Settings(NamedTuple):
    rules: str = CLASSIC.name
    pace: str = "normal"
    hints: bool = False  # always show the hint
    keys: bool = True
    daily: str | None = None  # the date of the daily ten that Deal carries on with
    verdicts: bool = True  # say after each choice whether it was best
    sound: bool = False  # and vibration
    odds: bool = False  # the hint's figures are unfolded

    @classmethod
    def from_json(cls, data: object) -> "Settings":
        """Read the settings. A missing one has its default, so a release can add one."""
        fields = CheckedObject(data, "settings")
        fields.data = cls()._asdict() | fields.data
        return cls(
            rules=fields.choice("rules", RULE_SETS),
            pace=fields.choice("pace", PACES),
            hints=fields.get("hints", bool),
            keys=fields.get("keys", bool),
            daily=None if fields.is_null("daily") else fields.day("daily"),
            verdicts=fields.get("verdicts", bool),
            sound=fields.get("sound", bool),
            odds=fields.get("odds", bool),
        )
