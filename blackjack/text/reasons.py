"""Why the best move is best, in one sentence.

A move can be better because it wins more often or because it loses less often, so a reason quotes
a figure only if that figure is what separates the two moves. For example, hitting 16 against 10
wins about as often as standing does. It is better because it turns some losses into ties.
"""

from blackjack.analysis.chances import Chances, Odds, better_move
from blackjack.game.player import Move
from blackjack.game.rules import TARGET
from blackjack.game.view import View
from blackjack.language import joined, tr, tr_later
from blackjack.text.figures import as_shown, percent, percents
from blackjack.text.odds import ShownOdds

OFTEN = 0.3  # a dealer who busts this often is worth waiting for
MOSTLY = 0.5

_WINS_MORE = {
    Move.HIT: tr_later("Hitting wins {hit} of hands, and standing only {stand}."),
    Move.STAND: tr_later("Standing wins {stand} of hands, and hitting only {hit}."),
}
_LOSES_LESS = {
    Move.HIT: tr_later("Standing loses {stand} of hands, and hitting only {hit}."),
    Move.STAND: tr_later("Hitting loses {hit} of hands, and standing only {stand}."),
}


def reason(view: View, odds: Odds) -> str:
    """The fact that does most to make `odds.best` the best move."""
    shown = ShownOdds(odds)
    if shown.is_tie:
        return tr("Over many hands, Hit and Stand come out the same.")
    cause = _cause_to_hit(view, shown) if odds.best is Move.HIT else _cause_to_stand(view, shown)
    return cause or comparison(odds.hit, odds.stand, shown.places)


def risk(odds: Odds) -> str:
    """The chance that the next card busts."""
    if odds.bust == 1:
        return tr("Any card takes you over 21.")
    if not odds.bust:
        return tr("No card can take you over 21.")
    return tr("{share} of cards take you over 21.", share=percent(odds.bust))


def comparison(hit: Chances, stand: Chances, places: int = 0) -> str:
    """Both moves' chances to win, or both their chances to lose, whichever differ more."""
    hit_win, _, hit_lose = percents(hit, places)
    stand_win, _, stand_lose = percents(stand, places)
    best = better_move(hit, stand)
    # The gaps are between the rounded figures, in the order win, tie, lose.
    pairs = zip(as_shown(hit, places), as_shown(stand, places), strict=True)
    win_gap, _, lose_gap = (abs(of_hit - of_stand) for of_hit, of_stand in pairs)
    if win_gap >= lose_gap:
        return tr(_WINS_MORE[best], hit=hit_win, stand=stand_win)
    return tr(_LOSES_LESS[best], hit=hit_lose, stand=stand_lose)


def _cause_to_hit(view: View, shown: ShownOdds) -> str | None:
    hand = view.player
    odds = shown.odds
    more_wins, _ = shown.gains
    could_get_worse = hand.is_soft and hand.total >= view.rules.dealer_stands_on
    if not odds.bust and not could_get_worse:
        return risk(odds)
    is_weak = odds.stand.lose > MOSTLY and odds.dealer_bust and _wins_only_by_a_bust(view, odds)
    if is_weak and _matters(more_wins, shown):
        return tr(
            "Standing on {total} wins only if the dealer busts: just {chance} of hands.",
            total=hand.total,
            chance=shown.figures(Move.STAND)[0],
        )
    return None


def _cause_to_stand(view: View, shown: ShownOdds) -> str | None:
    total = view.player.total
    odds = shown.odds
    more_wins, fewer_losses = shown.gains
    win = shown.figures(Move.STAND)[0]
    if _matters(more_wins, shown):
        waits_for_a_bust = total < view.rules.dealer_stands_on and _wins_only_by_a_bust(view, odds)
        if waits_for_a_bust and odds.dealer_bust >= OFTEN and 0 < odds.bust < 1:
            return tr("The dealer must draw, and busts in {chance} of hands.", chance=win)
        if odds.bust < MOSTLY and odds.stand.win > MOSTLY:
            return tr("Your {total} already wins {chance} of hands.", total=total, chance=win)
    if odds.bust and _matters(fewer_losses, shown):
        return risk(odds)
    return None


def _matters(gain: int, shown: ShownOdds) -> bool:
    """Whether this gain, in wins or in losses, is at least a third of the better move's lead."""
    return 3 * gain >= sum(shown.gains)


def _wins_only_by_a_bust(view: View, odds: Odds) -> bool:
    return all(theirs >= view.player.total for theirs in odds.dealer_totals)


def exception_reason(view: View, odds: Odds) -> str:
    """Why these exact cards call for the move that the chart does not give for their total."""
    hand = view.player
    # Taking cards out of the deck raises the risk if they are safer than those that are left.
    held_risk = sum(hand.hard_total + value > TARGET for value in hand.values) / len(hand)
    if odds.best is Move.STAND and held_risk < odds.bust:
        return tr("An exception to the chart: you hold small cards, so fewer are left to draw.")
    if odds.best is Move.HIT and held_risk > odds.bust:
        return tr("An exception to the chart: you hold a big card, so fewer can bust you.")
    shown = ShownOdds(odds)
    if shown.is_near_tie:
        return tr("An exception to the chart: the cards that you hold tip a close call.")
    return joined(tr("An exception to the chart."), comparison(odds.hit, odds.stand, shown.places))
