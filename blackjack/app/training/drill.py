"""The drill: twenty choices with no dealer's play. It counts towards mastery and nothing else."""

from random import Random

from blackjack.analysis.advice import Verdict
from blackjack.analysis.grades import Grade
from blackjack.app.actions import Dialog, Press
from blackjack.app.modes.mode import Mode
from blackjack.app.record.mastery import DrillScore, Right
from blackjack.app.services import Services
from blackjack.app.table.screen import Coaching, DrillSummary, Prompt, TableState
from blackjack.app.training import course, lessons
from blackjack.app.training.drill_notes import DrillNotes, DrillState
from blackjack.app.training.grading import learn, miss
from blackjack.app.training.scheduler import QUESTIONS, Attempt, Scheduler
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.language import joined, tr
from blackjack.text.round_words import sentence, situation


class Drill(Mode):
    """Twenty questions from the scheduler."""

    name = "drill"

    def __init__(self, services: Services, state: DrillState) -> None:
        self.services = services
        self._notes = DrillNotes(services)
        self._state = state
        self._verdict: Verdict | None = None  # on the last answer
        if state.is_waiting:
            missed = services.coach.syllabus(self.rules).by_key[state.key].move.other
            self._verdict = services.coach.judge(state.view, missed)

    @classmethod
    def start(cls, services: Services, rules: Rules, focus: str) -> "Drill":
        """Continue the drill that was paused, or else start a new one."""
        notes = DrillNotes(services)
        notes.put_aside()
        state = notes.waiting(rules, focus)
        if state is None:
            with_exceptions = services.progress(rules).is_finished
            state = _ask(services, rules, focus, with_exceptions, answers=())
        notes.keep(state)
        return cls(services, state)

    @property
    def rules(self) -> Rules:
        return self._state.view.rules

    @property
    def is_live(self) -> bool:
        return not self.is_finished

    @property
    def is_finished(self) -> bool:
        return self._state.is_finished

    @property
    def back_label(self) -> str:
        return "" if self.is_finished else tr("Back to training")

    def table(self) -> TableState:
        state = self._state
        if self.is_finished:
            summary = self._summary()
            narration = joined(sentence(summary.headline), summary.progress, summary.next_step.text)
            return TableState(self.rules, None, narration, summary=summary)
        narration = situation(state.view)
        if state.is_waiting:
            narration = joined(self.coaching().lesson, tr("Press Next to go on."))
        question = (
            tr("Look closely: hit or stand?") if state.with_exceptions else tr("Hit or stand?")
        )
        return TableState(self.rules, state.view, narration, question)

    def coaching(self) -> Coaching:
        verdict = self._verdict
        if not (verdict and self._state.is_waiting):
            return Coaching(verdict)
        lesson = lessons.explain(verdict, self.services.coach.chart(self.rules))
        return Coaching(verdict, advice=verdict.advice, lesson=lesson, has_just_erred=True)

    def allowed(self) -> set[Press | Dialog]:
        if self.is_finished:
            return {Press.DEAL, Press.TRAIN, Press.LEAVE}
        if self._state.is_waiting:
            return {Press.NEXT, Press.LEAVE}
        return {Press.HIT, Press.STAND, Press.LEAVE}

    def tally(self) -> Prompt:
        if self.is_finished:
            return Prompt(tr("See all the rules"), tr("Your record"), Dialog.RECORD)
        number = len(self._state.answers)
        if not self._state.is_waiting:  # the hand on the table has not been answered yet
            number += 1
        count = tr("Hand {number} of {hands}", number=number, hands=QUESTIONS)
        return Prompt(tr("Pause training"), count, Press.LEAVE)

    def go_on(self) -> None:
        self._verdict = None
        self._go_on(self._state)

    def leave(self) -> None:
        self._notes.put_aside()

    def play(self, move: Move) -> None:
        state = self._state
        verdict = self._verdict = self.services.coach.judge(state.view, move)
        is_miss = verdict.grade in (Grade.MISTAKE, Grade.EXCEPTION)
        is_retry = any(each.is_miss and each.key == state.key for each in state.answers)
        saved, today = self.services.saved, self.services.today()
        at = saved.now()
        outcome = miss(verdict, at, saved.fresh_name()) if is_miss else Right(at, today)
        learn(self.services, state.key, verdict, outcome, is_retry)
        attempt = Attempt(state.key, state.view.player.values, is_miss)
        state = state._replace(answers=(*state.answers, attempt), is_waiting=is_miss)
        if is_miss:
            self._keep(state)
        else:
            self._go_on(state)

    def _go_on(self, state: DrillState) -> None:
        """To the next question, or to the summary."""
        if len(state.answers) < QUESTIONS:
            self._keep(
                _ask(self.services, self.rules, state.focus, state.with_exceptions, state.answers)
            )
        else:
            saved = self.services.saved
            if not state.focus:  # the practice of one hand is no test of the course
                saved.change(DrillScore(saved.now(), self.rules.name, state.score))
            self._keep(state._replace(is_waiting=False, finished_on=self.services.today()))

    def _keep(self, state: DrillState) -> None:
        self._state = state
        self._notes.keep(state)

    def _summary(self) -> DrillSummary:
        state, today = self._state, self.services.today()
        progress = self.services.progress(self.rules)
        step = Prompt(course.next_step(progress, today), tr("Train again"), Press.TRAIN)
        if self._notes.waiting(self.rules):
            step = step._replace(label=tr("Back to training"))
        elif not course.has_more(progress, today):
            step = Prompt(step.text, tr("Play a hand"), Press.DEAL)
        missed = dict.fromkeys(answer.key for answer in state.answers if answer.is_miss)
        scores = [] if state.focus else self.services.saved.record.drill_scores(self.rules.name)
        return DrillSummary(
            headline=tr("{right} of {hands} right", right=state.score, hands=QUESTIONS),
            progress=course.progress_text(progress),
            rules=course.rule_ticks(progress),
            missed=course.missed_text([progress.syllabus.by_key[it] for it in missed], self.rules),
            scores=course.scores_text(scores),
            next_step=step,
            finished_course=progress.is_finished and not state.with_exceptions,
        )


def _ask(
    services: Services,
    rules: Rules,
    focus: str,
    with_exceptions: bool,
    answers: tuple[Attempt, ...],
) -> DrillState:
    progress, rng = services.progress(rules), Random(services.fresh_seed())
    scheduler = Scheduler(progress, services.today(), rng, with_exceptions)
    hand = progress.syllabus.by_key.get(focus)
    topic = scheduler.next_to_practise(hand, answers) if hand else scheduler.next_topic(answers)
    view = scheduler.question(topic, answers)
    return DrillState(view, topic.key, focus, with_exceptions, answers)
