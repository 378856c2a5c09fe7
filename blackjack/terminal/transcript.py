"""A round's events as lines. Scripts read these, so do not change their wording."""

from blackjack.game.hand import Hand
from blackjack.game.outcome import Ending, Result, immediate_ending
from blackjack.game.view import View
from blackjack.text import round_words
from blackjack.text.events import Event, Step

_RESULTS = {Result.WIN: "Player wins!", Result.LOSE: "Dealer wins!", Result.PUSH: "Push!"}
# An ending that is not listed here is explained in the page's words.
_REASONS = {
    Ending.BLACKJACK: "Blackjack!",
    Ending.DEALER_BLACKJACK: "Dealer has Blackjack",
    Ending.BOTH_BLACKJACK: "Blackjack!\nDealer has Blackjack too",
    Ending.PLAYER_BUST: "Player busts with {player}",
    Ending.DEALER_BUST: "Dealer busts with {dealer}",
    Ending.PLAYER_HIGHER: "Dealer stands with {dealer}",
    Ending.DEALER_HIGHER: "Dealer stands with {dealer}",
    Ending.TIE: "Dealer stands with {dealer}",
}


def lines(event: Event, view: View) -> list[str]:
    player, dealer = shown(event.player), shown(event.dealer)
    match event.step:
        case Step.HOLE_CARD:
            return [f"Dealer has: {dealer}", f"Player has: {player}"]
        case Step.PEEK if view.dealer.is_blackjack:
            return ["Dealer peeks"]
        case Step.PEEK:
            return ["Dealer peeks: no Blackjack"]
        case Step.HIT:
            return [f"Player has: {player}"]
        case Step.STAND:
            return [f"Player stands with: {player}", ""]
        case Step.REVEAL if not immediate_ending(view.player):
            return [f"Dealer has: {dealer}"]
        case Step.DEALER_HIT:
            return ["Dealer hits", f"Dealer has: {dealer}"]
        case Step.END if ending := view.ending:
            reason = _REASONS.get(ending) or round_words.reason(view)
            reason = reason.format(player=view.player.total, dealer=view.dealer.total)
            summary = f"Player Hand: {player} | Dealer Hand: {dealer}"
            return ["", reason, _RESULTS[ending.result], summary]
    return []


def shown(hand: Hand) -> str:
    """A hand and its total. A single card is the dealer's, with the hole card still hidden."""
    return f"{hand} ? = ?" if len(hand) == 1 else f"{hand} = {hand.total}"
