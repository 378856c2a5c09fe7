"""The odds by plain recursion over the rules as written. It shares no code with the package.

A hand is a sorted tuple of card values, `unseen[value]` is a count, and chances are (win, push,
lose). Unlike the solver it deals the hole card first, and after a peek never one for Blackjack.
"""

from functools import cache

WIN, PUSH, LOSE = (1, 0, 0), (0, 1, 0), (0, 0, 1)


class ExtraRule:
    """A rule that `Rules` has no field for. A subclass overrides the parts that it changes."""

    def at_once(self, hand, total):
        """The chances of a player's hand that ends the round by itself, or None."""

    def at_the_end(self, hand, total, dealer, dealer_total):
        """The chances when both sides have finished, or None for the usual ones."""

    def dealer_stops(self, dealer):
        """Whether the dealer stands on a hand that would usually take a card."""


def plain_odds(rules, player, up, one=1.0, extra=None):
    """(stand, hit, bust), with `rules` a dict of fields. `one=Fraction(1)` gives exact sums."""
    extra = extra or ExtraRule()

    def total(cards):
        return sum(cards) + 10 * (rules["soft_aces"] and 1 in cards and sum(cards) <= 11)

    def plus(cards, value):
        return tuple(sorted((*cards, value)))

    def minus(unseen, value):
        return (*unseen[:value], unseen[value] - 1, *unseen[value + 1 :])

    def shares(counts):
        size = sum(counts)
        return [(value, one * n / size) for value, n in enumerate(counts) if n]

    def holes(unseen):
        if not rules["dealer_peeks"]:
            return shares(unseen)
        return shares([0 if total((up, value)) == 21 else n for value, n in enumerate(unseen)])

    def draws(unseen):
        """The player's next card, which is any unseen card but the hole card."""
        hole = dict(holes(unseen))
        return shares([n - hole.get(value, 0) for value, n in enumerate(unseen)])

    def average(outcomes):
        win = push = lose = 0
        for p, chances in outcomes:
            win, push, lose = win + p * chances[0], push + p * chances[1], lose + p * chances[2]
        return win, push, lose

    @cache
    def dealer_plays(hand, dealer, unseen):
        mine, theirs = total(hand), total(dealer)
        if theirs == 21 and len(dealer) == 2 and rules["dealer_blackjack_counts"]:
            return LOSE
        soft_17 = theirs == 17 and sum(dealer) == 7
        hits = theirs < rules["dealer_stands_on"] or (soft_17 and rules["dealer_hits_soft_17"])
        if hits and not extra.dealer_stops(dealer):
            return average(
                (p, dealer_plays(hand, plus(dealer, v), minus(unseen, v)))
                for v, p in shares(unseen)
            )
        if chances := extra.at_the_end(hand, mine, dealer, theirs):
            return chances
        if theirs > 21:
            return WIN
        return WIN if mine > theirs else PUSH if mine == theirs else LOSE

    def stand(hand, unseen):
        dealer_plays.cache_clear()
        return average(
            (p, dealer_plays(hand, plus((up,), v), minus(unseen, v))) for v, p in holes(unseen)
        )

    def hit(hand, unseen):
        return average((p, best(plus(hand, v), minus(unseen, v))) for v, p in draws(unseen))

    @cache
    def best(hand, unseen):
        if chances := extra.at_once(hand, total(hand)):
            return chances
        if total(hand) > 21:
            return LOSE
        if total(hand) == 21 and rules["any_21_wins"]:
            return WIN
        if total(hand) == 21 and rules["stands_on_21"]:
            return stand(hand, unseen)
        standing, hitting = stand(hand, unseen), hit(hand, unseen)
        gain = (hitting[0] - hitting[2]) - (standing[0] - standing[2])
        return hitting if gain > 1e-12 else standing

    suit = [rank if rules["numbered"] else min(rank, 10) for rank in range(1, 14)]
    deck = tuple(suit.count(value) * 4 * rules["decks"] for value in range(max(suit) + 1))
    for value in (*player, up):
        deck = minus(deck, value)
    bust = sum(p for value, p in draws(deck) if sum(player) + value > 21)
    return stand(tuple(player), deck), hit(tuple(player), deck), bust
