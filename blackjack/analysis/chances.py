"""The values in which the solver gives its answers."""

from dataclasses import dataclass
from typing import NamedTuple

from blackjack.game.player import Move

ROUNDING = 1e-12  # figures that are closer than this differ only by floating-point error


class Chances(NamedTuple):
    """How likely the player is to win, push and lose. They add up to 1."""

    win: float
    push: float
    lose: float

    @property
    def net(self) -> float:
        """Win minus lose: the average points of a round, which best play maximises."""
        return self.win - self.lose

    def __repr__(self) -> str:
        return f"<Chances {_in_brief(self)}>"


@dataclass(frozen=True, repr=False)
class Odds:
    """The exact odds of one decision."""

    stand: Chances
    hit: Chances  # with best play afterwards
    bust: float  # the chance that the next card busts the player
    dealer_totals: dict[int, float]  # the chance of each total that the dealer can stand on
    dealer_bust: float

    @property
    def best(self) -> Move:
        return better_move(self.hit, self.stand)

    def cost(self, move: Move) -> float:
        """The points that a move gives up on average, compared with the best move."""
        return cost_of(Move(move), self.hit, self.stand)

    def __repr__(self) -> str:
        return (
            f"<Odds best {self.best.value}, bust {self.bust:.4f}\n"
            f"  hit:   {_in_brief(self.hit)}\n"
            f"  stand: {_in_brief(self.stand)}>"
        )


def better_move(hit: Chances, stand: Chances) -> Move:
    """The move with the higher win minus lose, and Stand on an exact tie."""
    return Move.HIT if hit.net > stand.net + ROUNDING else Move.STAND


def cost_of(move: Move, hit: Chances, stand: Chances) -> float:
    """The points that a move gives up on average. On an exact tie, neither gives up any."""
    gap = abs(hit.net - stand.net)
    if gap <= ROUNDING or move is better_move(hit, stand):
        return 0.0
    return gap


def chances_of(win: float, push: float) -> Chances:
    """The three chances, given two of them."""
    return Chances(min(win, 1.0), push, remainder(win + push))


def remainder(chance: float) -> float:
    """One minus a chance, and exactly 0 where only rounding error is left."""
    return 1 - chance if 1 - chance > ROUNDING else 0.0


def _in_brief(chances: Chances) -> str:
    win, push, lose = chances
    return f"win {win:.4f}, push {push:.4f}, lose {lose:.4f}, net {chances.net:+.4f}"
