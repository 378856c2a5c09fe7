"""The drill: twenty choices with no dealer's play. It counts towards mastery and nothing else."""

from collections.abc import Sequence
from random import Random

from blackjack.analysis.advice import Verdict
from blackjack.analysis.chart import Cell
from blackjack.analysis.grades import Grade
from blackjack.app.actions import Dialog, Press
from blackjack.app.modes.mode import Mode
from blackjack.app.record.mastery import QUESTIONS, DrillScore
from blackjack.app.services import Services
from blackjack.app.table.screen import Coaching, DrillSummary, Prompt, TableState
from blackjack.app.training import course, lessons
from blackjack.app.training.cards import deal_question
from blackjack.app.training.drill_notes import Attempt, DrillNotes, DrillState
from blackjack.app.training.grading import Choice, learn
from blackjack.app.training.progress import Progress
from blackjack.app.training.scheduler import Scheduler
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.game.view import View
from blackjack.language import joined, tr
from blackjack.text.round_words import sentence, situation


class Drill(Mode):
    """Asks the scheduler's questions.

    The best answer moves straight on to the next question. Any other answer waits for Next, so
    that its explanation can be read beside the cards that it is about.
    """

    name = "drill"

    def __init__(self, services: Services, state: DrillState) -> None:
        self._services = services
        self._notes = DrillNotes(services)
        self._state = state
        self._best_answer: Verdict | None = None  # the last answer, until its tick has been seen

    @classmethod
    def start(cls, services: Services, rules: Rules, focus: str) -> "Drill":
        """Continue the drill that was paused, or else start a new one."""
        notes = DrillNotes(services)
        notes.pause()
        chosen_rules = services.chosen_rules.name
        if paused := notes.paused(rules, focus):
            state = paused._replace(chosen_rules=chosen_rules)
        else:
            view = _next_question(services, rules, focus, answers=())
            state = DrillState(view, focus, services.progress(rules).is_finished, chosen_rules)
        notes.keep(state)
        return cls(services, state)

    @property
    def rules(self) -> Rules:
        return self._state.rules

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
        if state.is_waiting:
            narration = joined(self.coaching().lesson, tr("Press Next to go on."))
        else:
            narration = situation(state.view)
        return TableState(self.rules, state.view, narration, tr("Hit or stand?"))

    def coaching(self) -> Coaching:
        if not self._state.is_waiting:
            return Coaching(self._best_answer)
        coach = self._services.coach
        advice = coach.advice(self._state.view)
        verdict = Verdict(advice, advice.odds.best.other)
        lesson = lessons.explain(verdict, coach.chart(self.rules))
        is_miss = verdict.grade.is_mistake
        return Coaching(verdict, advice=advice, lesson=lesson, has_just_erred=is_miss)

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

    def play(self, move: Move) -> None:
        services = self._services
        saved = services.saved
        view = self._state.view
        verdict = services.coach.judge(view, move)
        learn(services, Choice(verdict, saved.now(), services.today(), saved.fresh_name()))
        attempt = Attempt(Cell.of(view).key, view.player.values, verdict.grade.is_mistake)
        self._keep(self._state._replace(answers=(*self._state.answers, attempt), is_waiting=True))
        if verdict.grade is Grade.BEST:
            self.go_on()
            self._best_answer = verdict

    def go_on(self) -> None:
        """Go on to the next question, or to the summary."""
        self._best_answer = None
        services = self._services
        state = self._state._replace(is_waiting=False)
        if not state.is_finished:
            view = _next_question(services, self.rules, state.focus, state.answers)
            self._keep(state._replace(view=view))
            return
        if not state.focus:  # the score for practising one hand says little about the course
            services.saved.change(DrillScore(services.saved.now(), self.rules.name, state.score))
        self._keep(state._replace(finished_on=services.today()))

    def mark_seen(self) -> None:
        self._best_answer = None

    def leave(self) -> None:
        self._notes.pause()

    def _keep(self, state: DrillState) -> None:
        self._state = state
        self._notes.keep(state)

    def _summary(self) -> DrillSummary:
        state = self._state
        progress = self._services.progress(self.rules)
        missed_keys = dict.fromkeys(answer.key for answer in state.answers if answer.is_miss)
        missed = [progress.syllabus.by_key[key] for key in missed_keys]
        scores = [] if state.focus else self._services.saved.record.drill_scores(self.rules.name)
        return DrillSummary(
            headline=tr("{right} of {hands} right", right=state.score, hands=QUESTIONS),
            progress=course.progress_text(progress),
            rules=course.rule_ticks(progress),
            missed=course.missed_text(missed, self.rules),
            scores=course.scores_text(scores),
            next_step=self._next_step(progress),
            finished_course=progress.is_finished and not state.knew_all_rules,
        )

    def _next_step(self, progress: Progress) -> Prompt:
        today = self._services.today()
        focus = progress.syllabus.by_key.get(self._state.focus)
        if focus and focus.is_near_tie:
            text = lessons.near_tie_text(focus, self.rules)
        else:
            text = course.next_step(progress, today)

        if self._notes.to_continue(self.rules):
            return Prompt(text, tr("Back to training"), Press.TRAIN)
        if course.is_up_to_date(progress, today):
            return Prompt(text, tr("Back to the game"), Press.LEAVE)
        return Prompt(text, tr("Train again"), Press.TRAIN)


def _next_question(
    services: Services, rules: Rules, focus: str, answers: Sequence[Attempt]
) -> View:
    progress = services.progress(rules)
    rng = Random(services.fresh_seed())
    scheduler = Scheduler(progress, answers, services.today(), rng)
    if focus_topic := progress.syllabus.by_key.get(focus):
        topic = scheduler.next_in_practice(focus_topic)
    else:
        topic = scheduler.next_in_course()
    seen = [answer.values for answer in answers if answer.key == topic.key]
    return deal_question(topic, progress.syllabus.chart, rng, seen)
