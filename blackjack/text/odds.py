"""The odds as they are shown: Hit beside Stand, and where the dealer ends."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from blackjack.analysis.chances import Chances, Odds
from blackjack.analysis.grades import Grade
from blackjack.game.outcome import Result
from blackjack.game.player import Move
from blackjack.language import current, tr, tr_later
from blackjack.text.figures import as_shown, grouped_percents, percent, percents

MOST_PLACES = 2  # a difference too small to show with this many decimals counts as a tie

_MOVES = {Move.HIT: tr_later("Hit"), Move.STAND: tr_later("Stand")}
_RESULTS = {
    Result.WIN: tr_later("Win"),
    Result.PUSH: tr_later("Tie"),
    Result.LOSE: tr_later("Lose"),
}
_WINS_LESS = {
    Move.HIT: tr_later("Hit wins {wins} fewer hands, but it loses {losses} fewer."),
    Move.STAND: tr_later("Stand wins {wins} fewer hands, but it loses {losses} fewer."),
}
_WINS_THE_SAME = {
    Move.HIT: tr_later("Hit wins as often, and loses {losses} fewer hands."),
    Move.STAND: tr_later("Stand wins as often, and loses {losses} fewer hands."),
}
_LOSES_MORE = {
    Move.HIT: tr_later("Hit loses {losses} more hands, but it wins {wins} more."),
    Move.STAND: tr_later("Stand loses {losses} more hands, but it wins {wins} more."),
}


class OddsLine(NamedTuple):
    """One result and its chance, as it is shown beside a bar."""

    name: str
    result: Result  # for the player
    chance: float
    figure: str  # the chance as a percentage


class Side(NamedTuple):
    """One move's column of figures."""

    move: str
    is_better: bool
    lines: list[OddsLine]  # win, tie and lose


@dataclass(frozen=True)
class ShownOdds:
    """Odds rounded for reading, with enough decimals that the better move also looks better."""

    odds: Odds
    least_places: int = 0

    @property
    def is_near_tie(self) -> bool:
        return not Grade.of(self.odds.cost(self.odds.best.other)).is_mistake

    @cached_property
    def places(self) -> int:
        """The number of decimals that the percentages get."""
        least = max(self.least_places, 1) if self.is_near_tie else self.least_places
        for places in range(least, MOST_PLACES + 1):
            if sum(self._gains(places)) > 0:
                return places
        return MOST_PLACES

    @property
    def is_tie(self) -> bool:
        return sum(self.gains) <= 0

    @property
    def gains(self) -> tuple[int, int]:
        """How much more the better move wins, and how much less it loses.

        Both are in units of the last digit shown. With one decimal, 41.2% against 40.0% gives 12.
        """
        return self._gains(self.places)

    def figures(self, move: Move) -> list[str]:
        """The percentages to win, tie and lose."""
        return percents(self._chances(move), self.places)

    @property
    def sides(self) -> list[Side]:
        return [self._side(move) for move in Move]

    @property
    def trade_off(self) -> str:
        """Why the better move is better, if it does not both win more and lose no more."""
        more_wins, fewer_losses = self.gains
        if self.is_tie or (more_wins > 0 and fewer_losses >= 0):
            return ""
        if more_wins > 0:
            texts = _LOSES_MORE
        elif more_wins < 0:
            texts = _WINS_LESS
        else:
            texts = _WINS_THE_SAME
        whole = 10 ** (self.places + 2)  # 100% in units of the last digit
        wins = percent(abs(more_wins) / whole, self.places)
        losses = percent(abs(fewer_losses) / whole, self.places)
        return tr(texts[self.odds.best], wins=wins, losses=losses)

    def _side(self, move: Move) -> Side:
        lines = []
        for result, chance, figure in zip(
            _RESULTS, self._chances(move), self.figures(move), strict=True
        ):
            lines.append(OddsLine(tr(_RESULTS[result]), result, chance, figure))
        is_better = move is self.odds.best and not self.is_tie
        return Side(tr(_MOVES[move]), is_better, lines)

    def _chances(self, move: Move) -> Chances:
        return self.odds.hit if move is Move.HIT else self.odds.stand

    def _gains(self, places: int) -> tuple[int, int]:
        best = self.odds.best
        win, _, lose = as_shown(self._chances(best), places)
        other_win, _, other_lose = as_shown(self._chances(best.other), places)
        return win - other_win, other_lose - lose


def dealer_ends(total: int, odds: Odds, places: int = 0) -> list[OddsLine]:
    """The dealer's totals and then a bust, rounded to agree with the odds of standing on `total`.

    For example, 16 wins only if the dealer busts, so those two figures must be the same.
    """
    ends = []
    for dealer_total, chance in sorted(odds.dealer_totals.items()):
        name = current().number(dealer_total)
        ends.append(OddsLine(name, _result(total, dealer_total), chance, figure=""))
    # Translators: the dealer goes over 21. It labels a narrow bar, beside 17, 18 ... 21.
    ends.append(OddsLine(tr("Bust"), Result.WIN, odds.dealer_bust, figure=""))

    groups = [[end for end in ends if end.result is result] for result in Result]
    figures = grouped_percents([[end.chance for end in group] for group in groups], places)
    in_group_order = [end for group in groups for end in group]
    figure_of = dict(zip(in_group_order, figures, strict=True))
    return [end._replace(figure=figure_of[end]) for end in ends]


def _result(player: int, dealer: int) -> Result:
    if player == dealer:
        return Result.PUSH
    return Result.WIN if player > dealer else Result.LOSE
