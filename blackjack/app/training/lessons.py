"""What a learner is told about a hand or a round: its rule, its reason, their mistakes."""

from collections.abc import Sequence

from blackjack.analysis.advice import Verdict
from blackjack.analysis.chart import Cell, Chart, Row
from blackjack.analysis.grades import Grade
from blackjack.analysis.syllabus import Topic
from blackjack.app.record.mastery import Skill
from blackjack.app.training.progress import Accuracy, Stage
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.language import current, joined, tr, tr_later, tr_plural
from blackjack.text.hint import Hint
from blackjack.text.round_words import against, soft
from blackjack.text.rules_of_thumb import exact_cards, row_name, rule_text

_STAGES = {
    Stage.MISSED: tr_later("You missed this last time."),
    Stage.HALFWAY: tr_later("You are learning this."),
    Stage.LEARNED: tr_later("You know this."),
}
_DO = {Move.HIT: tr_later("Hit {hand}."), Move.STAND: tr_later("Stand on {hand}.")}
_WRONG = {Move.HIT: tr_later("Standing on {hand}"), Move.STAND: tr_later("Hitting {hand}")}


def broken_rule(verdict: Verdict, chart: Chart) -> str:
    """The rule that would have saved a mistake, or "" if there is none."""
    cell = Cell.of(verdict.view)
    rule = chart.rule_for(cell)
    is_broken = verdict.grade.is_mistake and rule.move(cell) is verdict.move.other
    return rule_text(rule, chart.rules) if is_broken else ""


def explain(verdict: Verdict, chart: Chart) -> str:
    """The reason for the best move, under the rule that a mistake broke."""
    hint = Hint(verdict.advice)
    return f"{broken_rule(verdict, chart) or hint.answer}\n{hint.why}"


def hand_name(topic: Topic, rules: Rules) -> str:
    """Such as "soft 18 against 9", or "10 + 3 against 2" for an exception."""
    is_soft, total, up = topic.cell
    hand = soft(total) if is_soft else current().number(total)
    return against(exact_cards(topic.values, rules) or hand, up, rules)


def right_move(topic: Topic, rules: Rules) -> str:
    return tr(_DO[topic.move], hand=hand_name(topic, rules))


def wrong_move(topic: Topic, rules: Rules) -> str:
    return tr(_WRONG[topic.move], hand=hand_name(topic, rules))


def stage_text(stage: Stage) -> str:
    return tr(_STAGES[stage]) if stage in _STAGES else ""


def square_name(row: Row, up: int, move: Move, stage: Stage, rules: Rules) -> str:
    """A square of the chart, as it is spoken."""
    square = tr(_DO[move], hand=against(row_name(row, rules), up, rules))
    return joined(square, stage_text(stage))


def right_choices(accuracy: Accuracy) -> str:
    return tr_plural(
        "{best} of {count} choice right",
        "{best} of {count} choices right",
        accuracy.made,
        best=accuracy.best,
    )


def times_missed(skill: Skill) -> str:
    missed = tr_plural("Missed {count} time.", "Missed {count} times.", skill.misses)
    return joined(missed, tr("Get it right once more to clear it.")) if skill.level else missed


def round_summary(grades: Sequence[Grade]) -> str:
    if not grades:
        return tr("There was no choice to make.")
    if mistakes := Accuracy.of(grades).mistakes:
        return tr_plural("{count} mistake.", "{count} mistakes.", mistakes)
    return tr("No mistakes.")
