from blackjack.app.actions import StartDrill
from blackjack.app.record.rounds import RoundRecord
from blackjack.app.training import course
from blackjack.language import tr, tr_later
from blackjack.text.figures import signed
from blackjack.text.round_words import RESULTS
from web.dialogs.chart.binding import rule_item
from web.dialogs.chart.content import ChartContent
from web.dialogs.modal import RulesModal
from web.dialogs.parts import figures, hand_images, part, rows
from web.dialogs.record import luck_words, totals_words
from web.dialogs.record.content import RecordContent, WeakSpot
from web.dialogs.record.luck_plot import LuckPlot
from web.dialogs.review.binding import ReviewDialog
from web.dom import Node, el
from web.table.odds_bars import bar

_ROUNDS_AT_FIRST = 5
_ROUNDS_PER_PRESS = 10  # of "Show older rounds"


class RecordDialog(RulesModal):
    """The dialog that the tally button opens."""

    title = tr_later("Your record")
    _rounds_listed = _ROUNDS_AT_FIRST

    def content(self) -> Node:
        record = RecordContent(self.state, self.rules)
        results = figures(totals_words.results(record.totals))
        if record.hides_choices:
            return part("record-in-daily", rules=self.rules_choice(), results=results)
        chart = ChartContent(self.state, self.rules)
        rounds = record.newest_first
        older_button = self.bind(lambda: self._list_older(rounds))
        if self._rounds_listed >= len(rounds):
            older_button["hidden"] = ""
        return part(
            "record",
            rules=self.rules_choice(),
            accuracy=_accuracy(record),
            results=results,
            next_step=course.next_step(record.progress, self.state.today),
            progress=course.progress_text(record.progress),
            course=[rule_item(rule) for rule in chart.rules_of_thumb],
            scores=record.drill_scores,
            train=self.bind_action(StartDrill(self.rules)),
            has_weak_spots=bool(record.weak_spots),
            weak_spots=[self._weak_spot(each) for each in record.weak_spots],
            history=_history(record) if record.totals.rounds else None,
            has_recent=bool(rounds),
            recent=[self._round(each) for each in rounds[: self._rounds_listed]],
            older=older_button,
            kept=totals_words.kept(),
        )

    def _weak_spot(self, spot: WeakSpot) -> Node:
        name = tr("Practise: {mistake}", mistake=spot.name)
        drill = self.bind_action(spot.drill) | {"aria_label": name}
        return part("weak-spot", name=spot.name, times=spot.times, practise=drill)

    def _round(self, finished: RoundRecord) -> Node:
        played = finished.replay()
        return part(
            "round",
            review=self.bind(lambda: self.host.open(ReviewDialog(self.host, played))),
            result=el("b", tr(RESULTS[finished.result]), class_=finished.result.value),
            note=totals_words.round_note(finished, self.state.today),
            player=hand_images(played.round.view.player),
            dealer=hand_images(played.round.view.dealer),
        )

    def _list_older(self, rounds: list[RoundRecord]) -> None:
        """Add to the list, since drawing a long one again would replay every round in it."""
        first_new = self._rounds_listed
        self._rounds_listed += _ROUNDS_PER_PRESS
        listing = self.dialog.querySelector("[data-slot=recent]")
        for finished in rounds[first_new : self._rounds_listed]:
            listing.append(self._round(finished))
        self.dialog.querySelector("[data-slot=older]").hidden = self._rounds_listed >= len(rounds)
        listing.children.item(first_new).querySelector("button").focus()


def _accuracy(record: RecordContent) -> Node:
    if not record.accuracy.made:
        return record.totals.rounds == 0  # True keeps the slot's own text, an invitation to play
    share, of_what = totals_words.latest_choices(record.accuracy)
    return part("accuracy", share=share, of_what=of_what)


def _history(record: RecordContent) -> Node:
    history = record.breakdowns
    now = history[-1]
    return part(
        "history",
        days=rows(
            (name, bar(accuracy.share, "win"), totals_words.day_choices(accuracy))
            for name, accuracy in record.days
        ),
        parts=rows(luck_words.parts(now).items()),
        verdict=luck_words.verdict(now),
        plot=_plot(LuckPlot(history)) if len(history) > 1 else None,
        more=rows(totals_words.more_totals(record.totals, record.best_run).items()),
    )


def _plot(plot: LuckPlot) -> Node:
    return part(
        "plot",
        picture={"aria_label": plot.name},
        band={"points": plot.band},
        best_play={"points": plot.best_play},
        expected={"points": plot.expected},
        score={"points": plot.score},
        first=plot.first_label,
        last=plot.last_label,
        levels=[_grid_line(score, y) for score, y in plot.grid_lines.items()],
        table=rows(plot.table),
    )


def _grid_line(score: int, y: float) -> Node:
    # The template has an <svg> around the <g> only so that the browser parses it as SVG.
    svg = part("level", level={"transform": f"translate(0 {y})"}, score=signed(score))
    return svg.querySelector("g")
