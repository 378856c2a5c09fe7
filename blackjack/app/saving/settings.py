"""The player's settings."""

from typing import NamedTuple

from blackjack.app.record.daily import is_day
from blackjack.app.saving.checked_json import Where, checked
from blackjack.game.rules import CLASSIC, RULE_SETS

PACES = ("relaxed", "normal", "instant")


class Settings(NamedTuple):
    rules: str = CLASSIC.name
    pace: str = "normal"
    hints: bool = False  # always show the hint
    keys: bool = True  # the keyboard shortcuts work
    daily: str | None = None  # the date of the daily ten that Deal carries on with
    verdicts: bool = True  # say after each choice whether it was best
    sound: bool = False  # this turns on vibration too
    odds: bool = False  # the hint shows its figures

    @classmethod
    def from_json(cls, data: object) -> "Settings":
        """Read the settings. A missing one has its default, so a release can add one."""
        defaults = cls()._asdict()
        fields = defaults | checked(data, dict, "settings")
        shape: dict[str, object] = {name: type(value) for name, value in defaults.items()}
        shape |= {"rules": set(RULE_SETS), "pace": set(PACES)}
        if fields["daily"] is not None:
            shape["daily"] = Where(str, is_day)
        checked(fields, shape, "settings")
        return cls(**{name: fields[name] for name in cls._fields})
