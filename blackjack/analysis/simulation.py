"""Many real rounds, played by a strategy and counted."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import inf, sqrt
from random import Random

from blackjack.analysis.states import no_cards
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
        """Wins minus losses, per round."""
        return (self.wins - self.losses) / self.rounds

    @property
    def error(self) -> float:
        """The standard error of `net`. It is infinite after a single round."""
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
    random = Random(seed).random  # the only method that gives the same numbers on every Python
    cards = list(ALL_CARDS) * rules.decks
    places = [(place, len(cards) - place) for place in range(_DRAWN_AHEAD)]
    table = QuickTable(strategy, rules)
    wins = pushes = 0
    for number in range(1, rounds + 1):
        # The first steps of a Fisher-Yates shuffle put random cards on top.
        for place, left in places:
            other = place + int(random() * left)
            cards[place], cards[other] = cards[other], cards[place]
        result = table.play(_deal(cards[:_DRAWN_AHEAD], seed, number, rules.decks))
        if result is Result.WIN:
            wins += 1
        elif result is Result.PUSH:
            pushes += 1
    return Simulation(wins, pushes, rounds - wins - pushes)


def _deal(top: list[Card], seed: str, number: int, decks: int) -> Iterator[Card]:
    """A round's cards. Hashing is slow, so those under `top` are shuffled only if needed."""
    yield from top
    yield from Deck(f"{seed}/{number}", tuple(top), decks).cards[len(top) :]


class QuickTable:
    """Plays rounds as `Round` does, but builds only the hands that the strategy is shown."""

    def __init__(self, strategy: Strategy, rules: Rules) -> None:
        self._strategy = strategy
        self._empty = no_cards(rules)
        self._showing = {card: Hand((card,), rules) for card in ALL_CARDS}  # by up card
        # The same first two cards come again and again, so each such hand is built only once.
        self._dealt = cache(lambda first, second: Hand((first, second), rules))

    def play(self, deck: Iterator[Card]) -> Result:
        first, second = next(deck), next(deck)
        up, hole = next(deck), next(deck)
        player = self._empty.after[first.rank].after[second.rank]
        dealer = self._empty.after[up.rank].after[hole.rank]
        if dealer.dealer_shows_blackjack:
            return player.result_against(dealer.final)

        hand = self._dealt(first, second)
        showing = self._showing[up]
        while player.can_hit and ask(self._strategy, View(hand, showing)) is Move.HIT:
            card = next(deck)
            player = player.after[card.rank]
            if player.can_hit:
                hand = hand.add(card)
        if player.immediate_result:
            return player.immediate_result

        while dealer.dealer_must_hit:
            dealer = dealer.after[next(deck).rank]
        return player.result_against(dealer.final)
