"""Which hand a drill asks next."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from blackjack.analysis.syllabus import RuleMove, Topic
from blackjack.app.record.mastery import QUESTIONS
from blackjack.app.training.drill_notes import Attempt
from blackjack.app.training.progress import Progress

GAP = (2, 5)  # the fewest and the most questions that must pass before a hand is asked again
MOST_TIMES = 3  # that a drill asks one hand, so that a few stubborn hands do not fill it

# When no question is urgent, one is drawn from the rules' review topics with these weights.
WEIGHT_PER_MISS = 10  # added to a base of 1, for each hand of the same rule move that was missed
WEIGHT_IF_ANSWERED = 0.02  # a factor, for a hand whose last answer was right


class Scheduler:
    """Picks the next question of a drill, given the drill's answers so far."""

    def __init__(
        self, progress: Progress, answers: Sequence[Attempt], today: str, rng: Random
    ) -> None:
        self._progress = progress
        self._syllabus = progress.syllabus
        self._answers = answers
        self._today = today
        self._rng = rng
        self._times_asked = Counter(answer.key for answer in answers)
        self._missed = {answer.key for answer in answers if answer.is_miss}

    def next_in_course(self) -> Topic:
        """One of the most urgent questions that still fit in the drill, or else a spare one."""
        questions_left = QUESTIONS - len(self._answers)
        urgent = [*self._reviews(), *self._retries(), *self._tests()][:questions_left]
        gap = self._rng.randint(*GAP)
        recent = {answer.key for answer in self._answers[-gap:]}
        ready = [topic for topic in urgent if topic.key not in recent]
        return self._rng.choice(ready) if ready else self._spare_question()

    def next_in_practice(self, focus: Topic) -> Topic:
        """In every five questions: the hand itself, three of its total and one of a nearby total.

        The nearby total keeps the answer from being always the same.
        """
        place = len(self._answers) % 5
        if place == 0:
            return focus
        wanted_distance = 1 if place == 3 else 0
        recent = {focus.key, *(answer.key for answer in self._answers[-2:])}
        times_right = Counter(answer.key for answer in self._answers if not answer.is_miss)

        def order(topic: Topic) -> tuple[int, int, float]:
            distance = abs(topic.cell.total - focus.cell.total)
            return abs(distance - wanted_distance), times_right[topic.key], self._rng.random()

        candidates = [
            topic
            for key, topic in self._syllabus.by_key.items()
            if topic.cell.soft == focus.cell.soft and key not in recent and not topic.is_near_tie
        ]
        return min(candidates, key=order)

    def _reviews(self) -> list[Topic]:
        """One hand for each rule move that a right answer would refresh or tick."""
        reviews = []
        for rule_move in self._progress.ready_for_review(self._today):
            unasked = [it for it in rule_move.review_topics if it.key not in self._times_asked]
            if unasked:
                reviews.append(self._rng.choice(unasked))
        return reviews

    def _retries(self) -> list[Topic]:
        """The hands that were missed in this drill and have not been put right."""
        last_answers = {answer.key: answer for answer in self._answers}
        return [
            self._syllabus.by_key[key]
            for key, answer in last_answers.items()
            if answer.is_miss and self._times_asked[key] < MOST_TIMES
        ]

    def _tests(self) -> list[Topic]:
        """Each hand as often as it still needs a right answer, a rule at a time.

        Repeating a correction proves little, so a rule that was missed in this drill is not tested
        further until the next. Its retries and the spare questions teach it instead.
        """
        chart = self._syllabus.chart
        by_key = self._syllabus.by_key
        missed_rules = {chart.rule_for(by_key[key].cell) for key in self._missed}
        tests = []
        for rule in self._progress.rules_by_last_miss:
            if rule not in missed_rules:
                tests += self._progress.answers_needed(rule)
        return tests

    def _spare_question(self) -> Topic:
        """A hand that this drill has not asked, most likely one like those missed before."""
        topics = []
        weights = []
        for rule_move in self._syllabus.rule_moves:
            weight = 1 + WEIGHT_PER_MISS * self._hands_missed(rule_move)
            for topic in rule_move.review_topics:
                if topic.key not in self._times_asked:
                    was_right = self._progress.skill(topic).level > 0
                    topics.append(topic)
                    weights.append(weight * WEIGHT_IF_ANSWERED if was_right else weight)
        return self._rng.choices(topics, weights)[0]

    def _hands_missed(self, rule_move: RuleMove) -> int:
        return sum(self._progress.skill(topic).misses > 0 for topic in rule_move.review_topics)
