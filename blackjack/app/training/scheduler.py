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
from blackjack.app.training.progress import Progress
from blackjack.game.cards import ALL_CARDS, Card
from blackjack.game.hand import Hand
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.game.view import View

QUESTIONS = 20  # in a drill
_SIZES = (2, 2, 2, 2, 2, 2, 3, 3, 3, 4)  # of a hand, in cards


@dataclass(frozen=True)
class Tuning:
    """The scheduler's parameters. A need multiplies a hand's weight."""

    retry_gap: tuple[int, int] = (3, 7)  # questions from a miss to its retry, at least and at most
    most_times: int = 3  # in one drill, so that a few stubborn hands do not fill it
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
    """Picks a drill's next question."""

    progress: Progress
    today: str
    rng: Random
    with_exceptions: bool = False
    tuning: Tuning = Tuning()

    def next_topic(self, answers: Sequence[Attempt]) -> Topic:
        """The topic to ask next in a drill of the course, given its answers so far."""
        tests = self._tests_of_rules(answers)
        if retry := self._retry(answers, most_times=2 if tests else self.tuning.most_times):
            return retry
        asked = {answer.key for answer in answers}
        pools = [self.rng.choice(tests)] if tests else self._other_pools(answers)
        unasked = ([topic for topic in pool if topic.key not in asked] for pool in pools)
        topics = next(filter(None, unasked), pools[0])
        return self.rng.choices(topics, [self.weight(topic) for topic in topics])[0]

    def _other_pools(self, answers: Sequence[Attempt]) -> Sequence[Sequence[Topic]]:
        """Where to look once the rules are tested. What must be asked comes at a random place."""
        left, asked = QUESTIONS - len(answers), {answer.key for answer in answers}
        owed = [each for each in self._must_ask if each.key not in asked][:left]
        if self.rng.randrange(left) < len(owed):
            return [[self.rng.choice(owed)]]
        return [self._pool, self.progress.syllabus.basics]

    def _tests_of_rules(self, answers: Sequence[Attempt]) -> list[Sequence[Topic]]:
        """For each right answer that a rule move lacks, the hands that could give it.

        A rule that has been missed in this drill gives up its places to the retries.
        """
        syllabus, tests = self.progress.syllabus, list[Sequence[Topic]]()
        missed = [syllabus.by_key[it.key].cell for it in answers if it.is_miss]
        for rule_move in syllabus.rule_moves:
            skill = self.progress.rule_move_skill(rule_move)
            if skill.is_due(self.today) and not any(map(rule_move.rule.covers, missed)):
                # A hand that was never corrected shows the rule, where another may be remembered.
                fresh = [each for each in rule_move.topics if not self.progress.skill(each).misses]
                tests += [fresh or rule_move.topics] * max(1, MASTERED - skill.level)
        return tests

    def _retry(self, answers: Sequence[Attempt], most_times: int) -> Topic | None:
        """A missed hand, after a gap that varies, or sooner if the drill would end first."""
        times = Counter(answer.key for answer in answers)
        last = {answer.key: number for number, answer in enumerate(answers)}
        missed = [key for key in last if answers[last[key]].is_miss and times[key] < most_times]
        not_yet_back = [key for key in missed if times[key] == 1]
        if len(not_yet_back) >= QUESTIONS - len(answers):
            ready = [key for key in not_yet_back if key != answers[-1].key]
        elif answers and times[answers[-1].key] > 1:
            ready = []  # two retries in a row would be easy to guess
        else:
            gap = self.rng.randint(*self.tuning.retry_gap)
            ready = [key for key in missed if len(answers) - last[key] >= gap]
        return self.progress.syllabus.by_key[self.rng.choice(ready)] if ready else None

    def next_to_practise(self, focus: Topic, answers: Sequence[Attempt]) -> Topic:
        """In every five questions: the hand, three more of its total, and one of a total beside it.

        The last keeps the answer from being always the same.
        """
        place = len(answers) % 5
        if place == 0:
            return focus
        known = Counter[str]()
        for answer in answers:
            known[answer.key] += -1 if answer.is_miss else 1
        just_asked = {focus.key, *(answer.key for answer in answers[-2:])}

        def order(topic: Topic) -> tuple[int, int, float]:
            distance = abs(topic.cell.total - focus.cell.total)
            return abs(distance - (place == 3)), known[topic.key], self.rng.random()

        topics = [
            topic
            for key, topic in self.progress.syllabus.by_key.items()
            if topic.cell.soft == focus.cell.soft and key not in just_asked
            if not topic.values and topic.cost >= NEAR_TIE
        ]
        return min(topics, key=order)

    @cached_property
    def _due(self) -> list[Topic]:
        return self.progress.due(self.today, self.with_exceptions)

    @property
    def _must_ask(self) -> list[Topic]:
        """The exceptions that are due, and the mistakes that the record lists."""
        due, listed = self._due, self.progress.weak_spots
        return sorted((t for t in due if t.values or t in listed), key=lambda t: not t.values)

    @cached_property
    def _pool(self) -> list[Topic]:
        syllabus, due = self.progress.syllabus, self._due
        # Each exception brings its ordinary cell, or "never the chart's move" would always win.
        cells = [syllabus.by_key[topic.cell.key] for topic in due if topic.values]
        return list(dict.fromkeys((*due, *cells)))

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
        if (rule := self.progress.next_rule) and rule.covers(topic.cell):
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
