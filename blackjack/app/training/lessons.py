"""What a learner is told about a hand or a round: its rule, its reason, their mistakes."""

from collections.abc import Sequence

from blackjack.analysis.advice import Verdict
from blackjack.analysis.chart import Cell, Chart, Row
from blackjack.analysis.grades import Grade
from blackjack.analysis.syllabus import Topic
from blackjack.app.record.mastery import Skill
from blackjack.app.table.messages import rules_name
from blackjack.app.training.progress import Accuracy, Stage
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.language import current, joined, tr, tr_later, tr_plural
from blackjack.text.hint import Hint
from blackjack.text.round_words import against, soft
from blackjack.text.rules_of_thumb import row_name, rule_text

_STAGES = {
    Stage.MISSED: tr_later("You missed this last time."),
    Stage.HALFWAY: tr_later("You are learning this."),
    Stage.LEARNED: tr_later("You know this."),
}
_DO = {Move.HIT: tr_later("Hit {hand}."), Move.STAND: tr_later("Stand on {hand}.")}
_WRONG = {Move.HIT: tr_later("Standing on {hand}"), Move.STAND: tr_later("Hitting {hand}")}


def broken_rule(verdict: Verdict, chart: Chart) -> str:
    """The rule that would have prevented a mistake, or "" if there is none."""
    cell = Cell.of(verdict.view)
    rule = chart.rule_for(cell)
    is_broken = verdict.grade.is_mistake and rule.move(cell) is verdict.move.other
    return rule_text(rule, chart.rules) if is_broken else ""


def explain(verdict: Verdict, chart: Chart) -> str:
    """Two lines: the rule that was broken, or else the hint's answer, and then the reason."""
    hint = Hint(verdict.advice)
    answer = broken_rule(verdict, chart) or hint.answer
    return f"{answer}\n{hint.why}"


def hand_name(topic: Topic, rules: Rules) -> str:
    """A topic in words, such as "soft 18 against 9"."""
    cell = topic.cell
    hand = soft(cell.total) if cell.soft else current().number(cell.total)
    return against(hand, cell.up, rules)


def near_tie_text(topic: Topic, rules: Rules) -> str:
    return tr(
        # Translators: {hand} is a total and the dealer's card, such as "16 against 10".
        "In {rules}, {hand} is a near tie: hitting and standing do about equally well on average.",
        rules=rules_name(rules),
        hand=hand_name(topic, rules),
    )


def right_move(topic: Topic, rules: Rules) -> str:
    return tr(_DO[topic.move], hand=hand_name(topic, rules))


def wrong_move(topic: Topic, rules: Rules) -> str:
    return tr(_WRONG[topic.move], hand=hand_name(topic, rules))


def stage_text(stage: Stage) -> str:
    return tr(_STAGES[stage]) if stage in _STAGES else ""


def square_name(row: Row, up: int, move: Move, stage: Stage, rules: Rules) -> str:
    """What a screen reader says for a square of the chart."""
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
    if skill.level:
        return joined(missed, tr("Get it right once more to clear it."))
    return missed


def round_summary(grades: Sequence[Grade]) -> str:
    if not grades:
        return tr("There was no choice to make.")
    if mistakes := Accuracy.of(grades).mistakes:
        return tr_plural("{count} mistake.", "{count} mistakes.", mistakes)
    return tr("No mistakes.")
