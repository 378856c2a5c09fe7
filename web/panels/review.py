"""A finished round, decision by decision."""

from collections.abc import Iterator
from functools import partial

from blackjack.game.hand import Hand
from blackjack.game.round import rewind
from blackjack.game.view import Move
from blackjack.play.hindsight import other_choice
from blackjack.record.rounds import Play
from blackjack.text import table as wording
from blackjack.text.coach import Grade, grades, summary
from blackjack.text.links import Link
from web.app import App
from web.dom import Node, el
from web.hint import odds_bars
from web.panels import sharing
from web.panels.fairness import Fairness
from web.panels.panel import Panel, small
from web.table import face


class Review(Panel):
    title = "Review"

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self._round, self._hinted = play.round, play.hinted

    def content(self) -> Iterator[Node]:
        view = self._round.view
        graded = grades(view)
        yield el("p", el("b", wording.outcome(view)), f" {summary(graded)}")
        yield el("div", _hand("You", view.player), _hand("Dealer", view.dealer), class_="hands")
        for number, grade in enumerate(graded):
            yield self._decision(number, grade)
        if graded:
            yield small(
                "Grades judge the choice by what you could see, not by how it turned out. "
                "A win is +1 point and a loss is −1."
            )
        yield el(
            "div",
            self.button("Copy link", self._copy_link),
            self.button("Is it rigged?", lambda: Fairness(self.app, self._round).open()),
            class_="tiles",
        )
        yield self.message

    def _decision(self, number: int, grade: Grade) -> Node:
        did = "You hit" if grade.move is Move.HIT else "You stood on"
        hinted = ", with a hint" if number in self._hinted else ""
        heading = el("h3", f"{did} {wording.situation(grade.advice.view)}{hinted}")
        label = el("b", grade.label, class_="grade mistake" if grade.is_mistake else "grade")
        section = el(
            "div",
            el("div", heading, label, class_="line"),
            odds_bars(grade.advice),
            el("p", str(grade)),
            small(f"With this very deck: {other_choice(self._round, number)}"),
            class_="decision stack",
        )
        if grade.is_mistake:
            again = partial(self.app.practise, rewind(self._round, number))
            section.append(self.button("Try again", again, class_="primary"))
        return section

    def _copy_link(self) -> None:
        link = Link(self._round.rules, self._round.deck)
        sharing.copy(
            self, f"{sharing.address()}{link}", "Link copied. It deals this round as practice."
        )


def _hand(whose: str, hand: Hand) -> Node:
    cards = hand.cards if len(hand) > 1 else (*hand.cards, None)
    return el("div", small(whose), *(el("img", **face(card, hand.rules)) for card in cards))


def show(app: App) -> None:
    play = app.session.play
    if play and play.is_over:
        Review(app, play).open()
