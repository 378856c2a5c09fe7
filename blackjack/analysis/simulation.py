"""Many real rounds, played by a strategy and counted."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf, sqrt
from random import Random

from blackjack.analysis.states import HandState, no_cards
from blackjack.analysis.strategies import Strategy, ask
from blackjack.errors import RulesError, described
from blackjack.game.cards import ALL_CARDS, Card
from blackjack.game.deck import Deck, fresh_seed
from blackjack.game.hand import Hand
from blackjack.game.outcome import Result
from blackjack.game.player import Move
from blackjack.game.rules import CLASSIC, Rules, check_rules
from blackjack.game.seed import read_seed
from blackjack.game.view import View

_DRAWN_AHEAD = 8  # cards: enough for all but about one round in a hundred


@dataclass(frozen=True, repr=False)
class Simulation:
    """How the rounds came out for the player."""

    wins: int
    pushes: int
    losses: int

    @property
    def rounds(self) -> int:
        return self.wins + self.pushes + self.losses

    @property
    def net(self) -> float:
        """Wins minus losses, a round."""
        return (self.wins - self.losses) / self.rounds

    @property
    def error(self) -> float:
        """The standard error of `net`. One round says nothing about it."""
        variance = (self.wins + self.losses) / self.rounds - self.net**2
        return sqrt(variance / (self.rounds - 1)) if self.rounds > 1 else inf

    def __repr__(self) -> str:
        return (
            f"<Simulation wins {self.wins:,}, pushes {self.pushes:,}, losses {self.losses:,}, "
            f"net {self.net:+.4f} ± {self.error:.4f}>"
        )


def simulate(
    strategy: Strategy, rules: Rules = CLASSIC, *, rounds: int, seed: str | int | None = None
) -> Simulation:
    """Play real rounds. One seed deals the same decks to every strategy."""
    check_rules(rules)
    if type(rounds) is not int or not 1 <= rounds <= sys.maxsize:
        raise RulesError(f"rounds must be a whole number, 1 or more, not {described(rounds)}.")
    seed = fresh_seed() if seed is None else read_seed(seed)
    chance = Random(seed).random  # the one method that gives the same numbers on every Python
    cards, empty = [*ALL_CARDS] * rules.decks, no_cards(rules)
    places = [(place, len(cards) - place) for place in range(_DRAWN_AHEAD)]
    showing = {card: Hand((card,), rules) for card in ALL_CARDS}  # the dealer's hand, by up card
    wins = pushes = 0
    for number in range(1, rounds + 1):
        for place, left in places:
            other = place + int(chance() * left)
            cards[place], cards[other] = cards[other], cards[place]
        deck = _deal(cards[:_DRAWN_AHEAD], seed, number, rules.decks)
        result = play_quickly(strategy, rules, empty, showing, deck)
        wins += result is Result.WIN
        pushes += result is Result.PUSH
    return Simulation(wins, pushes, rounds - wins - pushes)


def _deal(top: list[Card], seed: str, number: int, decks: int) -> Iterator[Card]:
    """A round's cards. Hashing is slow, so those under `top` are shuffled only if needed."""
    yield from top
    yield from Deck(f"{seed}/{number}", tuple(top), decks).cards[len(top) :]


def play_quickly(
    strategy: Strategy,
    rules: Rules,
    empty: HandState,
    showing: dict[Card, Hand],
    deck: Iterator[Card],
) -> Result | None:
    """What `Round` does, but it builds only the hands that the strategy is shown."""
    first, second, up, hole = next(deck), next(deck), next(deck), next(deck)
    player = empty.after[first.rank].after[second.rank]
    dealer = empty.after[up.rank].after[hole.rank]
    if not (rules.dealer_peeks and dealer.dealer_has_blackjack):
        held: tuple[Card, ...] = (first, second)
        while player.can_hit and ask(strategy, View(Hand(held, rules), showing[up])) is Move.HIT:
            card = next(deck)
            held, player = (*held, card), player.after[card.rank]
        while dealer.dealer_must_hit and not player.ending:
            dealer = dealer.after[next(deck).rank]
    return player.result_against(dealer)
