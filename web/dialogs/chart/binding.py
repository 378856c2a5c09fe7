from collections.abc import Callable

from pyscript import window

from blackjack.analysis.syllabus import Topic
from blackjack.app.actions import Dialog
from blackjack.app.table.messages import rules_name
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.language import current, joined, tr, tr_later
from blackjack.text.hint import Hint
from blackjack.text.rules_of_thumb import LETTERS
from web.dialogs.chart.content import ChartContent, ChartRule, ChartSquare
from web.dialogs.modal import Host, Modal, RulesModal
from web.dialogs.parts import part, with_bold_start
from web.dom import Node, el
from web.table.odds_bars import odds_figures


class ChartDialog(RulesModal):
    """The chart's dialog. It holds the page to print, unseen, for the browser's Print too."""

    title = tr_later("Strategy chart")
    kind = Dialog.CHART

    def content(self) -> Node:
        chart = ChartContent(self.state, self.rules)
        return part(
            "chart",
            rules=self.rules_choice(),
            grid=_grid(chart, self._square),
            key=joined(_key(), tr("Press a square to see why.")),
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
            tr(LETTERS[square.move]),
            lambda: self.host.open(SquareOdds(self.host, self.rules, square)),
            class_=f"{square.move.value} {square.stage.value}",
            aria_label=square.name,
            translate="no",
        )
        return el("td", button)

    def _printout(self, chart: ChartContent) -> Node:
        def grid() -> Node:
            return _grid(chart, lambda it: el("td", tr(LETTERS[it.move]), class_=it.move.value))

        rules = chart.rules_of_thumb
        return part(
            "printout",
            title=tr("Blackjack: when to hit ({rules})", rules=rules_name(self.rules)),
            grid=grid(),
            key=joined(_key(), chart.soft_note),
            rules=[el("li", *with_bold_start(rule.text, rule.reason)) for rule in rules],
            real_tables=joined(*chart.real_tables),
            card_grid=grid(),
            card_key=_key(),
            card_rules=[el("li", rule.text) for rule in rules],
        )


class SquareOdds(Modal):
    """The reason and the odds for one square. A merged row has several totals to choose from."""

    title = tr_later("Odds")
    kind = Dialog.CHART
    is_anchored = True

    def __init__(self, host: Host, rules: Rules, square: ChartSquare) -> None:
        super().__init__(host)
        self._rules = rules
        self._totals = {each: current().number(each.cell.total) for each in square.topics}
        self._topic = ChartContent(host.state, rules).first_to_show(square)

    def content(self) -> Node:
        lesson = ChartContent(self.state, self._rules).lesson(self._topic)
        return part(
            "square",
            totals=len(self._totals) > 1 and self.options(self._totals, self._topic, self._choose),
            move=lesson.move,
            why=Hint(lesson.advice).why,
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
        reason=with_reason and rule.reason,
    )


def _grid(chart: ChartContent, cell: Callable[[ChartSquare], Node]) -> Node:
    def row(name: str, squares: list[ChartSquare]) -> Node:
        head = el("th", *(el("span", f"{word} ") for word in name.split()), scope="row")
        return el("tr", head, *map(cell, squares))

    return part(
        "grid",
        up_cards=[el("th", up, scope="col", translate="no") for up in chart.up_cards],
        rows=[row(*each) for each in chart.rows.items()],
    )


def _key() -> str:
    hit, stand = (tr(LETTERS[move]) for move in Move)
    # Translators: the places are the chart's two letters.
    return tr("{hit} is hit and {stand} is stand.", hit=hit, stand=stand)
