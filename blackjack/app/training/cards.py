"""Dealing the cards for a drill's question."""

from collections.abc import Collection, Iterator
from itertools import permutations
from random import Random

from blackjack.analysis.chart import Chart
from blackjack.analysis.syllabus import Topic
from blackjack.game.cards import ALL_CARDS, Card
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.view import View

Values = tuple[int, ...]  # of the player's cards, lowest first

_HAND_SIZES = (2, 2, 2, 2, 2, 2, 3, 3, 3, 4)  # most hands have two cards, as in real play


def deal_question(topic: Topic, chart: Chart, rng: Random, seen: Collection[Values] = ()) -> View:
    """Random cards for a topic. If possible, their values are not among those already `seen`."""
    for values in _hands(topic, chart, rng, seen):
        view = _deal(values, topic.cell.up, chart.rules, rng)
        if view:
            return view
    return chart.example(topic.cell)


def _hands(topic: Topic, chart: Chart, rng: Random, seen: Collection[Values]) -> Iterator[Values]:
    """The hands that test a topic, in a random order, with the seen ones last.

    The chart's move must be right for them, and the other move must be a mistake. A topic that is
    itself a near tie comes up only in practice, and then the second condition does not apply.
    """
    shuffled_sizes = rng.sample(_HAND_SIZES, len(_HAND_SIZES))
    for size in dict.fromkeys(shuffled_sizes):  # each size once, in order of first appearance
        hands = chart.hands_in(topic.cell, size)
        rng.shuffle(hands)
        for values in hands:
            is_too_close = (values, topic.cell.up) in chart.near_ties and not topic.is_near_tie
            if not is_too_close and values not in seen:
                yield values
    yield from seen


def _deal(values: Values, up: int, rules: Rules, rng: Random) -> View | None:
    """These values as cards, in an order in which a round could have dealt them, if any."""
    pack = rng.sample(ALL_CARDS, len(ALL_CARDS))
    dealer = Hand((_take(pack, up, rules),), rules)
    cards = [_take(pack, value, rules) for value in values]
    rng.shuffle(cards)
    for order in permutations(cards):
        view = View(Hand(order, rules), dealer)
        if not any(view.before(number).is_over for number in range(len(cards) - 1)):
            return view
    return None


def _take(pack: list[Card], value: int, rules: Rules) -> Card:
    card = next(card for card in pack if rules.value(card) == value)
    pack.remove(card)
    return card
