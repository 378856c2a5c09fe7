from blackjack.app.actions import StartDrill
from blackjack.app.record.rounds import RoundRecord
from blackjack.app.training import course
from blackjack.language import tr, tr_later
from blackjack.text.round_words import RESULTS
from web.dialogs.chart.binding import rule_item
from web.dialogs.chart.content import ChartContent
from web.dialogs.modal import RulesModal
from web.dialogs.parts import figures, hand_images, part, rows
from web.dialogs.record import luck_words as luck
from web.dialogs.record import totals_words
from web.dialogs.record.content import RecordContent, WeakSpot
from web.dialogs.record.luck_plot import plot
from web.dialogs.review.binding import ReviewDialog
from web.dom import Node, el
from web.table.odds_bars import bar

_PAGE = 5  # rounds


class RecordDialog(RulesModal):
    """The dialog that the tally button opens."""

    title = tr_later("Your record")
    _listed = _PAGE

    def content(self) -> Node:
        record = RecordContent(self.state, self.rules)
        rounds, results = record.newest_first, figures(totals_words.results(record.totals))
        if record.hides_choices:
            return part("record-in-daily", rules=self.rules_choice(), results=results)
        chart = ChartContent(self.state, self.rules)
        all_listed = "" if self._listed >= len(rounds) else None
        return part(
            "record",
            rules=self.rules_choice(),
            accuracy=_accuracy(record) if record.accuracy.made else not record.totals.rounds,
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
            recent=[self._round(each) for each in rounds[: self._listed]],
            older=self.bind(lambda: self._list_older(rounds)) | {"hidden": all_listed},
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
        listing, first = self.dialog.querySelector(".list"), self._listed
        self._listed += 2 * _PAGE
        listing.append(*map(self._round, rounds[first : self._listed]))
        listing.nextElementSibling.hidden = self._listed >= len(rounds)
        listing.children.item(first).firstElementChild.focus()


def _accuracy(record: RecordContent) -> Node:
    share, of_what = totals_words.latest_choices(record.accuracy)
    return part("accuracy", share=share, of_what=of_what)


def _history(record: RecordContent) -> Node:
    *before, now = record.breakdowns
    return part(
        "history",
        days=rows(
            (name, bar(it.share, "win"), totals_words.day_choices(it)) for name, it in record.days
        ),
        parts=rows(luck.parts(now).items()),
        verdict=luck.verdict(now),
        plot=plot([*before, now]) if before else None,
        more=rows(totals_words.more_totals(record.totals, record.best_run).items()),
    )
