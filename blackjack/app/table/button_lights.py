"""The one rule for presses: a press counts if, and only if, its button was lit when it was made.

A button is dim while the game does not allow it, and for a moment after a press. That moment
debounces the buttons: a double click or a quick run of taps acts once, and the player can see why.

Buttons are named by their ids. Times are in milliseconds, on the clock that stamps events.
"""

from collections.abc import Collection, Iterable
from math import inf

_CHOICES = ("hit", "stand")
_CONTINUE_BUTTONS = ("deal", "next", "see-score", "summary-action")
# These buttons take each other's place under the player's finger, and get the focus by themselves.
MOVES = _CHOICES + _CONTINUE_BUTTONS

RUN_OF_PRESSES = 300  # presses that are closer together than this are one run
DOUBLE_CLICK = 500  # the longest that Windows and macOS allow by default
# Deal appears where the player was tapping Hit or Stand. It stays dim for this long after the last
# tap, and for this long after the result, so that one tap too many does not clear the table.
AFTER_THE_LAST_TAP = 1000
AFTER_THE_RESULT = 500


class ButtonLights:
    """Which buttons are lit, and since when.

    >>> lights = ButtonLights()
    >>> lights.update(["hit", "stand"], now=0)
    >>> lights.click("hit", made_at=1000)
    True
    >>> lights.click("hit", made_at=1150)  # the second half of a double click
    False
    """

    def __init__(self, lit_while_loading: Iterable[str] = ()) -> None:
        self._lit_since = dict.fromkeys(lit_while_loading, -inf)
        self._dim_until: dict[str, float] = {}
        self._is_tapping = False  # the last press was a click on Hit or Stand

    def update(self, allowed: Collection[str], now: float) -> None:
        """Light the allowed buttons, except those that a press is still keeping dim."""
        if self._is_tapping and any(id in allowed for id in _CONTINUE_BUTTONS):
            self._is_tapping = False
            self.dim(_CONTINUE_BUTTONS, until=now + AFTER_THE_RESULT)
        self._dim_until = {id: until for id, until in self._dim_until.items() if until > now}
        lit = [id for id in allowed if id not in self._dim_until]
        self._lit_since = {id: self._lit_since.get(id, now) for id in lit}

    def is_lit(self, button: str) -> bool:
        return button in self._lit_since

    @property
    def next_update(self) -> float | None:
        """When the next dim button is due to light up, if any is."""
        return min(self._dim_until.values(), default=None)

    def was_lit(self, button: str, made_at: float) -> bool:
        """A busy page gets a press late, so what matters is the time at which it was made."""
        return self._lit_since.get(button, inf) <= made_at

    def key(self, button: str, made_at: float) -> bool:
        """Take a press of a button's letter key, and return whether it counts.

        A letter always means the same button, so the other buttons can stay lit.
        """
        counts = self.was_lit(button, made_at)
        self._is_tapping = False
        self.dim([button], until=made_at + RUN_OF_PRESSES)
        return counts

    def click(self, button: str, made_at: float) -> bool:
        """Take a click, a tap, Enter or Space, and return whether it counts."""
        # Any button but Hint may put a move under the pointer, or give one the focus.
        affected = [button] if button == "hint" else [button, *MOVES]
        if not self.was_lit(button, made_at):
            self.dim(affected, until=made_at + RUN_OF_PRESSES)
            return False
        self.dim(affected, until=made_at + DOUBLE_CLICK)
        if button in _CHOICES:
            self._is_tapping = True
            self.dim(_CONTINUE_BUTTONS, until=made_at + AFTER_THE_LAST_TAP)
        return True

    def dim(self, buttons: Iterable[str], until: float) -> None:
        for id in buttons:
            self._lit_since.pop(id, None)
            self._dim_until[id] = max(until, self._dim_until.get(id, until))
