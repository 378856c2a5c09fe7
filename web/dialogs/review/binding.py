from blackjack.analysis.advice import Verdict
from blackjack.app.hindsight import other_choice
from blackjack.app.modes.practice import Practice
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.text import lessons, messages
from blackjack.language import tr, tr_later
from blackjack.notation.links import Link
from blackjack.text.table import outcome, sentence
from blackjack.text.verdict import choice_made, grade_name, price
from web.dialogs import sharing
from web.dialogs.modal import Host, Modal
from web.dialogs.parts import hand_images, part
from web.dialogs.review.content import in_review_order, is_obvious
from web.dom import Node, el
from web.table.odds_bars import dealer_picture, odds_bars


class ReviewDialog(Modal):
    """A round's choices: mistakes first, and those that were plainly right folded away."""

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
        notable, obvious = in_review_order(verdicts)
        return part(
            "review",
            summary=lessons.round_summary([each.grade for each in verdicts.values()]),
            outcome=outcome(played.view),
            player=hand_images(played.view.player),
            dealer=hand_images(played.view.dealer),
            choices=[self._choice(number, verdicts[number]) for number in notable],
            has_obvious=bool(obvious),
            obvious=[self._choice(number, verdicts[number]) for number in obvious],
            had_choice=bool(verdicts),
            what_ifs=[
                el("p", el("b", sentence(choice_made(verdict))), " ", other_choice(played, number))
                for number, verdict in verdicts.items()
            ],
            copy=self.does(lambda: sharing.copy(self, link, tr(messages.LINK_COPIED))),
            message=self.message,
        )

    def _choice(self, number: int, verdict: Verdict) -> Node:
        is_mistake, before = verdict.grade.is_mistake, self._played.round.rewind(number)
        return part(
            "choice",
            title=choice_made(verdict),
            grade=el("b", grade_name(verdict.grade), class_=f"grade {verdict.grade.value}"),
            lesson=lessons.explain(verdict, self.state.services.coach.chart(verdict.view.rules)),
            dealer=not is_obvious(verdict) and dealer_picture(verdict.advice),
            odds=odds_bars(verdict.advice),
            was_hinted=number in self._played.hinted,
            price=is_mistake and price(verdict),
            again=is_mistake and self.leaves_for(Practice(before)),
        )
