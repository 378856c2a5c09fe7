"""The hint: the odds of a decision, in plain words."""

from blackjack.analysis.advice import Advice
from blackjack.game.player import Move
from blackjack.language import joined, tr, tr_later
from blackjack.text.odds import OddsLine, ShownOdds, dealer_ends
from blackjack.text.reasons import exception_reason, reason, risk

_BETTER = {Move.HIT: tr_later("Hit is better."), Move.STAND: tr_later("Stand is better.")}
_ONLY_JUST = {
    Move.HIT: tr_later("Hit, but only just."),
    Move.STAND: tr_later("Stand, but only just."),
}
_CHANCES = {
    Move.HIT: tr_later("Hit wins {win}, ties {tie} and loses {lose}."),
    Move.STAND: tr_later("Stand wins {win}, ties {tie} and loses {lose}."),
}


class Hint:
    """Some advice as it is shown and spoken."""

    def __init__(self, advice: Advice, least_places: int = 0) -> None:
        self.advice = advice
        self.view = advice.view
        self.odds = advice.odds
        self.shown = ShownOdds(self.odds, least_places)

    @property
    def is_exception(self) -> bool:
        """Whether these cards are an exception to the chart, by enough to show in the figures."""
        return self.advice.is_exception and not self.shown.is_tie

    @property
    def answer(self) -> str:
        if self.shown.is_tie:
            return tr("Either move is fine.")
        if self.shown.is_near_tie:
            return tr(_ONLY_JUST[self.odds.best])
        return tr(_BETTER[self.odds.best])

    @property
    def why(self) -> str:
        if self.is_exception:
            return exception_reason(self.view, self.odds)
        return reason(self.view, self.odds)

    @property
    def small_print(self) -> str:
        """The note under the figures: the risk of a bust, and any trade-off between the moves."""
        bust = risk(self.odds)
        if bust == self.why:  # it has been said already
            return self.shown.trade_off
        return joined(bust, self.shown.trade_off)

    @property
    def dealer_ends(self) -> list[OddsLine]:
        return dealer_ends(self.view.player.total, self.odds, self.shown.places)

    @property
    def chances(self) -> str:
        """The figures, as they are read aloud."""
        sentences = []
        for move in Move:
            win, tie, lose = self.shown.figures(move)
            sentences.append(tr(_CHANCES[move], win=win, tie=tie, lose=lose))
        return joined(*sentences)

    def __str__(self) -> str:
        """The whole hint, as it is read aloud."""
        return joined(self.answer, self.why, self.chances, self.small_print)
