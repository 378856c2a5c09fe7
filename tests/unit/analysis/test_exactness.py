import random
from functools import cache
from itertools import count, permutations

import pytest

from blackjack import (
    CASINO,
    CLASSIC,
    THIRTEEN,
    BlackjackError,
    Hand,
    Move,
    View,
    best_play,
    compare,
    evaluate,
    odds,
)
from blackjack.analysis.exactness import NotExactError
from blackjack.analysis.hand_table import HandTable
from blackjack.game.cards import ALL_CARDS
from blackjack.game.player import Player
from tests.unit.game.tables import cases

TABLE = HandTable(CLASSIC)
# What a move may not turn on, given the player's first and second cards and the up card.
LOOKS = {
    "a suit": lambda a, b, up: a.suit == "H",
    "one suit": lambda a, b, up: a.suit == b.suit,
    "all spades": lambda a, b, up: a.suit == b.suit == up.suit == "S",
    "the dealer's suit": lambda a, b, up: up.suit in (a.suit, b.suit),
    "a king": lambda a, b, up: 13 in (a.rank, b.rank),
    "the dealer's queen": lambda a, b, up: up.rank == 12,
    "a pair of ranks": lambda a, b, up: a.rank == b.rank >= 10,
    "the jack of clubs": lambda a, b, up: "JC" in (str(a), str(b)),
    "the order": lambda a, b, up: a.rank < b.rank,
}


def playing(hits):
    return lambda view: Move.HIT if hits(view) else Move.STAND


def low(view):
    return view.player.total < 15


@pytest.mark.parametrize("case", cases("students")["no_exact_score"], ids=lambda case: case["name"])
@pytest.mark.parametrize("score", [evaluate, compare])
def test_a_refusal_shows_two_hands_and_names_simulate(score, case):
    exec(case["code"], names := {})
    hand = r"(\w+[CDHS] )+against \w+[CDHS]"
    with pytest.raises(BlackjackError, match=f"It .* {hand}, but .* {hand}.* Use simulate"):
        score(names["strategy"])


@pytest.mark.parametrize("rules", [CLASSIC, CASINO, THIRTEEN], ids=str)
def test_values_alone_are_exact(rules):
    def by_values(view):
        return len(view.player) < 4 and min(map(rules.value, view.player.cards)) < 4

    assert sum(evaluate(playing(cache(by_values)), rules)) == pytest.approx(1)


def test_an_order_that_the_strategy_never_meets_is_not_dealt():
    def hits(view):
        assert all(low(view.before(n)) for n in range(len(view.player) - 2))
        return low(view)

    assert evaluate(playing(hits)).net == pytest.approx(cases("students")["their_net"])


def test_chance_and_memory_are_refused():
    chance, turns, start, seen = random.Random(1), count(), count(), []

    def remembers_the_last_question(view):
        seen.append(len(view.player))
        return low(view) and seen[-2:] != [2, 3]

    for hits in (
        lambda view: chance.random() < 0.5,
        lambda view: chance.random() < 0.001 or low(view),
        lambda view: next(turns) % 2,
        lambda view: next(start) > 100 and low(view),
        remembers_the_last_question,
    ):
        with pytest.raises(NotExactError):
            TABLE.score(playing(hits))


@cache
def deals():
    """Every real deal that leaves a choice, by total and up card, with the cost of a wrong move."""
    found = {}
    for a, b in permutations(ALL_CARDS, 2):
        hand = Hand((a, b))
        for up in ALL_CARDS if Player(hand).can_hit else ():
            if up is not a and up is not b:
                found.setdefault((hand.total, CLASSIC.value(up)), []).append((hand, up))
    return found


def lapse(seed):
    """Best play but for some deals, and that strategy's true points a round."""
    chance = random.Random(seed)
    looks = LOOKS[chance.choice([*LOOKS])]
    cells = chance.sample([*deals()], chance.choice([1, 2, 5, 15]))

    def strategy(view):
        cards = *view.player.cards, *view.dealer.cards
        lapses = len(cards) == 3 and (view.player.total, view.up) in cells and looks(*cards)
        return best_play(view).other if lapses else best_play(view)

    costs, lost = {}, 0
    for cell in cells:
        for hand, up in deals()[cell]:
            if looks(*hand.cards, up):
                if (key := (hand.values, cell)) not in costs:
                    known = odds(View(hand, Hand((up,))))
                    costs[key] = known.cost(known.best.other)
                lost += costs[key] / (52 * 51 * 50)
    list(TABLE.solve())
    return strategy, TABLE.best_net - lost


@pytest.mark.parametrize("seed", range(25))
def test_a_rare_lapse_is_refused_or_hardly_counts(seed):
    strategy, true = lapse(seed)
    try:
        assert TABLE.score(strategy).net == pytest.approx(true, abs=0.0002)
    except NotExactError as error:
        assert "hits" in error.reason and "stands on" in error.reason
