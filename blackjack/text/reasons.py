"""Why the best move is best, in one sentence that leads to it.

Every claim is read from the odds or the rules, so the reasons hold for any variant.
"""

from blackjack.analysis.chances import Odds
from blackjack.game.player import Move
from blackjack.game.rules import TARGET
from blackjack.game.view import View
from blackjack.language import tr
from blackjack.text.figures import percent
from blackjack.text.odds import ShownOdds, dealer_ends

OFTEN = 0.3  # a dealer who busts this often is worth waiting for
MOSTLY = 0.5


def reason(view: View, odds: Odds) -> str:
    """The one fact that speaks most for `odds.best`."""
    shown = ShownOdds(odds)
    if shown.is_tie:
        return tr("Over many hands, Hit and Stand come out the same.")
    return _for_hitting(view, shown) if odds.best is Move.HIT else _for_standing(view, shown)


def risk(odds: Odds) -> str:
    """The chance that the next card busts."""
    if odds.bust == 1:
        return tr("Any card takes you over 21.")
    if not odds.bust:
        return tr("No card can take you over 21.")
    return tr("{share} of cards take you over 21.", share=percent(odds.bust))


def _for_hitting(view: View, shown: ShownOdds) -> str:
    total, odds = view.player.total, shown.odds
    (win, _, lose), (hit_win, _, hit_lose) = shown.figures(Move.STAND), shown.figures(Move.HIT)
    if not odds.bust and not (view.player.is_soft and total >= view.rules.dealer_stands_on):
        return risk(odds)
    if odds.stand.lose > MOSTLY and odds.dealer_bust and _wins_only_by_a_bust(view, odds):
        return tr(
            "Standing on {total} wins only if the dealer busts: just {chance} of hands.",
            total=total,
            chance=win,
        )
    if odds.stand.lose > MOSTLY:
        return tr(
            "If you stand, the dealer beats your {total} in {chance} of hands.",
            total=total,
            chance=lose,
        )
    more_wins, _ = shown.gains
    if more_wins > 0:
        return tr("Hitting wins {hit} of hands, and standing only {stand}.", hit=hit_win, stand=win)
    return tr("Standing loses {stand} of hands, and hitting only {hit}.", hit=hit_lose, stand=lose)


def _for_standing(view: View, shown: ShownOdds) -> str:
    total, odds = view.player.total, shown.odds
    win = shown.figures(Move.STAND)[0]
    if 0 < odds.bust < 1 and total < view.rules.dealer_stands_on and odds.dealer_bust >= OFTEN:
        busts = dealer_ends(total, odds, shown.places)[-1].figure
        chance = win if _wins_only_by_a_bust(view, odds) else busts
        return tr("The dealer must draw, and busts in {chance} of hands.", chance=chance)
    if odds.bust < MOSTLY and odds.stand.win > odds.stand.lose:
        return tr("Your {total} already wins {chance} of hands.", total=total, chance=win)
    if odds.bust:
        return risk(odds)
    if view.player.is_soft:
        return tr("A new card can leave you with less.")
    return tr("A new card does not help.")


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
    return tr("An exception to the chart: the cards that you hold tip a close call.")
