"""The hint: the odds of a decision, in plain words."""

from dataclasses import dataclass

from blackjack.analysis.solver import Odds, odds
from blackjack.game.view import Move, View
from blackjack.text.dealer_ends import dealer_ends
from blackjack.text.figures import percent, percents
from blackjack.text.sides import Side, is_near_tie, sides

_BETTER = {Move.HIT: "Hit is better.", Move.STAND: "Stand is better."}
_ONLY_JUST = {Move.HIT: "Hit, but only just.", Move.STAND: "Stand, but only just."}


@dataclass(frozen=True)
class Advice:
    """What to do with the hand in a view, and why."""

    view: View
    odds: Odds

    @classmethod
    def on(cls, view: View) -> "Advice":
        return cls(view, odds(view))

    @property
    def is_near_tie(self) -> bool:
        return is_near_tie(self.odds.hit, self.odds.stand)

    @property
    def verdict(self) -> str:
        return (_ONLY_JUST if self.is_near_tie else _BETTER)[self.odds.best]

    @property
    def sides(self) -> list[Side]:
        return sides(self.odds.hit, self.odds.stand)

    @property
    def dealer_ends(self) -> dict[str, str]:
        """The chance of each of the dealer's totals, and of a bust, rounded together."""
        return dealer_ends(self.view.player.total, self.odds)

    @property
    def why(self) -> str:
        hit, stand, bust = self.odds.hit, self.odds.stand, self.odds.bust
        if self.is_near_tie:
            return "The two are very close. Either one is fine."
        if bust == 1:
            return "Any card takes you over 21."
        if self.odds.best is Move.HIT:
            if not bust:
                return "No card can take you over 21. It is safe to hit."
            if hit.win - stand.win > stand.lose - hit.lose:
                return f"{percent(bust)} of cards take you over 21. But Hit wins more often."
            return f"{percent(bust)} of cards take you over 21. But Stand loses more often."
        if not bust:
            return f"Your {self.view.player.total} is good. A new card often makes it worse."
        if self.odds.dealer_bust > max(stand.win / 2, 1 / 3):
            return f"The dealer goes over 21 in {self.dealer_ends['Bust']} of these rounds."
        return f"{percent(bust)} of cards take you over 21. Standing is safer."

    @property
    def chances(self) -> str:
        hit = "Hit wins {}, ties {} and loses {}.".format(*percents(self.odds.hit))
        stand = "Stand wins {}, ties {} and loses {}.".format(*percents(self.odds.stand))
        return f"{hit} {stand}"

    def __str__(self) -> str:
        """The whole hint, as it is read aloud."""
        return f"{self.verdict} {self.why} {self.chances}"
