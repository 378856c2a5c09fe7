"""A hand set up from typed cards or a total, to ask its odds or play it out."""

import re
from collections.abc import Callable
from itertools import combinations_with_replacement

from blackjack.errors import BlackjackError, CardError, IllegalMoveError
from blackjack.game.cards import RANKS, Card
from blackjack.game.hand import Hand
from blackjack.game.rules import TARGET, Rules
from blackjack.game.view import View
from blackjack.language import joined, tr, tr_later
from blackjack.notation.cards import read_cards, without_last_card, words_of
from blackjack.notation.totals import read_total, split_position


def read_position(
    rules: Rules,
    player: str,
    dealer: str | None = None,
    is_exception: Callable[[View], bool] = lambda view: False,
) -> View:
    """The view of a player who has a choice: some cards or a total, against an up card.

    The up card is `dealer`, or the end of `player`, as in `16 vs 10`.
    A total is given the most common cards that make it and are not an exception to the chart.
    """
    player, named = split_position(player)
    up_text = dealer if named is None else named
    if up_text is None:
        raise CardError(tr("Give the dealer's card too, as in 16 vs 10."))
    if total := read_total(player):
        hands = _hands_of(rules, total.points, total.is_soft)
        views = [_view(rules, str(hand), up_text) for hand in hands]
        for view in views:
            if not is_exception(view):
                return view
        return views[0]
    return _view(rules, player, up_text)


def _view(rules: Rules, player: str, up_text: str) -> View:
    if len(_read(tr_later("Your cards: {problem}"), player, rules)) < 2:
        raise CardError(tr("Give at least two cards for your hand, or a total such as 16."))
    if len(_read(tr_later("The dealer's card: {problem}"), up_text, rules)) != 1:
        raise CardError(tr("For the dealer, give only the up card."))
    *held, up = read_cards(f"{player}, {up_text}", rules.decks)  # together: they share the deck
    view = View(Hand(tuple(held), rules), Hand((up,), rules))
    if view.is_over:
        raise IllegalMoveError(_no_decision(rules, view.player.total, view.player.is_blackjack))
    return view


def is_total(typed: str) -> bool:
    """Whether the player's hand is given as a total."""
    return read_total(split_position(typed)[0]) is not None


def _players_part(typed: str) -> str:
    """The player's part of the text, in English. Text that cannot be split is returned whole."""
    try:
        hand, _ = split_position(typed)
    except CardError:
        return typed
    return hand


def without_up_card(typed: str) -> str:
    """The text without the dealer's card. It is unchanged if it names none."""
    _, named = split_position(typed)
    return typed if named is None else _players_part(typed).rstrip(", ")


def with_card(card: str, read: Callable[[], View], typed: str) -> str:
    """The hand after a card is picked. A typed total first becomes the cards that `read` gives."""
    hand = _players_part(typed)
    total = read_total(hand)
    could_be_a_card = total and total.points <= len(RANKS) and hand.isdecimal()
    if total and not could_be_a_card:
        try:
            hand = str(read().player)
        except BlackjackError:
            hand = ""
    return _as_cards(f"{hand.rstrip('+, ')} {card}".strip())


def undo_last_card(typed: str) -> str:
    """The hand without its last card. A total is removed whole."""
    hand = _players_part(typed)
    return "" if read_total(hand) else _as_cards(without_last_card(hand))


def _as_cards(text: str) -> str:
    """A single number would be read as a total, so `10` becomes `10 +`, which is one card."""
    return f"{text} +" if text.isdecimal() and int(text) <= len(RANKS) else text


def cards_read(view: View) -> str:
    """The cards as they were understood, to show with every answer."""
    player = view.player
    # Translators: a hand's total, in brackets after its cards.
    total = tr("total {total}", total=player.total)
    if player.is_soft:
        total = tr("soft {total}", total=player.total)
    text = tr_later("Your cards are {cards} ({total}). The dealer's card is {up}.")
    return tr(text, cards=player, total=total, up=view.dealer)


