"""The daily ten: start it, carry on, or see and share the score."""

from collections.abc import Iterator
from functools import partial

from blackjack.play.scorecard import Scorecard
from blackjack.record.daily import Daily
from blackjack.record.daily_seeds import ROUNDS
from blackjack.record.rounds import Play
from blackjack.text.table import RESULTS, signed
from web.app import App
from web.dom import Node, el
from web.panels import sharing
from web.panels.panel import Panel, figures, small
from web.panels.review import Review


class DailyPanel(Panel):
    title = "Daily ten"

    def content(self) -> Iterator[Node]:
        for daily in self.session.dailies_on_offer():
            yield el("h3", daily.day + (" (today)" if daily.day == self.session.today() else ""))
            yield from self._score(daily) if daily.is_finished else self._progress(daily)
        yield small(
            "Ten classic rounds, the same for everyone, and new at your midnight. No hints, and "
            "one go a day. A win is +1 and a loss is −1."
        )

    def _progress(self, daily: Daily) -> Iterator[Node]:
        session, waiting = self.session, self.session.waiting()
        if not daily.moves:
            yield el("p", "Can you match best play on the same ten decks?")
        else:
            yield el(
                "p", f"{len(daily.moves)} of {ROUNDS} played. Score so far: {signed(daily.score)}."
            )
        if waiting and waiting.daily_day != daily.day:
            yield el("p", "Finish the round you are in first.")
            yield self.button("Back to that round", self._leave)
            return
        label = "Carry on" if daily.moves or waiting else "Start"
        start = self.button(label, partial(self.app.start_daily, daily.day), class_="primary")
        tiles = el("div", start, class_="tiles")
        if session.daily_day == daily.day and not waiting:
            tiles.append(self.button("Finish it later", self._leave))
        yield tiles

    def _score(self, daily: Daily) -> Iterator[Node]:
        card = Scorecard.of(daily)
        yield figures(("Your score", signed(card.score)), ("Best play", signed(card.best_score)))
        yield el("p", card.comment)
        share = partial(sharing.share, self, card.share_text(sharing.address()))
        yield self.button("Share", share, class_="primary")
        yield self.message
        rows = el("ul", class_="list")
        for n, round in enumerate(daily.rounds()):
            yours, best = card.yours[n], card.best_play[n]
            review = partial(self._review, Play(round))
            button = self.button(f"Round {n + 1}: {RESULTS[yours]}", review, class_="line")
            other = "" if best is yours else f" Best play: {RESULTS[best]}"
            button.append(el("span", other, el("span", " ›", aria_hidden=True), class_="small"))
            rows.append(el("li", button))
        yield el("details", el("summary", "Review the rounds"), rows)

    def _review(self, play: Play) -> None:
        Review(self.app, play).open()

    def _leave(self) -> None:
        self.app.close_panels()
        if self.session.is_practice or not self.session.is_live:
            self.app.do("leave")


def show(app: App) -> None:
    DailyPanel(app).open()
