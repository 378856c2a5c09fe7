"""A place on the strategy chart: the player's total against the dealer's up card."""

from typing import NamedTuple

from blackjack.game.view import View


class Cell(NamedTuple):
    soft: bool
    total: int
    up: int  # the up card's value, with an ace as 1

    @classmethod
    def of(cls, view: View) -> "Cell":
        return cls(view.player.is_soft, view.player.total, view.up)

    @property
    def key(self) -> str:
        """Its name in a save, such as `S18v9` for soft 18 against 9."""
        return f"{'S' if self.soft else 'H'}{self.total}v{self.up}"
