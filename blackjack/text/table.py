"""The round in words, for the page, the screen reader and the terminal."""

from blackjack.game.cards import Card
from blackjack.game.events import Event, Step
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.view import Ending, Result, View

_RANK_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
RESULTS = {Result.WIN: "Won", Result.PUSH: "Pushed", Result.LOSE: "Lost"}

_HEADLINES = {Result.WIN: "You win", Result.LOSE: "Dealer wins", Result.PUSH: "Push"}
_REASONS = {
    Ending.BLACKJACK: "You win with 21 on two cards",
    Ending.TWENTY_ONE: "21 wins at once",
    Ending.PLAYER_BUST: "You bust with {player}",
    Ending.DEALER_BUST: "Dealer busts with {dealer}",
    Ending.PLAYER_HIGHER: "Your {player} beats the dealer's {dealer}",
    Ending.DEALER_HIGHER: "The dealer's {dealer} beats your {player}",
    Ending.TIE: "You both have {player}",
}


def count(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def signed(number: float, places: int = 0) -> str:
    """A score with its sign, and a plain 0 for none."""
    digits = f"{abs(number):,.{places}f}"
    if not digits.strip("0."):
        return digits
    return ("+" if number > 0 else "−") + digits


def rank_name(card: Card, rules: Rules) -> str:
    label = rules.label(card)
    return _RANK_NAMES.get(label, label)


def card_name(card: Card, rules: Rules) -> str:
    """A card as it is spoken: "king of spades", or "13 of spades"."""
    return f"{rank_name(card, rules)} of {_SUIT_NAMES[card.suit]}"


def softness(hand: Hand) -> str:
    """The word soft or hard where an ace makes that matter, and otherwise nothing."""
    if not (hand.rules.soft_aces and hand.has_ace) or hand.total >= 21 or len(hand) < 2:
        return ""
    return "soft" if hand.is_soft else "hard"


def total(hand: Hand) -> str:
    return f"{softness(hand)} {hand.total}".strip()


def situation(view: View) -> str:
    """A decision in brief, such as "soft 18 against 9"."""
    up = view.dealer.cards[0]
    name = "ace" if rank_name(up, view.rules) == "ace" else view.rules.value(up)
    return f"{total(view.player)} against {name}"


def headline(ending: Ending) -> str:
    return "Blackjack!" if ending is Ending.BLACKJACK else _HEADLINES[ending.result]


def reason(view: View) -> str:
    """Why a finished round went as it did."""
    assert view.ending
    if view.ending is Ending.PLAYER_BUST and not view.moves:
        return f"You bust on the deal with {view.player.total}"
    return _REASONS[view.ending].format(player=view.player.total, dealer=view.dealer.total)


def outcome(view: View) -> str:
    assert view.ending
    if view.ending is Ending.BLACKJACK:
        return f"{headline(view.ending)} {reason(view)}."
    return f"{reason(view)}. {headline(view.ending)}."


def announce(event: Event, view: View) -> str:
    """One event as it is spoken. The deal is told once, when its last card is down."""
    player, dealer = event.player, event.dealer
    match event.step:
        case Step.HOLE_CARD:
            return f"You have {_cards(player)}. Dealer shows {_last(dealer)}."
        case Step.HIT:
            return f"You draw {_last(player)}: {total(player)}."
        case Step.STAND:
            return f"You stand on {player.total}."
        case Step.REVEAL:
            return f"Dealer turns over {_last(dealer)}: {total(dealer)}."
        case Step.DEALER_HIT:
            return f"Dealer draws {_last(dealer)}: {total(dealer)}."
        case Step.END:
            return outcome(view)
    return ""


def read_table(view: View | None) -> str:
    """The whole table, for someone who cannot see it."""
    if view is None:
        return "No cards on the table. Deal to play."
    dealer = (
        f"Dealer shows {_last(view.dealer)} and a face-down card."
        if view.hole_is_hidden
        else f"Dealer has {_cards(view.dealer)}."
    )
    ending = outcome(view) if view.is_over else "Hit or stand?"
    return f"You have {_cards(view.player)}. {dealer} {ending}"


def _last(hand: Hand) -> str:
    return card_name(hand.cards[-1], hand.rules)


def _cards(hand: Hand) -> str:
    *others, last = (card_name(card, hand.rules) for card in hand.cards)
    return f"{', '.join(others)} and {last}: {total(hand)}"
