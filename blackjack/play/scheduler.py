"""Which hand a drill asks next, and with which cards."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, combinations_with_replacement, permutations
from math import sqrt
from random import Random
from typing import NamedTuple

from blackjack.analysis.chart import Chart
from blackjack.analysis.grades import NEAR_TIE
from blackjack.analysis.syllabus import Topic
from blackjack.game.cards import ALL_CARDS, Card
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.view import Move, View
from blackjack.record.progress import Progress

RETRY_AFTER = 4  # questions
MOST_TIMES = 3  # in one drill, so that a few stubborn hands do not fill it
_FOCUS = 30  # times as likely
_SIZES = (2, 2, 2, 2, 2, 2, 3, 3, 3, 4)  # of a hand, in cards


Kind = tuple[bool, int, Move]  # a row of the chart, and the right move


def _kind(topic: Topic) -> Kind:
    return topic.cell.soft, topic.cell.total, topic.move


class Attempt(NamedTuple):
    key: str  # of the topic
    values: tuple[int, ...]  # of the player's cards, sorted
    is_miss: bool


class Scheduler:
    """Picks by what a wrong answer costs and by what this player has missed."""

    def __init__(self, progress: Progress, today: str, dice: Random, with_exceptions: bool) -> None:
        self._with_exceptions = with_exceptions
        self._progress, self._today, self._dice = progress, today, dice
        self._syllabus = progress.syllabus

    def next_topic(self, answers: Sequence[Attempt], focus: Topic | None = None) -> Topic:
        """`answers` are this drill's so far. A focus is asked first, and so are its neighbours."""
        if focus and len(answers) in (0, RETRY_AFTER + 1):
            return focus
        last = {answer.key: number for number, answer in enumerate(answers)}
        times = Counter(answer.key for answer in answers)
        for number in sorted(last.values()):
            key, _, is_miss = answers[number]
            if is_miss and len(answers) - number >= RETRY_AFTER and times[key] < MOST_TIMES:
                return self._syllabus.by_key[key]
        pools = (self._pool(focus), self._syllabus.basics)  # with nothing due, revise
        topics = next(filter(None, ([t for t in pool if t.key not in last] for pool in pools)))
        return self._dice.choices(topics, [self._weight(topic, focus) for topic in topics])[0]

    def _pool(self, focus: Topic | None) -> list[Topic]:
        due = self._progress.due(self._today, self._with_exceptions)
        # Each exception brings its ordinary cell, or "never the chart's move" would always win.
        cells = [self._syllabus.by_key[topic.cell.key] for topic in due if topic.values]
        near = [each for each in self._syllabus.basics if focus and self._is_near(each, focus)]
        return list(dict.fromkeys((*due, *cells, *near)))

    def _weight(self, topic: Topic, focus: Topic | None) -> float:
        skill = self._progress.skill(topic)
        # The root lets a rare or cheap hand come later, but come.
        stake = sqrt(max(topic.cost, NEAR_TIE) * max(topic.frequency, 1e-4))
        if skill.level:
            need = 0.06 if skill.misses else 0.02
        else:
            need = 2.0 if skill.misses else self._doubts[_kind(topic)]
        if self._with_exceptions:
            stake, need = 1.0, max(need, 0.5)  # the exceptions are all cheap
        return stake * need * (_FOCUS if focus and self._is_near(topic, focus) else 1)

    @cached_property
    def _doubts(self) -> dict[Kind, float]:
        """How likely a new hand is to be missed, going by the player's answers to ones like it."""
        tried: Counter[Kind] = Counter()
        missed: Counter[Kind] = Counter()
        for key, skill in self._progress.mastery.items():
            if topic := self._syllabus.by_key.get(key):
                tried[_kind(topic)] += 1
                missed[_kind(topic)] += bool(skill.misses)
        doubts = {kind: (missed[kind] + 0.25) / (tried[kind] + 0.5) for kind in tried}
        return defaultdict(lambda: 0.5, doubts)

    def _is_near(self, topic: Topic, focus: Topic) -> bool:
        return topic.cell[:2] == focus.cell[:2]

    def question(self, topic: Topic, answers: Sequence[Attempt]) -> View:
        """Fresh cards for a topic: where it can, not even the values that it came with before."""
        used = {answer.values for answer in answers if answer.key == topic.key}
        unused = (values for values in self._hands(topic) if values not in used)
        views = (self._deal(values, topic.cell.up) for values in chain(unused, used))
        return next(filter(None, views))

    def _hands(self, topic: Topic) -> Iterator[tuple[int, ...]]:
        """The topic's hands as values, in a random order that favours the short ones."""
        if topic.values:
            yield topic.values
            return
        sizes = self._dice.sample(_SIZES, len(_SIZES))
        if not self._progress.skill(topic).answers:
            sizes.sort(key=lambda size: size == max(_SIZES))  # a first meeting is easy to add up
        for size in dict.fromkeys(sizes):
            hands = _hands_of(topic, size, self._syllabus.chart)
            yield from self._dice.sample(hands, len(hands))

    def _deal(self, values: tuple[int, ...], up: int) -> View | None:
        """These values as cards, in an order in which a round could have dealt them."""
        rules = self._syllabus.chart.rules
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
