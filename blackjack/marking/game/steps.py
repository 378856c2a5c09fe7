"""The six steps, and the cases of each."""

from functools import cache
from typing import NamedTuple

from blackjack.errors import RulesError
from blackjack.game.rules import CLASSIC, TARGET, THIRTEEN, Rules
from blackjack.marking.game import card_cases, hand_cases, tables
from blackjack.marking.game.cases import Case
from blackjack.marking.game.round_cases import Swap, WhatIsShown, WholeRound
from blackjack.marking.game.tables import SUITS, Held, face_of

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
    deck = list(tables.faces(rules))
    everything = [
        card_cases.CardsKeepTheirFaces(),
        *map(card_cases.CardValue, deck[4:] + deck[:4]),  # the aces come last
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
    # The ranks in the order of the deal, and then the changes to try, as places and new ranks.
    deals = [
        ((2, 3, 9, 7, 4, 5), [(3, 8), (3, 13), (3, 1), (0, 6), (1, 8), (2, 6), (4, 6), (5, 8)]),
        ((10, 6, 1, 5), [(0, 9), (2, 8), (3, 13)]),  # the hole card may make a Blackjack
        ((9, 7, 13, 5), [(1, 6), (2, 4), (3, 1), (3, 8), (3, 12)]),  # or, under Thirteen, a bust
    ]
    found: list[Case] = []
    for ranks, changes in deals:
        top = [face_of(rules, rank, SUITS[0]) for rank in ranks]
        player, dealer = Held.of(rules, top[:2] + top[4:]), Held.of(rules, top[2:4])
        swaps = [Swap(place, face_of(rules, rank, SUITS[0])) for place, rank in changes]
        swaps.append(Swap(WhatIsShown.HOLE, top[WhatIsShown.HOLE]._replace(suit=SUITS[2])))
        found += [WhatIsShown(player, dealer, swap) for swap in swaps]
    return found
