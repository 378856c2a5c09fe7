"""Which hand a drill asks next, and with which cards."""

from collections.abc import Sequence
from itertools import combinations_with_replacement, permutations
from math import sqrt
from random import Random
from typing import NamedTuple

from blackjack.analysis.chart import Chart
from blackjack.analysis.syllabus import Topic
from blackjack.game.cards import ALL_CARDS, Card
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.view import View
from blackjack.record.progress import Progress

RETRY_AFTER = 4  # questions
_SIZES = {2: 6, 3: 3, 4: 1}  # how often a hand has this many cards


class Answer(NamedTuple):
    key: str  # of the topic
    values: tuple[int, ...]  # of the player's cards, sorted
    is_miss: bool


class Scheduler:
    """Picks by what a wrong answer costs and by what this player has missed."""

    def __init__(self, progress: Progress, today: str, dice: Random) -> None:
        self._progress, self._today, self._dice = progress, today, dice
        self._syllabus = progress.syllabus

    def next_topic(self, answers: Sequence[Answer], focus: Topic | None = None) -> Topic:
        """`answers` are this drill's so far. A focus is asked first, and so are its neighbours."""
        if focus and len(answers) in (0, 2 * RETRY_AFTER):
            return focus
        last = {answer.key: number for number, answer in enumerate(answers)}
        for number in sorted(last.values()):
            if answers[number].is_miss and len(answers) - number >= RETRY_AFTER:
                return self._syllabus.by_key[answers[number].key]
        pools = (self._pool(focus), self._syllabus.basics)  # with nothing due, revise
        topics = next(filter(None, ([t for t in pool if t.key not in last] for pool in pools)))
        return self._dice.choices(topics, [self._weight(topic, focus) for topic in topics])[0]

    def _pool(self, focus: Topic | None) -> list[Topic]:
        due = self._progress.due(self._today)
        # Each exception brings its ordinary cell, or "never the chart's move" would always win.
        cells = [self._syllabus.by_key[topic.cell.key] for topic in due if topic.values]
        near = [each for each in self._syllabus.basics if focus and self._is_near(each, focus)]
        return list(dict.fromkeys((*due, *cells, *near)))

    def _weight(self, topic: Topic, focus: Topic | None) -> float:
        skill = self._progress.skill(topic)
        # Roots, so that a rare or cheap hand comes later but does come.
        stake = sqrt(max(topic.cost, 0.01) * max(topic.frequency, 1e-4))
        if skill.level == 0:
            need = 8.0 if skill.misses else 2.0 if self._syllabus.traps_a_beginner(topic) else 1.0
        else:
            need = 0.3 if skill.misses else 0.1
        if self._progress.knows_the_chart:
            stake, need = 1.0, max(need, 1.0)  # the exceptions are all cheap
        return stake * need * (30 if focus and self._is_near(topic, focus) else 1)

    def _is_near(self, topic: Topic, focus: Topic) -> bool:
        return topic.cell[:2] == focus.cell[:2]

    def question(self, topic: Topic, answers: Sequence[Answer]) -> View:
        """Fresh cards for a topic: where it can, not even the values that it came with before."""
        chart, dice = self._syllabus.chart, self._dice
        used = {answer.values for answer in answers if answer.key == topic.key}
        hands = [topic.values] if topic.values else []
        for size in sorted(_SIZES, key=lambda size: -(dice.random() ** (1 / _SIZES[size]))):
            if not set(hands) - used and not topic.values:
                hands += _hands_of(topic, size, chart)
        dice.shuffle(hands)
        for values in sorted(hands, key=lambda values: values in used):
            if view := self._deal(values, topic.cell.up, chart.rules):
                return view
        raise LookupError(topic.key)

    def _deal(self, values: tuple[int, ...], up: int, rules: Rules) -> View | None:
        """These values as cards, in an order in which a round could have dealt them."""
        pack = self._dice.sample(ALL_CARDS, len(ALL_CARDS))
        up_card, *cards = (_take(pack, value, rules) for value in (up, *values))
        self._dice.shuffle(cards)
        for order in permutations(cards):
            view = View(Hand(order, rules), Hand((up_card,), rules))
            if not any(view.before(number).is_over for number in range(len(cards) - 1)):
                return view
        return None


def _hands_of(topic: Topic, size: int, chart: Chart) -> list[tuple[int, ...]]:
    """The values of every hand of this size in the cell for which the chart's move is right."""
    soft, total, up = topic.cell
    hard = total - 10 * soft
    return [
        values
        for values in combinations_with_replacement(chart.rules.values, size)
        if sum(values) == hard
        and chart.rules.total(hard, 1 in values) == total
        and values.count(up) < 4
        and not chart.is_special(values, up)
    ]


def _take(pack: list[Card], value: int, rules: Rules) -> Card:
    return pack.pop(next(place for place, card in enumerate(pack) if rules.value(card) == value))
