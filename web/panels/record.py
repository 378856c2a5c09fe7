"""The record: totals, luck against skill, costly habits and recent rounds."""

from collections.abc import Iterator, Sequence
from functools import partial

from blackjack.analysis.solver import Chances
from blackjack.play.grading import grade_rounds
from blackjack.record.luck import Standing, costliest_habits, history
from blackjack.record.record import ROUNDS_KEPT
from blackjack.record.rounds import Entry
from blackjack.record.totals import MISTAKE, Totals
from blackjack.text import table as wording
from blackjack.text.coach import percent
from blackjack.text.table import count, signed
from web.app import App
from web.dom import Node, el
from web.panels import data
from web.panels.panel import RulesPanel, figures, small, table
from web.panels.plot import plot
from web.panels.review import Review
from web.solved import CHARTS

_PAGE = 10


class RecordPanel(RulesPanel):
    title = "Your record"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        grade_rounds(self.session.ledger)
        self._record = self.session.ledger.record()

    def content(self) -> Iterator[Node]:
        totals = self._record.totals[self.rules.name]
        entries = [entry for entry in self._record.rounds if entry.rules == self.rules.name]
        yield self.rules_choice()
        if totals.rounds:
            yield from _totals(totals)
            yield from _luck(Standing.of(totals, self._whole_game()), entries)
            yield from self._habits(entries)
            yield from self._recent(entries)
        else:
            yield el("p", f"No {self.rules.name} rounds yet. Play a few and come back.")
        yield small(
            f"Totals are for ever; the latest {ROUNDS_KEPT:,} rounds are kept in full. "
            "It all stays in this browser."
        )
        yield self.button("Export, import or erase", self._manage)

    def _whole_game(self) -> Chances:
        return Chances(*CHARTS[self.rules.name]["whole_game"])

    def _habits(self, entries: Sequence[Entry]) -> Iterator[Node]:
        habits = costliest_habits(entries)
        if habits:
            yield el("h3", "Costliest mistakes")
        for habit in habits:
            cost = small(f"{count(habit.times, 'time')}, costing {habit.cost:.2f} points")
            practise = partial(self.app.practise, habit.example)
            button = self.button("Practise", practise, aria_label=f"Practise: {habit.name}")
            yield el("div", el("div", habit.name, cost), button, class_="line")

    def _recent(self, entries: Sequence[Entry]) -> Iterator[Node]:
        rows, unlisted = el("ul", class_="list"), list(entries)

        def list_some() -> Node:
            page = [self._row(unlisted.pop()) for _ in range(min(_PAGE, len(unlisted)))]
            rows.append(*page)
            more.hidden = not unlisted
            return page[0]

        more = self.button("Show older rounds", lambda: list_some().firstElementChild.focus())
        if unlisted:
            list_some()
            yield from (el("h3", "Recent rounds"), rows, more)

    def _row(self, entry: Entry) -> Node:
        play = entry.replay()
        notes = [entry.day]
        if play.daily_day:
            notes.append("daily ten")
        if mistakes := sum(cost >= MISTAKE for cost in entry.costs or ()):
            notes.append(count(mistakes, "mistake"))
        text = el(
            "span",
            el("b", wording.RESULTS[entry.result], class_=entry.result.value),
            f" · {wording.reason(play.round.view)}",
            el("br"),
            el("span", " · ".join(notes), class_="small"),
        )
        button = self.button(text, lambda: Review(self.app, play).open(), class_="line")
        button.append(el("span", "›", aria_hidden=True))
        return el("li", button)

    def _manage(self) -> None:
        self.close()
        data.show(self.app)


def _totals(totals: Totals) -> Iterator[Node]:
    yield figures(
        ("Rounds", f"{totals.rounds:,}"),
        ("Wins", f"{totals.wins:,}"),
        ("Pushes", f"{totals.pushes:,}"),
        ("Losses", f"{totals.losses:,}"),
    )
    streak = count(totals.streak, "win") if totals.streak >= 0 else _losses(-totals.streak)
    yield table(
        [
            ("Blackjacks", f"{totals.blackjacks:,}"),
            ("Streak now", streak),
            (
                "Longest streaks",
                f"{count(totals.best_streak, 'win')}, {_losses(totals.worst_streak)}",
            ),
            ("Best choices, no hint", _share(totals.unaided_best, totals.unaided)),
            ("Best choices, with a hint", _share(totals.hinted_best, totals.hinted)),
        ],
    )


def _luck(now: Standing, entries: Sequence[Entry]) -> Iterator[Node]:
    best_play, mistakes, luck = now.rounded_parts()
    yield el("h3", "Luck and skill")
    yield small("A win is +1 point and a loss is −1. Your score comes from three things:")
    yield table(
        [
            ("What best play expects", signed(best_play, 1)),
            ("What your mistakes cost", signed(mistakes, 1)),
            ("Luck", signed(luck, 1)),
            ("Your score: wins minus losses", signed(now.score)),
        ],
        class_="sum",
    )
    yield el("p", now.verdict)
    if entries:
        yield from plot(history(now, entries))


def _losses(number: int) -> str:
    return count(number, "loss", "losses")


def _share(best: int, made: int) -> str:
    return f"{percent(best / made)} ({best:,} of {made:,})" if made else "none yet"


def show(app: App) -> None:
    RecordPanel(app).open()
