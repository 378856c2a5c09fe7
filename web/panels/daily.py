"""The daily ten: start one, carry on, or see and share its score; and a calendar of past ones."""

from collections.abc import Iterator
from functools import partial

from blackjack.play.intents import Press
from blackjack.play.modes.daily import StartDaily
from blackjack.play.review import Played
from blackjack.play.scorecard import Mark, Scorecard
from blackjack.record.daily import ROUNDS, Daily, day_streak
from blackjack.text.dates import WEEKDAYS, Month, day_name
from blackjack.text.figures import count
from blackjack.text.lessons import best_choices, round_summary
from web.dom import Node, el
from web.panels import sharing
from web.panels.panel import Host, Panel
from web.panels.parts import fold, small, tiles
from web.panels.review import Review


class DailyPanel(Panel):
    title = "Daily ten"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._chosen: str | None = host.report.daily_day  # None follows the date
        self._month = Month.of(host.report.today)
        self.dialog.classList.add("anchored")

    def content(self) -> Iterator[Node]:
        report = self.report
        daily = report.daily(self._chosen or report.day_to_show)
        is_today = daily.day == report.today
        yield el("h3", f"Today, {day_name(daily.day)}" if is_today else day_name(daily.day))
        yield from self._score(daily) if daily.is_finished else self._progress(daily)
        if streak := day_streak(report.dailies, report.today):
            yield el("p", f"Your streak: {count(streak, 'day')} in a row.")
        half_played = [day for day, each in sorted(report.dailies.items()) if not each.is_finished]
        for day in dict.fromkeys((report.today, *half_played[-1:])):
            if day != daily.day:
                label = "Today's ten" if day == report.today else f"Half played: {day_name(day)}"
                yield self.button(label, partial(self._choose, day), class_="line")
        yield fold("Past days", *self._calendar())

    def _progress(self, daily: Daily) -> Iterator[Node]:
        report = self.report
        if daily.moves:
            yield el("p", f"You have played {len(daily.moves)} of the {ROUNDS} rounds.")
        else:
            yield el(
                "p",
                "Ten Classic rounds, the same for everyone. You get one try, and no hints. "
                "How many best choices can you make?",
            )
        if daily.day != report.today and not daily.moves:
            yield small("A past day does not count for your streak.")
        is_begun = daily.moves or (report.is_mid_daily_round and report.day_to_show == daily.day)
        label = "Continue" if is_begun else "Start"
        start = partial(self.host.leave_for, StartDaily(daily.day))
        buttons = tiles(self.button(label, start, class_="primary"))
        if report.daily_day == daily.day and Press.LEAVE in report.screen.allowed:
            buttons.append(self.button("Finish later", partial(self.host.leave_for, Press.LEAVE)))
        yield buttons

    def _score(self, daily: Daily) -> Iterator[Node]:
        card = Scorecard.of(daily, self.report.coach)
        yield el("p", el("b", best_choices(card.accuracy), class_="lead"))
        marks = el("div", class_="marks", role="group", aria_label="Review a round")
        for number, (played, grades) in enumerate(zip(card.rounds, card.grades, strict=True)):
            review = partial(self._review, Played(played))
            name = f"Round {number + 1}: {round_summary(grades)}"
            mark = Mark.of(grades)
            marks.append(self.button(mark.sign, review, class_=mark.name.lower(), aria_label=name))
        yield marks
        yield el("p", card.comment)
        yield small("One mark a round: ✓ no mistake, ✗ a mistake, · no choice. ", card.points)
        share = partial(sharing.share, self, card.share_text(sharing.address()))
        yield self.button("Share", share, class_="primary")
        yield self.message

    def _calendar(self) -> Iterator[Node]:
        month, report = self._month, self.report
        earlier = self.button("‹", partial(self._turn, -1), aria_label="Month before")
        later = self.button("›", partial(self._turn, 1), aria_label="Month after")
        for button in (earlier, later):
            button.setAttribute("data-repeats", "")
        yield el("div", earlier, el("b", month.name), later, class_="line")
        grid = el("div", *(el("span", w, aria_hidden=True) for w in WEEKDAYS), class_="calendar")
        grid.append(*(el("span") for _ in range(month.first_weekday)))
        for number, day in enumerate(month.days, 1):
            daily = report.dailies.get(day)
            mark = "" if not daily else "finished" if daily.is_finished else "begun"
            if daily or day <= report.today:
                name, choose = f"{day_name(day)} {mark}".strip(), partial(self._choose, day)
                grid.append(self.button(str(number), choose, class_=mark, aria_label=name))
            else:
                grid.append(el("span", str(number)))
        yield grid
        yield small("✓ is finished, • is begun. There is a new ten at your midnight.")

    def _turn(self, months: int) -> None:
        self._month = self._month.plus(months)
        self.refresh()

    def _choose(self, day: str) -> None:
        self._chosen = day
        self.message.replaceChildren()
        self.refresh()
        heading = self.dialog.querySelector("h3")
        heading.tabIndex = -1
        heading.focus()

    def _review(self, played: Played) -> None:
        self.host.open(Review(self.host, played))


PANEL = DailyPanel
