"""A finished round, choice by choice."""

from collections.abc import Iterator
from functools import partial

from blackjack.game.round import rewind
from blackjack.play.hindsight import other_choice
from blackjack.play.modes.practice import StartPractice
from blackjack.play.review import Played
from blackjack.text import lessons
from blackjack.text.table import outcome
from blackjack.text.verdict import Verdict
from web.dom import Node, el
from web.odds_bars import advice_bars
from web.panels import sharing
from web.panels.fairness import Fairness
from web.panels.panel import Host, Panel
from web.panels.parts import fold, hand_images, small, tiles


class Review(Panel):
    title = "Review"

    def __init__(self, host: Host, played: Played | None = None) -> None:
        super().__init__(host)
        played = played or host.report.played
        assert played
        self._played = played

    def content(self) -> Iterator[Node]:
        view = self._played.round.view
        verdicts = self.report.verdicts(self._played)
        summary = lessons.round_summary([each.grade for each in verdicts.values()])
        yield el("p", el("b", summary), f" {outcome(view)}")
        seats = (("You", view.player), ("Dealer", view.dealer))
        hands = (el("div", small(whose), *hand_images(hand)) for whose, hand in seats)
        yield el("div", *hands, class_="hands")
        for number, verdict in verdicts.items():
            yield self._choice(number, verdict)
        if verdicts:
            yield small(f"{lessons.HOW_TO_COMPARE} How the round ended does not count.")
            yield fold("What if you had chosen the other way?", *self._what_if(verdicts))
        fairness = partial(Fairness, self.host, self._played.round)
        yield tiles(
            self.button("Copy link", self._copy_link),
            self.button("Is it rigged?", lambda: self.host.open(fairness())),
        )
        yield self.message

    def _choice(self, number: int, verdict: Verdict) -> Node:
        label = el("b", verdict.label, class_=f"grade {verdict.grade.value}")
        section = el(
            "div",
            el("div", el("h3", verdict.title), label, class_="line"),
            el("p", lessons.explain(verdict, self.report.chart(verdict.view.rules))),
            advice_bars(verdict.advice),
            class_="decision stack",
        )
        if number in self._played.hinted:
            section.append(small("You saw the hint for this one."))
        if verdict.grade.is_mistake:
            again = partial(self.host.leave_for, StartPractice(rewind(self._played.round, number)))
            section.append(small(verdict.price), self.button("Try again", again, class_="primary"))
        return section

    def _what_if(self, verdicts: dict[int, Verdict]) -> Iterator[Node]:
        yield small("With this very deck. One deck is luck: a good choice can lose.")
        for number, verdict in verdicts.items():
            yield el("p", el("b", f"{verdict.title}. "), other_choice(self._played.round, number))

    def _copy_link(self) -> None:
        link = f"{sharing.address()}{self._played.link}"
        sharing.copy(self, link, "Link copied. It deals this round as practice.")


PANEL = Review
