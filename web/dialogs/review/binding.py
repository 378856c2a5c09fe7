from blackjack.app.record.rounds import PlayedRound
from blackjack.language import tr, tr_later
from blackjack.notation.links import Link
from web.dialogs import sharing
from web.dialogs.modal import Host, Modal
from web.dialogs.parts import hand_images, part, with_bold_start
from web.dialogs.review.content import ReviewedChoice, review_content
from web.dom import Node, el
from web.table.odds_bars import odds_figures


class ReviewDialog(Modal):
    """A round's mistakes, with its other choices folded away."""

    title = tr_later("Review")

    def __init__(self, host: Host, played: PlayedRound | None = None) -> None:
        """Review `played`, or else the round on the table."""
        super().__init__(host)
        played = played or host.state.played
        assert played
        self._played = played

    def content(self) -> Node:
        review = review_content(self._played, self.state.services.coach)
        return part(
            "review",
            summary=with_bold_start(review.summary, review.result),
            player=hand_images(review.player),
            dealer=hand_images(review.dealer),
            choices=[self._choice(choice) for choice in review.main_choices],
            has_others=bool(review.other_choices),
            others=[self._choice(choice) for choice in review.other_choices],
            had_choice=bool(review.what_ifs),
            what_ifs=[
                el("p", *with_bold_start(what_if.choice, what_if.outcome))
                for what_if in review.what_ifs
            ],
            copy=self.bind(lambda: self._copy(review.link)),
            message=self.message,
        )

    def _choice(self, choice: ReviewedChoice) -> Node:
        return part(
            "choice",
            title=choice.title,
            grade=el("b", choice.grade_name, class_=f"grade {choice.grade.value}"),
            answer=with_bold_start(choice.answer, choice.why),
            odds=odds_figures(choice.advice),
            rule=choice.broken_rule,
            was_hinted=choice.was_hinted,
            price=choice.price,
            again=self.bind_action(choice.try_again) if choice.try_again else None,
        )

    def _copy(self, link: Link) -> None:
        sharing.copy(
            self,
            lambda: f"{sharing.address()}{link}",
            lambda: tr("Link copied. It deals this round as practice."),
        )
