"""The odds by plain recursion over the rules as written. It shares no code with the package.

`unseen` is a sorted tuple of card values, and chances are (win, push, lose).
"""

from functools import cache


def plain_odds(classic, player, up, one=1.0):
    """(stand, hit) for card values, with aces as 1. Pass Fraction(1) as `one` for exact sums."""

    def total(cards):
        return sum(cards) + 10 * (classic and 1 in cards and sum(cards) <= 11)

    def draws(unseen):
        for value in sorted(set(unseen)):
            i = unseen.index(value)
            yield value, one * unseen.count(value) / len(unseen), unseen[:i] + unseen[i + 1 :]

    def average(outcomes):
        outcomes = list(outcomes)
        return tuple(sum(p * chances[i] for p, chances in outcomes) for i in range(3))

    def stand(mine, dealer, unseen):
        theirs = total(dealer)
        if len(dealer) == 1 or (classic and theirs < 17):
            return average((p, stand(mine, (*dealer, v), rest)) for v, p, rest in draws(unseen))
        if theirs > 21:
            return (1, 0, 0)
        return (mine > theirs, mine == theirs, mine < theirs)

    def hit(hand, unseen):
        return average((p, best(tuple(sorted((*hand, v))), rest)) for v, p, rest in draws(unseen))

    @cache
    def best(hand, unseen):
        if total(hand) > 21:
            return (0, 0, 1)
        if total(hand) == 21 and classic:
            return (1, 0, 0)
        standing, hitting = stand(total(hand), (up,), unseen), hit(hand, unseen)
        gain = (hitting[0] - hitting[2]) - (standing[0] - standing[2])
        return hitting if gain > 1e-12 else standing

    deck = sorted([min(rank, 10) if classic else rank for rank in range(1, 14)] * 4)
    for value in (*player, up):
        deck.remove(value)
    return stand(total(player), (up,), tuple(deck)), hit(tuple(player), tuple(deck))
