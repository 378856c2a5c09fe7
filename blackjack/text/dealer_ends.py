"""The dealer's final totals as percentages."""

from blackjack.analysis.solver import Odds
from blackjack.text.figures import grouped_percents


def dealer_ends(total: int, odds: Odds, places: int = 0) -> dict[str, str]:
    """Each total and then "Bust", rounded to agree with the figures for standing on `total`.

    On 16 the player wins only by a bust, so those two figures must not be rounded apart.
    """
    chances = {str(end): chance for end, chance in odds.dealer_totals.items()}
    chances["Bust"] = odds.dealer_bust
    wins = [*(str(end) for end in odds.dealer_totals if end < total), "Bust"]
    pushes = [str(end) for end in odds.dealer_totals if end == total]
    losses = [str(end) for end in odds.dealer_totals if end > total]
    groups = [[chances[end] for end in ends] for ends in (wins, pushes, losses)]
    shown = dict(zip(wins + pushes + losses, grouped_percents(groups, places), strict=True))
    return {end: shown[end] for end in chances}