def read_back(view: View, typed: str) -> str:
    """The cards as they were understood, with a note if the text could have meant others."""
    start = tr("One number is read as a total.") if is_total(typed) else ""
    return joined(start, cards_read(view), ace_note(view.rules, typed))


def refusal(error: BlackjackError, rules: Rules, typed: str) -> str:
    """Why the text was refused, and two examples that work under any rules."""
    position = tr("{hand} against {up}", hand=16, up=10)
    example = tr("Try “{cards}” or “{position}”.", cards="10 6", position=position)
    return joined(str(error), ace_note(rules, typed), example)


def ace_note(rules: Rules, typed: str, dealer: str | None = None) -> str:
    """A note about aces for someone who typed 11 or 1 as a card. It is empty for anyone else."""
    if rules.numbered:
        return ""
    try:
        hand, named = split_position(typed)
        words = words_of(named or dealer or "")
        if not read_total(hand):
            words += words_of(hand)
    except CardError:
        return ""
    numbers = re.findall(r"\d+", " ".join(words))
    if "11" in numbers:
        return tr("As a card, 11 means a jack. For an ace, type A.")
    return tr("As a card, 1 means an ace. You can also type A.") if "1" in numbers else ""


def _read(complaint: str, text: str, rules: Rules) -> tuple[Card, ...]:
    try:
        return read_cards(text, rules.decks)
    except CardError as error:
        raise CardError(tr(complaint, problem=error)) from error


def _hands_of(rules: Rules, total: int, soft: bool) -> list[Hand]:
    """The hands with this total, the most often dealt first. They have two cards if two will do."""
    if soft and not rules.soft_aces:
        raise CardError(tr("These rules have no soft totals: give only the number."))
    if total > TARGET:
        raise _too_high(rules, total)
    cards = [Card(value, "C") for value in rules.values]
    for size in (2, 3):
        hands = (Hand(held[::-1], rules) for held in combinations_with_replacement(cards, size))
        fitting = [hand for hand in hands if (hand.total, hand.is_soft) == (total, soft)]
        # Reversing puts the closest values first among equally common hands, as in 6 5 for 11.
        fitting = sorted(fitting, key=_how_common)[::-1]
        # If 21 after a hit is a decision, that is the 21 that is meant, and not Blackjack.
        is_21_a_decision = not (rules.any_21_wins or rules.stands_on_21)
        if fitting and not (fitting[0].is_blackjack and is_21_a_decision):
            return [Hand(tuple(sorted(it.cards, key=_aces_first)), rules) for it in fitting]
    if soft:
        raise CardError(tr("No hand is soft {total}: a soft total is 12 or more.", total=total))
    raise CardError(tr("No hand has a total of only {total}.", total=total))


def _aces_first(card: Card) -> bool:
    return not card.is_ace


def _how_common(hand: Hand) -> tuple[int, int]:
    """A sort key. Four ranks are worth 10, and a pair is rarer than two different values."""
    tens = 0 if hand.rules.numbered else hand.values.count(10)
    return tens, len(set(hand.values))


def _too_high(rules: Rules, total: int) -> BlackjackError:
    """The error for a total over 21, which is often two cards with no space between them."""
    why = _no_decision(rules, total, blackjack=False)
    if cards := re.fullmatch("(10|[1-9])(10|[1-9])", str(total)):
        advice = tr("For two cards, type {cards}.", cards=" ".join(cards.groups()))
        return IllegalMoveError(joined(why, advice))
    return IllegalMoveError(why)


def _no_decision(rules: Rules, total: int, blackjack: bool) -> str:
    if total > TARGET:
        return tr("There is no decision left. You are bust with {total}.", total=total)
    if blackjack:
        return tr("There is no decision left. Blackjack! 21 on two cards ends the round.")
    if total == TARGET and rules.any_21_wins:
        return tr("There is no decision left. 21 wins at once.")
    if total == TARGET and rules.stands_on_21:
        return tr("There is no decision left. On 21 you always stand.")
    return tr("There is no decision left.")
