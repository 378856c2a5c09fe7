"""Which hand a drill asks next, and with which cards."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, permutations
from math import sqrt
from random import Random
from typing import NamedTuple

from blackjack.analysis.chart import Cell
from blackjack.analysis.grades import NEAR_TIE
from blackjack.analysis.syllabus import Topic
from blackjack.app.record.mastery import MASTERED
from blackjack.app.record.progress import Progress
from blackjack.game.cards import ALL_CARDS, Card
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.view import Move, View

QUESTIONS = 20  # in a drill
_SIZES = (2, 2, 2, 2, 2, 2, 3, 3, 3, 4)  # of a hand, in cards


@dataclass(frozen=True)
class Tuning:
    """The scheduler's parameters. A need multiplies a hand's weight."""

    retry_gap: tuple[int, int] = (3, 7)  # questions from a miss to its retry, at least and at most
    most_times: int = 3  # in one drill, so that a few stubborn hands do not fill it
    focus_at: tuple[int, ...] = (0, 5)  # the questions that ask the hand to be practised
    focus_weight: float = 30.0  # for the other hands with its total
    next_rule_weight: float = 2.0  # for the hands of the rule that the course names next
    need_missed: float = 2.0  # it was missed last time
    need_new: float = 0.5  # it is new, and so is every hand like it
    need_put_right: float = 0.06  # it was right last time, but missed before
    need_right: float = 0.02  # it was never missed


class Attempt(NamedTuple):
    """One answer in a drill."""

    key: str  # of the topic
    values: tuple[int, ...]  # of the player's cards, sorted
    is_miss: bool


Kind = tuple[bool, int, Move]  # a total, soft or hard, and the right move


def _kind(topic: Topic) -> Kind:
    return topic.cell.soft, topic.cell.total, topic.move


@dataclass(frozen=True)
class Scheduler:
    """Picks a drill's next question. It leaves room to test every rule that is not yet known."""

    progress: Progress
    today: str
    rng: Random
    with_exceptions: bool = False
    focus: Topic | None = None  # a hand to practise, in place of the course
    tuning: Tuning = Tuning()

    def next_topic(self, answers: Sequence[Attempt]) -> Topic:
        """The topic to ask next, given this drill's answers so far."""
        if self.focus and len(answers) in self.tuning.focus_at:
            return self.focus
        left, asked = QUESTIONS - len(answers), {answer.key for answer in answers}
        tests = [] if self.focus else self._tests_of_rules(answers)
        if len(tests) < left and (retry := self._retry(answers)):
            return retry
        owed = [*tests, *([each] for each in self._must_ask if each.key not in asked)][:left]
        pool = self.rng.choice(owed) if self.rng.randrange(left) < len(owed) else self._pool
        pools = (pool, self.progress.syllabus.basics) if pool is self._pool else (pool,)
        unasked = ([topic for topic in each if topic.key not in asked] for each in pools)
        topics = next(filter(None, unasked), pool)
        return self.rng.choices(topics, [self.weight(topic) for topic in topics])[0]

    def _tests_of_rules(self, answers: Sequence[Attempt]) -> list[Sequence[Topic]]:
        """For each right answer that a clause lacks, the hands that could give it.

        A clause that has been missed in this drill gives up its places to the retries.
        """
        syllabus, tests = self.progress.syllabus, list[Sequence[Topic]]()
        missed = [syllabus.clause_for(syllabus.by_key[it.key]) for it in answers if it.is_miss]
        for clause in syllabus.clauses:
            skill = self.progress.clause_skill(clause)
            if skill.is_due(self.today) and clause not in missed:
                # A hand that was never corrected shows the rule, where another may be remembered.
                fresh = [each for each in clause.topics if not self.progress.skill(each).misses]
                tests += [fresh or clause.topics] * max(1, MASTERED - skill.level)
        return tests

    def _retry(self, answers: Sequence[Attempt]) -> Topic | None:
        """A missed hand, after a gap that varies. Two retries never come together."""
        times = Counter(answer.key for answer in answers)
        if answers and times[answers[-1].key] > 1:
            return None
        last = {answer.key: number for number, answer in enumerate(answers)}
        ready = [
            key
            for key, number in last.items()
            if answers[number].is_miss
            and times[key] < self.tuning.most_times
            and len(answers) - number >= self.rng.randint(*self.tuning.retry_gap)
        ]
        return self.progress.syllabus.by_key[self.rng.choice(ready)] if ready else None

    @cached_property
    def _due(self) -> list[Topic]:
        return self.progress.due(self.today, self.with_exceptions)

    @property
    def _must_ask(self) -> list[Topic]:
        """The exceptions that are due, and the mistakes that the record lists."""
        if self.focus:
            return []
        due, listed = self._due, self.progress.weak_spots
        return sorted((t for t in due if t.values or t in listed), key=lambda t: not t.values)

    @cached_property
    def _pool(self) -> list[Topic]:
        syllabus, due = self.progress.syllabus, self._due
        # Each exception brings its ordinary cell, or "never the chart's move" would always win.
        cells = [syllabus.by_key[topic.cell.key] for topic in due if topic.values]
        near = filter(self._is_near_focus, syllabus.by_key.values())
        return list(
            dict.fromkeys((*due, *cells, *(t for t in near if not t.values and t.cost >= NEAR_TIE)))
        )

    def weight(self, topic: Topic) -> float:
        """How likely a hand is to be drawn: by what a wrong answer costs, and by need."""
        skill, tuning = self.progress.skill(topic), self.tuning
        # The root lets a rare or cheap hand come later, but come.
        stake = sqrt(max(topic.cost, NEAR_TIE) * max(topic.frequency, 1e-4))
        if skill.level:
            need = tuning.need_put_right if skill.misses else tuning.need_right
        else:
            need = tuning.need_missed if skill.misses else self._miss_rates[_kind(topic)]
        if self.with_exceptions and topic.cell in self._cells_of_exceptions:
            stake, need = 1.0, tuning.need_new  # these are all cheap, but they are the lesson
        if self._is_near_focus(topic):
            need *= tuning.focus_weight
        elif (rule := self.progress.next_rule) and rule.covers(topic.cell):
            need *= tuning.next_rule_weight
        return stake * need

    @cached_property
    def _cells_of_exceptions(self) -> set[Cell]:
        return {topic.cell for topic in self.progress.syllabus.exceptions}

    @cached_property
    def _miss_rates(self) -> dict[Kind, float]:
        """How likely a new hand is to be missed, going by the player's answers to ones like it."""
        tried: Counter[Kind] = Counter()
        missed: Counter[Kind] = Counter()
        for key, skill in self.progress.mastery.items():
            if topic := self.progress.syllabus.by_key.get(key):
                tried[_kind(topic)] += 1
                missed[_kind(topic)] += bool(skill.misses)
        new = self.tuning.need_new  # it counts as half an answer
        rates = {kind: (missed[kind] + new / 2) / (tried[kind] + 1 / 2) for kind in tried}
        return defaultdict(lambda: new, rates)

    def _is_near_focus(self, topic: Topic) -> bool:
        return self.focus is not None and topic.cell[:2] == self.focus.cell[:2]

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
        sizes = self.rng.sample(_SIZES, len(_SIZES))
        if topic.key not in self.progress.mastery:
            sizes.sort(key=lambda size: size == max(_SIZES))  # a first meeting is easy to add up
        for size in dict.fromkeys(sizes):
            hands = self.progress.syllabus.chart.hands_in(topic.cell, size)
            yield from self.rng.sample(hands, len(hands))

    def _deal(self, values: tuple[int, ...], up: int) -> View | None:
        """These values as cards, in an order in which a round could have dealt them."""
        rules = self.progress.syllabus.chart.rules
        pack = self.rng.sample(ALL_CARDS, len(ALL_CARDS))
        up_card, *cards = (_take(pack, value, rules) for value in (up, *values))
        self.rng.shuffle(cards)
        for order in permutations(cards):
            view = View(Hand(order, rules), Hand((up_card,), rules))
            if not any(view.before(number).is_over for number in range(len(cards) - 1)):
                return view
        return None


def _take(pack: list[Card], value: int, rules: Rules) -> Card:
    return pack.pop(next(place for place, card in enumerate(pack) if rules.value(card) == value))
