from blackjack.analysis.advice import Verdict
from blackjack.app.actions import StartPractice
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.training import lessons
from blackjack.app.training.hindsight import other_choice
from blackjack.language import tr, tr_later
from blackjack.notation.links import Link
from blackjack.text.hint import Hint
from blackjack.text.round_words import outcome, sentence
from blackjack.text.verdict import choice_made, grade_name, price
from web.dialogs import sharing
from web.dialogs.modal import Host, Modal
from web.dialogs.parts import hand_images, part, with_bold_start
from web.dialogs.review.content import in_review_order
from web.dom import Node, el
from web.table.odds_bars import odds_figures


class ReviewDialog(Modal):
    """A round's mistakes, with its other choices folded away."""

    title = tr_later("Review")

    def __init__(self, host: Host, played: PlayedRound | None = None) -> None:
        super().__init__(host)
        played = played or host.state.played
        assert played
        self._played = played

    def content(self) -> Node:
        played, coach = self._played.round, self.state.services.coach
        verdicts = dict(enumerate(coach.verdicts(self._played.choices), self._played.given))
        link = f"{sharing.address()}{Link(played.rules, played.deck, self._played.given)}"
        grades = [each.grade for each in verdicts.values()]
        result = "" if any(grade.is_mistake for grade in grades) else outcome(played.view)
        notable, others = in_review_order(verdicts)
        return part(
            "review",
            summary=with_bold_start(lessons.round_summary(grades), result),
            player=hand_images(played.view.player),
            dealer=hand_images(played.view.dealer),
            choices=[self._choice(number, verdicts[number]) for number in notable],
            has_others=bool(others),
            others=[self._choice(number, verdicts[number]) for number in others],
            had_choice=bool(verdicts),
            what_ifs=[
                el(
                    "p",
                    *with_bold_start(sentence(choice_made(verdict)), other_choice(played, number)),
                )
                for number, verdict in verdicts.items()
            ],
            copy=self.bind(
                lambda: sharing.copy(
                    self, link, lambda: tr("Link copied. It deals this round as practice.")
                )
            ),
            message=self.message,
        )

    def _choice(self, number: int, verdict: Verdict) -> Node:
        is_mistake, before = verdict.grade.is_mistake, self._played.round.rewind(number)
        hint, chart = Hint(verdict.advice), self.state.services.coach.chart(verdict.view.rules)
        return part(
            "choice",
            title=choice_made(verdict),
            grade=el("b", grade_name(verdict.grade), class_=f"grade {verdict.grade.value}"),
            answer=with_bold_start(hint.answer, hint.why),
            odds=odds_figures(verdict.advice),
            rule=lessons.broken_rule(verdict, chart),
            was_hinted=number in self._played.hinted,
            price=is_mistake and price(verdict),
            again=is_mistake and self.bind_action(StartPractice(before)),
        )
