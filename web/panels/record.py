"""The record: how well the player chooses, what to work on, and then how the cards fell."""

from collections.abc import Iterator, Sequence
from functools import partial

from blackjack.game.rules import CLASSIC
from blackjack.play.intents import Place
from blackjack.play.modes.drill import StartDrill
from blackjack.play.review import Played
from blackjack.record.luck import Standing, history
from blackjack.record.progress import Progress, accuracy_by_day, latest_accuracy
from blackjack.record.record import ROUNDS_KEPT
from blackjack.record.rounds import FinishedRound
from blackjack.record.totals import Totals
from blackjack.text import lessons, luck
from blackjack.text.dates import day_name
from blackjack.text.figures import count, percent, signed
from blackjack.text.table import RESULTS
from web.dom import Node, el
from web.odds_bars import bar
from web.panels.panel import Host, RulesPanel
from web.panels.parts import figures, fold, hand_images, small, table
from web.panels.plot import plot
from web.panels.review import Review

_DAYS, _WEAK_SPOTS, _PAGE = 7, 3, 5


class RecordPanel(RulesPanel):
    title = "Your record"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._listed = _PAGE

    def content(self) -> Iterator[Node]:
        totals, rounds = self.report.record.totals[self.rules.name], self.report.rounds(self.rules)
        yield self.rules_choice()
        if self.report.keeps_verdicts and self.rules == CLASSIC:
            yield el("p", "Your choices show here again when you finish or leave the daily ten.")
            yield _wins_and_losses(totals)
            return
        yield from _accuracy(rounds)
        yield from self._learning(self.report.progress(self.rules))
        if totals.rounds:
            now = Standing.of(totals, self.report.chart(self.rules).whole_game)
            yield el("h3", "Wins and losses")
            yield _wins_and_losses(totals)
            yield fold("How much was luck?", *_luck(now, rounds), _more_totals(totals))
            yield from self._recent(rounds)
        yield self.button("Export, import or erase", partial(self.host.send, Place.DATA))

    def _learning(self, progress: Progress) -> Iterator[Node]:
        yield el("p", lessons.progress_text(progress))
        yield el("div", bar(progress.share_done, "win"), class_="meter")
        if progress.weak_spots:
            yield el("h3", "Costliest mistakes")
        for topic in progress.weak_spots[:_WEAK_SPOTS]:
            name = lessons.wrong_move(topic, self.rules)
            drill = partial(self.host.leave_for, StartDrill(self.rules, topic.key))
            button = self.button("Practise", drill, aria_label=f"Practise: {name}")
            times = small(lessons.times_missed(progress.skill(topic)))
            yield el("div", el("div", name, times), button, class_="line")

    def _recent(self, rounds: Sequence[FinishedRound]) -> Iterator[Node]:
        rows = el("ul", *map(self._row, rounds[::-1][: self._listed]), class_="list")

        def list_more() -> None:
            page = [self._row(each) for each in rounds[::-1][self._listed :][: 2 * _PAGE]]
            self._listed += len(page)
            rows.append(*page)
            more.hidden = self._listed >= len(rounds)
            page[0].firstElementChild.focus()

        more = self.button("Show older rounds", list_more)
        more.hidden = self._listed >= len(rounds)
        if rounds:
            yield from (el("h3", "Recent rounds"), rows, more)
        yield small(f"The latest {ROUNDS_KEPT:,} rounds are kept in full.")

    def _row(self, finished: FinishedRound) -> Node:
        play = finished.replay()
        view, mistakes = play.round.view, sum(grade.is_mistake for grade in finished.grades)
        result = el("b", RESULTS[finished.result], class_=finished.result.value)
        note = count(mistakes, "mistake") if mistakes else day_name(finished.day)
        review = partial(Review, self.host, Played(play.round, play.hinted))
        button = self.button(
            el("span", result, el("br"), el("span", note, class_="small")),
            lambda: self.host.open(review()),
            class_="line round",
        )
        button.append(
            el("span", *hand_images(view.player), class_="fan"),
            el("span", "against", class_="small"),
            el("span", *hand_images(view.dealer), class_="fan"),
        )
        return el("li", button)


def _accuracy(rounds: Sequence[FinishedRound]) -> Iterator[Node]:
    best, made = latest_accuracy(rounds)
    if not made:
        yield el(
            "p", "Play some hands with these rules, and your share of best choices shows here."
        )
        return
    of_what = f" best choices in real rounds: {best} of your last {made}"
    yield el("p", el("b", percent(best / made), class_="lead"), of_what)
    days = list(accuracy_by_day(rounds).items())[-_DAYS:]
    rows = [
        (day_name(day), bar(best / made, "win"), f"{percent(best / made)} of {made:,}")
        for day, (best, made) in days
    ]
    yield table(rows, class_="days", aria_label="Best choices by day")


def _wins_and_losses(totals: Totals) -> Node:
    return figures(
        ("Rounds", f"{totals.rounds:,}"),
        ("Won", f"{totals.wins:,}"),
        ("Lost", f"{totals.losses:,}"),
        ("Tied", f"{totals.pushes:,}"),
    )


def _more_totals(totals: Totals) -> Node:
    now = count(totals.streak, "win") if totals.streak >= 0 else _losses(-totals.streak)
    longest = f"{count(totals.best_streak, 'win')}, {_losses(totals.worst_streak)}"
    return table(
        [
            ("Blackjacks", f"{totals.blackjacks:,}"),
            ("Streak now", now),
            ("Longest streaks", longest),
            ("All best choices, no hint", _share(totals.unaided_best, totals.unaided)),
            ("All best choices, with a hint", _share(totals.hinted_best, totals.hinted)),
        ],
    )


def _luck(now: Standing, rounds: Sequence[FinishedRound]) -> Iterator[Node]:
    parts = now.in_tenths()
    yield small("A win is +1 point and a loss is −1. Your score comes from three things:")
    yield table(
        [
            ("What best play expects", signed(parts.best_play, 1)),
            ("What your mistakes cost", signed(parts.mistakes, 1)),
            ("Luck", signed(parts.luck, 1)),
            ("Your score: wins minus losses", signed(now.score)),
        ],
        class_="sum",
    )
    yield el("p", luck.verdict(now))
    if rounds:
        yield from plot(history(now, rounds))


def _losses(number: int) -> str:
    return count(number, "loss", "losses")


def _share(best: int, made: int) -> str:
    return f"{percent(best / made)} ({best:,} of {made:,})" if made else "none yet"


PANEL = RecordPanel
