"""The few rules, and under them the strategy chart with the player's mastery on it."""

from collections.abc import Iterator
from functools import partial

from blackjack.analysis.cells import Cell
from blackjack.analysis.chart import Chart, Row
from blackjack.analysis.grades import Grade
from blackjack.analysis.syllabus import Topic
from blackjack.game.rules import CASINO, Rules
from blackjack.game.view import Move
from blackjack.play.intents import Place
from blackjack.play.modes.drill import StartDrill
from blackjack.record.progress import Progress, Stage
from blackjack.text import chart as words
from blackjack.text import lessons
from web.dom import Node, el
from web.odds_bars import odds_bars
from web.panels.panel import Host, Panel, RulesPanel
from web.panels.parts import fold, small

_LETTERS = {Move.HIT: "H", Move.STAND: "S"}
_SPOKEN = {Move.HIT: "{row} against {up}: hit.", Move.STAND: "{row} against {up}: stand."}


class StrategyChart(RulesPanel):
    title = "Strategy chart"
    place = Place.CHART

    def content(self) -> Iterator[Node]:
        chart, progress = self.report.chart(self.rules), self.report.progress(self.rules)
        yield self.rules_choice()
        yield el("h3", "A few rules are enough")
        yield small("“Against 6” means that the dealer shows a 6.")
        yield el("ul", *(el("li", words.rule_text(r, self.rules)) for r in chart.rules_of_thumb))
        if self.rules.soft_aces:
            yield small("Why? A dealer who shows 2 to 6 often goes over 21, so you can wait.")
            yield small(words.SOFT_NOTE)
        yield small(words.cost_text(chart))
        yield el("h3", "The whole chart")
        yield small("H is hit and S is stand. Press a square for its odds, or to practise it.")
        yield el("div", self._table(chart, progress), class_="sideways")
        yield small("✓ is learned, • is right once, ! is missed. ", lessons.progress_text(progress))
        exceptions = (el("li", words.exception_text(it, self.rules)) for it in chart.exceptions)
        yield fold(
            f"Exceptions ({len(chart.exceptions)})",
            small("With exactly these two cards, the other move is better. Learn them last."),
            el("ul", *exceptions),
        )
        yield small(words.carry_over_text(chart, self.report.chart(CASINO)))

    def _table(self, chart: Chart, progress: Progress) -> Node:
        ups = [words.up_label(up, self.rules) for up in chart.up_cards]
        heads = (el("th", up, scope="col", translate="no") for up in ups)
        body = el("tbody")
        for row in chart.rows:
            squares = (self._square(row, up, progress) for up in chart.up_cards)
            name = (el("span", f"{word} ") for word in words.row_name(row, self.rules).split())
            body.append(el("tr", el("th", *name, scope="row"), *squares))
        head = el("thead", el("tr", el("th", "You", scope="col"), *heads))
        return el("table", el("caption", "The dealer's card"), head, body, class_="chart")

    def _square(self, row: Row, up: int, progress: Progress) -> Node:
        keys = (Cell(row.soft, total, up).key for total in range(row.low, row.high + 1))
        topics = [progress.syllabus.by_key[key] for key in keys]
        move, stage = topics[0].move, progress.stage(topics)
        place = {"row": words.row_name(row, self.rules), "up": words.up_label(up, self.rules)}
        button = self.button(
            _LETTERS[move],
            lambda: self.host.open(Square(self.host, self.rules, topics)),
            class_=f"{move.value} {stage.value}",
            aria_label=f"{_SPOKEN[move].format(**place)} {lessons.STAGES[stage]}".strip(),
            translate="no",
        )
        return el("td", button)


class Square(Panel):
    """One square's odds. A merged row has several totals to choose from."""

    title = "The odds"
    place = Place.CHART

    def __init__(self, host: Host, rules: Rules, topics: list[Topic]) -> None:
        super().__init__(host)
        self._rules, self._topics = rules, topics
        progress = host.report.progress(rules)
        missed = (each for each in topics if progress.stage([each]) is Stage.MISSED)
        self._topic = next(missed, min(topics, key=lambda each: each.cost))
        self.dialog.classList.add("anchored")

    def content(self) -> Iterator[Node]:
        topic, progress = self._topic, self.report.progress(self._rules)
        square = progress.syllabus.chart.squares[topic.cell]
        if len(self._topics) > 1:
            totals = (
                self.button(str(it.cell.total), partial(self._choose, it), aria_pressed=it == topic)
                for it in self._topics
            )
            yield el("div", *totals, class_="choice", role="group", aria_label="Your total")
        yield el("h3", lessons.right_move(topic, self._rules))
        is_near_tie = not Grade.of(square.cost).is_mistake
        yield odds_bars(square.hit, square.stand, square.move, is_near_tie)
        stage = lessons.STAGES[progress.stage([topic])]
        yield small(f"{lessons.HOW_TO_COMPARE} These are averages for this total. {stage}")
        drill = partial(self.host.leave_for, StartDrill(self._rules, topic.key))
        yield self.button("Practise this hand", drill, class_="primary")

    def _choose(self, topic: Topic) -> None:
        self._topic = topic
        self.refresh()


PANEL = StrategyChart
