"""The six steps, and the cases of each."""

from functools import cache
from typing import NamedTuple

from blackjack.errors import RulesError
from blackjack.game.rules import CLASSIC, TARGET, THIRTEEN, Rules
from blackjack.marking.game import card_cases, hand_cases, tables
from blackjack.marking.game.cases import Case
from blackjack.marking.game.round_cases import Swap, WhatIsShown, WholeRound
from blackjack.marking.game.tables import Held, face_of

# Each step, and the class or function that the student writes for it.
STEPS = {
    "card": "Card",
    "deck": "Deck",
    "hand": "Hand",
    "dealer": "Dealer",
    "winner": "winner",
    "game": "play",
}


class GameCases(NamedTuple):
    rules: Rules
    by_step: dict[str, list[Case]]  # the smallest case of each step comes first


@cache
def cases_for(rules: Rules) -> GameCases:
    if rules not in (CLASSIC, THIRTEEN):
        raise RulesError(f"A game can be checked under classic or thirteen, not {rules}.")
    everything = [
        card_cases.CardsKeepTheirFaces(),
        *map(card_cases.CardValue, tables.faces_with_aces_last(rules)),
        card_cases.NewDecks(),
        card_cases.Dealing(),
        card_cases.Shuffling(),
        hand_cases.NewHand(),
        hand_cases.SeparateHands(),
        *map(hand_cases.HandTotal, tables.player_hands(rules)),
        hand_cases.NewDealer(),
        hand_cases.SeparateDealers(),
        hand_cases.DealerCanPlay(),
        *map(hand_cases.DealerTurn, tables.dealer_hands(rules)),
        *(
            hand_cases.WhoWins(it)
            for it in tables.finished_rounds(rules)
            if _is_for_winner(rules, it)
        ),
        *map(WholeRound, tables.rounds_to_play(rules)),
        *_what_is_shown(rules),
    ]
    by_step = {step: [case for case in everything if case.step == step] for step in STEPS}
    return GameCases(rules, by_step)


def _is_for_winner(rules: Rules, round_: tables.FinishedRound) -> bool:
    """Under Thirteen, a Blackjack beats a 21 that would otherwise tie, and `play` may settle it."""
    is_blackjack = len(round_.player.cards) == 2 and round_.player.total == TARGET
    return rules.any_21_wins or not is_blackjack


def _what_is_shown(rules: Rules) -> list[Case]:
    """Three deals, each compared with the same deal after one card has been exchanged."""
    first, second, up, hole, hit, second_hit = range(6)  # the places in the deck
    # For each deal, its ranks by place, and the other ranks to try in some of those places.
    deals = {
        (2, 3, 9, 7, 4, 5): {
            hole: [8, 13, 1],
            first: [6],
            second: [8],
            up: [6],
            hit: [6],
            second_hit: [8],
        },
        # In these two, the other hole card may make a Blackjack or, under Thirteen, a bust.
        (10, 6, 1, 5): {first: [9], up: [8], hole: [13]},
        (9, 7, 13, 5): {second: [6], up: [4], hole: [1, 8, 12]},
    }
    found: list[Case] = []
    for ranks, changes in deals.items():
        top = [face_of(rules, rank, "Clubs") for rank in ranks]
        player, dealer = Held.of(rules, top[:2] + top[4:]), Held.of(rules, top[2:4])
        swaps = []
        for place, other_ranks in changes.items():
            swaps += [Swap(place, face_of(rules, rank, "Clubs")) for rank in other_ranks]
        swaps.append(Swap(hole, top[hole]._replace(suit="Hearts")))
        found += [WhatIsShown(player, dealer, swap) for swap in swaps]
    return found
