"""The steps of a round in order, for a display to show one at a time."""

from dataclasses import dataclass
from enum import Enum, auto

from blackjack.game.hand import Hand
from blackjack.game.view import View


class Step(Enum):
    PLAYER_CARD = auto()  # one of the first two
    UP_CARD = auto()
    HOLE_CARD = auto()  # face down: this completes the deal
    PEEK = auto()  # the same whether or not it finds Blackjack
    HIT = auto()
    STAND = auto()  # by choice, or because the rules stand on 21
    REVEAL = auto()
    DEALER_HIT = auto()
    END = auto()


@dataclass(frozen=True)
class Event:
    """One step, with the face-up cards as they lie just after it."""

    step: Step
    player: Hand
    dealer: Hand


def events(view: View) -> list[Event]:
    """The steps so far. A later view of the same round only adds to the list."""
    player, dealer = view.player, view.dealer
    up = dealer.first(1)
    timeline = [Event(Step.PLAYER_CARD, player.first(n), dealer.first(0)) for n in (1, 2)]
    timeline += [Event(step, player.first(2), up) for step in (Step.UP_CARD, Step.HOLE_CARD)]
    if view.dealer_peeked:
        timeline.append(Event(Step.PEEK, player.first(2), up))
    timeline += [Event(Step.HIT, player.first(n), up) for n in range(3, len(player) + 1)]
    if view.stood:
        timeline.append(Event(Step.STAND, player, up))
    if not view.hole_is_hidden:
        timeline.append(Event(Step.REVEAL, player, dealer.first(2)))
    timeline += [Event(Step.DEALER_HIT, player, dealer.first(n)) for n in range(3, len(dealer) + 1)]
    if view.is_over:
        timeline.append(Event(Step.END, player, dealer))
    return timeline
