"""The round in words, for the page and the screen reader."""

from collections.abc import Sequence

from blackjack.game.cards import Card
from blackjack.game.hand import Hand
from blackjack.game.outcome import Ending, Result
from blackjack.game.rules import TARGET, Rules
from blackjack.game.view import View
from blackjack.language import joined, tr, tr_later
from blackjack.text.events import Event, Step
from blackjack.text.figures import listed

RESULTS = {
    # Translators: how one past round ended for the player.
    Result.WIN: tr_later("Won"),
    Result.PUSH: tr_later("Tied"),
    Result.LOSE: tr_later("Lost"),
}
FACE_DOWN = tr_later("face-down card")
# Translators: a short note beside the dealer's total, while the dealer looks for Blackjack.
PEEKING = tr_later("checks the card")
# Translators: a short note beside the dealer's total, after that look.
NO_BLACKJACK = tr_later("no Blackjack")

_RANKS = {
    "A": tr_later("ace"),
    "J": tr_later("jack"),
    "Q": tr_later("queen"),
    "K": tr_later("king"),
}
_SUITS = {
    # Translators: a card's name. The rank is a number, or ace, jack, queen or king.
    "C": tr_later("{rank} of clubs"),
    "D": tr_later("{rank} of diamonds"),
    "H": tr_later("{rank} of hearts"),
    "S": tr_later("{rank} of spades"),
}
_HEADLINES = {
    Result.WIN: tr_later("You win"),
    Result.LOSE: tr_later("Dealer wins"),
    # Translators: the headline of a tied round.
    Result.PUSH: tr_later("Push"),
}
_REASONS = {
    Ending.BLACKJACK: tr_later("You win with 21 on two cards"),
    Ending.DEALER_BLACKJACK: tr_later("Dealer has Blackjack: 21 on two cards"),
    Ending.BOTH_BLACKJACK: tr_later("A tie: you both have Blackjack"),
    Ending.TWENTY_ONE: tr_later("21 wins at once"),
    Ending.PLAYER_BUST: tr_later("You bust with {player}: over 21"),
    Ending.DEALER_BUST: tr_later("Dealer busts with {dealer}: over 21"),
    Ending.PLAYER_HIGHER: tr_later("Your {player} beats the dealer's {dealer}"),
    Ending.DEALER_HIGHER: tr_later("The dealer's {dealer} beats your {player}"),
    Ending.TIE: tr_later("A tie: you both have {player}"),
}


def card_name(card: Card, rules: Rules) -> str:
    """A card as it is spoken: "king of spades", or "13 of spades"."""
    label = rules.label(card)
    return tr(_SUITS[card.suit], rank=tr(_RANKS[label]) if label in _RANKS else label)


def up_name(value: int, rules: Rules) -> str:
    """The dealer's up card, by its value: "ace" or "10"."""
    return tr(_RANKS["A"]) if value == 1 and not rules.numbered else str(value)


def soft(total: int) -> str:
    # Translators: a total in which an ace counts 11.
    return tr("soft {total}", total=total)


def total(hand: Hand) -> str:
    """Such as "16" or "soft 18". Only a hand with an ace is called soft or hard."""
    if not _ace_matters(hand):
        return str(hand.total)
    # Translators: a total in which every ace counts 1.
    return soft(hand.total) if hand.is_soft else tr("hard {total}", total=hand.total)


def note(hand: Hand) -> str:
    """The few words beside a total on the table, which say what "soft" or "hard" means."""
    if not _ace_matters(hand):
        return ""
    # Translators: a short note beside a total.
    return tr("soft: A is 11") if hand.is_soft else tr("hard: A is 1")


def against(hand: str, up: int, rules: Rules) -> str:
    """A decision in brief, such as "soft 18 against 9". `hand` is a total or some cards."""
    # Translators: the player's hand ("16", "soft 18") and the dealer's card ("9", "ace").
    return tr("{hand} against {up}", hand=hand, up=up_name(up, rules))


def situation(view: View) -> str:
    return against(total(view.player), view.up, view.rules)


def headline(ending: Ending) -> str:
    return tr("Blackjack!") if ending is Ending.BLACKJACK else tr(_HEADLINES[ending.result])


def reason(view: View) -> str:
    """Why a finished round went as it did."""
    assert view.ending
    if view.ending is Ending.PLAYER_BUST and not view.moves:
        return tr("You bust on the deal with {player}: over 21", player=view.player.total)
    return tr(_REASONS[view.ending], player=view.player.total, dealer=view.dealer.total)


def outcome(view: View) -> str:
    """The reason and the headline, as sentences."""
    assert view.ending
    if view.ending is Ending.BLACKJACK:
        return joined(headline(view.ending), sentence(reason(view)))
    return joined(sentence(reason(view)), sentence(headline(view.ending)))


def sentence(label: str) -> str:
    """A label with a full stop, so that a screen reader pauses after it."""
    if label.endswith(("!", "\uff01")):
        return label
    # Translators: only the full stop needs translating.
    return tr("{sentence}.", sentence=label)


def announce(news: Sequence[Event], view: View) -> str:
    """What a screen reader says about the events that one press has caused.

    It leaves out what the player knows or need not know: that they stood, the totals on the way,
    and a hole card that played no part.
    """
    steps = {event.step for event in news}
    lines = []
    if Step.HOLE_CARD in steps:
        lines += [_player_has(view), tr("Dealer shows {card}.", card=_names(view.dealer, 0, 1))]
    elif Step.HIT in steps and view.ending is Ending.PLAYER_BUST:
        lines.append(tr("You draw {card}.", card=_names(view.player, -1)))
    elif Step.HIT in steps:
        card = _names(view.player, -1)
        lines.append(tr("You draw {card}: {total}.", card=card, total=total(view.player)))
    if Step.PEEK in steps and not view.is_over:
        lines.append(tr("Dealer has no Blackjack."))
    if Step.STAND in steps:
        lines.append(tr("Dealer turns over {card}.", card=_names(view.dealer, 1, 2)))
    if Step.DEALER_HIT in steps:
        lines.append(tr("Dealer draws {cards}.", cards=_names(view.dealer, 2)))
    if Step.END in steps:
        lines.append(outcome(view))
    return joined(*lines)


def read_table(view: View | None) -> str:
    """Both hands, and the result or the question, for someone who cannot see them."""
    if view is None:
        return tr("No cards on the table. Deal to play.")
    cards = _names(view.dealer)
    if view.hole_is_hidden:
        lines = [_player_has(view), tr("Dealer shows {card}.", card=cards)]
    else:
        dealer = tr("Dealer has {cards}: {total}.", cards=cards, total=total(view.dealer))
        lines = [_player_has(view), dealer]
    if view.dealer_peeked and not view.is_over:
        lines.append(tr("Dealer has no Blackjack."))
    return joined(*lines, outcome(view) if view.is_over else tr("Hit or stand?"))


def _ace_matters(hand: Hand) -> bool:
    return hand.rules.soft_aces and hand.has_ace and hand.total < TARGET and len(hand) > 1


def _player_has(view: View) -> str:
    return tr("You have {cards}: {total}.", cards=_names(view.player), total=total(view.player))


def _names(hand: Hand, start: int = 0, stop: int | None = None) -> str:
    """A slice of a hand's cards, as a spoken list."""
    *others, last = (card_name(card, hand.rules) for card in hand.cards[start:stop])
    # Translators: the end of a list of cards.
    return tr("{cards} and {last}", cards=listed(others), last=last) if others else last
