"""The strategy chart of one rule set, with the player's progress on it."""

from functools import cached_property
from typing import NamedTuple

from blackjack.analysis.advice import Advice
from blackjack.analysis.chart import Row
from blackjack.analysis.syllabus import Topic
from blackjack.app.actions import StartDrill
from blackjack.app.table.game_state import GameState
from blackjack.app.table.messages import rules_name
from blackjack.app.training import lessons
from blackjack.app.training.progress import Stage
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.language import tr
from blackjack.text import rules_of_thumb as words
from blackjack.text.hint import Hint


class ChartSquare(NamedTuple):
    """One button of the grid."""

    move: Move
    stage: Stage
    name: str  # for a screen reader
    topics: list[Topic]  # several, where a row stands for several totals


class ChartRule(NamedTuple):
    """One of the chart's rules, as it is listed."""

    text: str
    reason: str
    is_known: bool
    is_next: bool


class Lesson(NamedTuple):
    """What is shown for one total when a square is pressed."""

    move: str
    example: str  # the cards that the advice is about
    why: str
    advice: Advice
    stage: str
    drill: StartDrill


class ChartContent:
    """What the chart's dialog and its printed page show."""

    def __init__(self, state: GameState, rules: Rules) -> None:
        self._rules = rules
        self._chart = state.services.coach.chart(rules)
        self._progress = state.services.progress(rules)
        self.printed_title = tr("Blackjack: when to hit ({rules})", rules=rules_name(rules))
        self.key = _key()
        self.up_cards = [words.up_label(up, rules) for up in self._chart.up_cards]
        self.soft_note = tr(words.SOFT_NOTE) if rules.soft_aces else ""
        self.real_tables = words.real_tables(rules)
        self.exceptions = [words.exception_text(each, rules) for each in self._chart.exceptions]

    @cached_property
    def rows(self) -> dict[str, list[ChartSquare]]:
        """The squares of each row, by the row's name."""
        up_cards = self._chart.up_cards
        return {
            words.row_name(row, self._rules): [self._square(row, up) for up in up_cards]
            for row in self._chart.rows
        }

    @cached_property
    def rules_of_thumb(self) -> list[ChartRule]:
        return [
            ChartRule(
                words.rule_text(rule, self._rules),
                words.rule_reason(rule, self._chart),
                rule in self._progress.known_rules,
                rule == self._progress.next_rule,
            )
            for rule in self._chart.rules_of_thumb
        ]

    @property
    def has_marks(self) -> bool:
        """Whether any square shows progress, so that the marks need explaining."""
        squares = [square for row in self.rows.values() for square in row]
        return any(square.stage is not Stage.UNTRIED for square in squares)

    def first_to_show(self, square: ChartSquare) -> Topic:
        """Of the square's totals, one that was missed, or else the closest call."""
        for topic in square.topics:
            if self._progress.stage([topic]) is Stage.MISSED:
                return topic
        return min(square.topics, key=lambda topic: topic.cost)

    def lesson(self, topic: Topic) -> Lesson:
        view = self._chart.example(topic.cell)
        cards = words.exact_cards(view.player.values, self._rules)
        advice = Advice.on(view)
        return Lesson(
            move=lessons.right_move(topic, self._rules),
            example=tr("These odds are for {cards}.", cards=cards),
            why=Hint(advice).why,
            advice=advice,
            stage=lessons.stage_text(self._progress.stage([topic])),
            drill=StartDrill(self._rules, topic.key),
        )

    def _square(self, row: Row, up: int) -> ChartSquare:
        topics = self._progress.syllabus.square(row, up)
        move = topics[0].move
        stage = self._progress.stage(topics)
        name = lessons.square_name(row, up, move, stage, self._rules)
        return ChartSquare(move, stage, name, topics)


def letter(move: Move) -> str:
    """The letter that stands for a move in the grid."""
    return tr(words.LETTERS[move])


def _key() -> str:
    # Translators: the places are the chart's two letters.
    return tr("{hit} is hit and {stand} is stand.", hit=letter(Move.HIT), stand=letter(Move.STAND))
