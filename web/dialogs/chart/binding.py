from collections.abc import Callable

from pyscript import window

from blackjack.analysis.syllabus import Topic
from blackjack.app.actions import Dialog
from blackjack.game.rules import Rules
from blackjack.language import current, joined, tr, tr_later
from web.dialogs.chart.content import ChartContent, ChartRule, ChartSquare, letter
from web.dialogs.modal import Host, Modal, RulesModal
from web.dialogs.parts import part, with_bold_start
from web.dom import Node, el
from web.table.odds_bars import odds_figures


class ChartDialog(RulesModal):
    """It also holds a hidden page for printing, so that the browser's own Print gives that page."""

    title = tr_later("Strategy chart")
    kind = Dialog.CHART

    def content(self) -> Node:
        chart = ChartContent(self.state, self.rules)
        return part(
            "chart",
            rules=self.rules_choice(),
            grid=_grid(chart, self._square),
            key=joined(chart.key, tr("Press a square to see why.")),
            soft_note=chart.soft_note,
            has_marks=chart.has_marks,
            print=self.bind(lambda: window.print()),
            rules_of_thumb=[rule_item(rule, with_reason=True) for rule in chart.rules_of_thumb],
            exceptions=[el("li", exception) for exception in chart.exceptions],
            real_tables=[el("p", sentence) for sentence in chart.real_tables],
            printout=self._printout(chart),
        )

    def _square(self, square: ChartSquare) -> Node:
        button = self.button(
            letter(square.move),
            lambda: self.host.open(SquareDialog(self.host, self.rules, square)),
            class_=f"{square.move.value} {square.stage.value}",
            aria_label=square.name,
            translate="no",
        )
        return el("td", button)

    def _printout(self, chart: ChartContent) -> Node:
        rules = chart.rules_of_thumb
        return part(
            "printout",
            title=chart.printed_title,
            grid=_grid(chart, _printed_square),
            key=joined(chart.key, chart.soft_note),
            rules=[el("li", *with_bold_start(rule.text, rule.reason)) for rule in rules],
            real_tables=joined(*chart.real_tables),
            card_grid=_grid(chart, _printed_square),
            card_key=chart.key,
            card_rules=[el("li", rule.text) for rule in rules],
        )


class SquareDialog(Modal):
    """The reason and the odds for one square. A merged row has several totals to choose from."""

    title = tr_later("Odds")
    kind = Dialog.CHART
    is_anchored = True

    def __init__(self, host: Host, rules: Rules, square: ChartSquare) -> None:
        super().__init__(host)
        self._rules = rules
        self._topics = square.topics
        self._topic = ChartContent(host.state, rules).first_to_show(square)

    def content(self) -> Node:
        lesson = ChartContent(self.state, self._rules).lesson(self._topic)
        totals = {topic: current().number(topic.cell.total) for topic in self._topics}
        return part(
            "square",
            totals=self.options(totals, self._topic, self._choose) if len(totals) > 1 else None,
            move=lesson.move,
            why=lesson.why,
            odds=odds_figures(lesson.advice),
            note=joined(lesson.example, lesson.stage),
            practise=self.bind_action(lesson.drill),
        )

    def _choose(self, topic: Topic) -> None:
        self._topic = topic
        self.refresh()


def rule_item(rule: ChartRule, with_reason: bool = False) -> Node:
    """One rule in a list, marked if it is known or is the next to learn."""
    return part(
        "rule",
        text=rule.text,
        is_known=rule.is_known,
        is_next=rule.is_next,
        reason=rule.reason if with_reason else None,
    )


def _printed_square(square: ChartSquare) -> Node:
    return el("td", letter(square.move), class_=square.move.value)


def _grid(chart: ChartContent, cell: Callable[[ChartSquare], Node]) -> Node:
    def row(name: str, squares: list[ChartSquare]) -> Node:
        words = [el("span", f"{word} ") for word in name.split()]
        cells = [cell(square) for square in squares]
        return el("tr", el("th", *words, scope="row"), *cells)

    return part(
        "grid",
        up_cards=[el("th", up, scope="col", translate="no") for up in chart.up_cards],
        rows=[row(name, squares) for name, squares in chart.rows.items()],
    )
