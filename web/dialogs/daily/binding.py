from datetime import date
from functools import partial

from blackjack.app.actions import Press, StartDaily
from blackjack.language import tr_later
from web.dialogs import sharing
from web.dialogs.daily.content import CalendarDay, DailyContent
from web.dialogs.daily.months import Month
from web.dialogs.daily.scorecard import MarkedRound, Scorecard
from web.dialogs.modal import Host, Modal
from web.dialogs.parts import part
from web.dialogs.review.binding import ReviewDialog
from web.dom import Node, el


class DailyDialog(Modal):
    title = tr_later("Daily ten")
    is_anchored = True

    def __init__(self, host: Host, day: str | None = None) -> None:
        super().__init__(host)
        self._chosen = day  # None means today, even if midnight passes while the dialog is open
        self._month = Month.of(host.state.today)

    def content(self) -> Node:
        ten = DailyContent(self.state, self._chosen)
        scorecard = ten.scorecard
        month = self._month
        days = [self._day(day) for day in ten.calendar(month)]
        weekdays = [el("span", name, aria_hidden=True) for name in month.weekdays]
        return part(
            "daily",
            heading=ten.heading,
            ten=self._score(scorecard) if scorecard else self._to_play(ten),
            streaks=[el("span", each) for each in ten.streaks],
            other_days=[
                self.button(label, partial(self._choose, day), class_="line")
                for day, label in ten.other_days.items()
            ],
            earlier=self.bind(partial(self._turn_to, month.plus(-1))),
            month=month.name,
            later=self.bind(partial(self._turn_to, month.plus(1))),
            days=weekdays + days,
        )

    def _to_play(self, ten: DailyContent) -> Node:
        return part(
            "ten-to-play",
            progress=ten.progress,
            would_be_late=ten.would_be_late,
            is_to_come=ten.is_to_come,
            start=None if ten.is_to_come else self.bind_action(StartDaily(ten.day)),
            start_label=ten.start_label,
            pause=self.bind_action(Press.LEAVE) if ten.may_finish_later else None,
        )

    def _score(self, card: Scorecard) -> Node:
        text = partial(card.share_text, sharing.address())
        can_share = sharing.can_share()
        copy = self.bind(partial(sharing.copy, self, text))
        return part(
            "scorecard",
            headline={"data_perfect": None if card.accuracy.mistakes else ""},
            right_choices=card.headline,
            marks=[self._mark(each) for each in card.marks],
            comment=card.comment,
            has_mistakes=bool(card.accuracy.mistakes),
            points=card.points,
            share=self.bind(partial(sharing.share, self, text)) if can_share else None,
            copy=copy if can_share else None,
            only_copy=None if can_share else copy,
            message=self.message,
        )

    def _mark(self, marked: MarkedRound) -> Node:
        mark = marked.mark
        review = self.bind(lambda: self.host.open(ReviewDialog(self.host, marked.played)))
        return el("button", mark.sign, class_=mark.name.lower(), aria_label=marked.name, **review)

    def _day(self, square: CalendarDay | None) -> Node:
        if square is None:
            return el("span", "")
        number = str(date.fromisoformat(square.day).day)
        if not square.can_be_chosen:
            return el("span", number)
        choose = partial(self._choose, square.day)
        return self.button(number, choose, class_=square.mark, aria_label=square.name)

    def _turn_to(self, month: Month) -> None:
        self._month = month
        self.refresh()

    def _choose(self, day: str) -> None:
        self._chosen = day
        self.clear_message()
        self.refresh()
        self.dialog.querySelector("h3").focus()
