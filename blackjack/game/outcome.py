"""How a round ends. It speaks of totals, not cards, so that the view and the solver both ask it."""

from enum import Enum

from blackjack.game.rules import TARGET, Rules


class Result(Enum):
    """How a round went for the player."""

    WIN = "win"
    PUSH = "push"
    LOSE = "lose"

    @property
    def points(self) -> int:
        return {Result.WIN: 1, Result.PUSH: 0, Result.LOSE: -1}[self]


class Ending(Enum):
    """Why a round is over."""

    BLACKJACK = "blackjack"
    DEALER_BLACKJACK = "dealer-blackjack"
    BOTH_BLACKJACK = "both-blackjack"
    TWENTY_ONE = "twenty-one"
    PLAYER_BUST = "player-bust"
    DEALER_BUST = "dealer-bust"
    PLAYER_HIGHER = "player-higher"
    DEALER_HIGHER = "dealer-higher"
    TIE = "tie"

    @property
    def result(self) -> Result:
        return _RESULTS[self]


_RESULTS = {
    Ending.BLACKJACK: Result.WIN,
    Ending.DEALER_BLACKJACK: Result.LOSE,
    Ending.BOTH_BLACKJACK: Result.PUSH,
    Ending.TWENTY_ONE: Result.WIN,
    Ending.PLAYER_BUST: Result.LOSE,
    Ending.DEALER_BUST: Result.WIN,
    Ending.PLAYER_HIGHER: Result.WIN,
    Ending.DEALER_HIGHER: Result.LOSE,
    Ending.TIE: Result.PUSH,
}


def is_bust(total: int) -> bool:
    return total > TARGET


def is_blackjack(total: int, size: int) -> bool:
    """`size` is the number of cards in the hand."""
    return total == TARGET and size == 2


def has_choice(rules: Rules, total: int, size: int) -> bool:
    """Whether a player with this hand may still hit or stand."""
    if total != TARGET:
        return total < TARGET
    return not (is_blackjack(total, size) or rules.any_21_wins or rules.stands_on_21)


def ending_at_once(rules: Rules, total: int, size: int) -> Ending | None:
    """How the player's hand ends the round whatever the dealer holds, if it does."""
    if is_bust(total):
        return Ending.PLAYER_BUST
    if is_blackjack(total, size):
        return None if rules.dealer_blackjack_counts else Ending.BLACKJACK
    return Ending.TWENTY_ONE if total == TARGET and rules.any_21_wins else None


def dealer_has_blackjack(rules: Rules, total: int, size: int) -> bool:
    """Without one of these two rules, the dealer's two-card 21 is a 21 like any other."""
    return is_blackjack(total, size) and (rules.dealer_blackjack_counts or rules.dealer_peeks)


def dealer_draws(rules: Rules, total: int, size: int, is_soft: bool) -> bool:
    return rules.dealer_hits(total, is_soft) and not dealer_has_blackjack(rules, total, size)


def peeks_under(rules: Rules, up: int) -> bool:
    """Whether the dealer looks at the hole card: only if it could make Blackjack with this one."""
    return rules.dealer_peeks and any(
        is_blackjack(rules.total(up + hole, 1 in (up, hole)), 2) for hole in rules.values
    )


def showdown(total: int, blackjack: bool, dealer_total: int, dealer_blackjack: bool) -> Ending:
    """The player's hand against the dealer's, when neither will take another card."""
    if blackjack:
        return Ending.BOTH_BLACKJACK if dealer_blackjack else Ending.BLACKJACK
    if dealer_blackjack:
        return Ending.DEALER_BLACKJACK
    if is_bust(dealer_total):
        return Ending.DEALER_BUST
    if total == dealer_total:
        return Ending.TIE
    return Ending.PLAYER_HIGHER if total > dealer_total else Ending.DEALER_HIGHER
