"""The hands and rounds on which a student's own game is compared with ours, smallest first."""

from functools import cache
from typing import NamedTuple

from blackjack.game import cards as ours
from blackjack.game.hand import Hand
from blackjack.game.outcome import Result
from blackjack.game.rules import CLASSIC, TARGET
from blackjack.game.view import View

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
# A card is its rank and suit, as a student's `Card` takes them.
Cards = tuple[tuple[str, str], ...]
DECK = {(ours.RANKS[it.rank - 1], SUITS[ours.SUITS.index(it.suit)]): it for it in ours.ALL_CARDS}
VALUES = {rank: CLASSIC.value(card) for (rank, _), card in DECK.items()}  # an ace is 1


class Held(NamedTuple):
    """A hand, in the order in which its cards came."""

    cards: Cards
    ranks: tuple[str, ...]
    total: int

    def __str__(self) -> str:
        return " ".join(self.ranks)


@cache
def hands(hits_below: int, suits: tuple[str, ...] = SUITS) -> list[Held]:
    """Every set of values that play can reach, with an ace first, last and in between.

    Up to three cards, there is every order of every rank.
    """
    found: list[Held] = []
    growing = [Held((), (), 0)]
    while growing:
        grown: dict[object, Held] = {}
        for held in growing:
            hard, is_short = sum(map(VALUES.__getitem__, held.ranks)), len(held.ranks) < 3
            values = sorted(map(VALUES.__getitem__, held.ranks))
            for rank in reversed(ours.RANKS):
                ranks, copies = (*held.ranks, rank), held.ranks.count(rank)
                aces = (ranks[0] == "A", rank == "A") if hard + VALUES[rank] <= TARGET else ()
                kind = (aces, *sorted([*values, VALUES[rank]]))
                if copies < len(suits) and (key := ranks if is_short else kind) not in grown:
                    total = CLASSIC.total(hard + VALUES[rank], "A" in ranks)
                    grown[key] = Held((*held.cards, (rank, suits[copies])), ranks, total)
        found += grown.values()
        growing = [held for held in grown.values() if held.total < hits_below]
    return found


@cache
def dealer_hands() -> list[Held]:
    """Those on which the dealer stops: every first two cards, and each kind of longer hand."""
    kinds: dict[object, Held] = {}
    for held in hands(CLASSIC.dealer_stands_on, SUITS[::-1]):
        _, ranks, total = held
        if total >= CLASSIC.dealer_stands_on:
            kind = ranks if len(ranks) == 2 else (len(ranks), total, ranks[-1], "A" in ranks)
            kinds.setdefault(kind, held)
    return [*kinds.values()]


@cache
def rounds() -> list[tuple[Held, Held, Result]]:
    """The player's last hand and the dealer's, for each pair of totals, and our result."""
    players, dealers = _one_of_each(hands(TARGET), 5), _one_of_each(dealer_hands(), 4)
    found = [
        (player, dealer, result)
        for player, our_player in players
        for dealer, our_dealer in dealers
        if not {*player.cards} & {*dealer.cards}
        if (result := View(our_player, our_dealer, stood=True).result)
    ]
    return sorted(found, key=lambda it: (len(it[0].cards + it[1].cards), it[0].total >= TARGET))


def _one_of_each(all_hands: list[Held], most_cards: int) -> list[tuple[Held, Hand]]:
    """Of each total and size, with an ace and without."""
    kinds: dict[object, Held] = {}
    for held in all_hands:
        if 2 <= len(held.cards) <= most_cards and held.total <= TARGET + 2:
            kinds.setdefault((held.total, len(held.cards), "A" in held.ranks), held)
    return [(held, Hand(tuple(DECK[card] for card in held.cards))) for held in kinds.values()]
