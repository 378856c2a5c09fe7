"""What a learner is told: the rule behind a mistake, and how far they have come."""

from collections.abc import Sequence

from blackjack.analysis.cells import Cell
from blackjack.analysis.chart import Chart
from blackjack.analysis.grades import Grade
from blackjack.analysis.syllabus import Topic
from blackjack.game.rules import Rules
from blackjack.game.view import Move
from blackjack.record.mastery import Skill
from blackjack.record.progress import Accuracy, Progress, Stage
from blackjack.record.rounds import POINT
from blackjack.text.chart import rule_text, up_label
from blackjack.text.figures import count
from blackjack.text.table import up_name
from blackjack.text.verdict import Verdict

DRILL_AGAIN = "Drill again"
PLAY_A_HAND = "Play a hand"
MORE_TO_LEARN = "No mistakes. The next drill has new hands."
NOTHING_DUE = "You know every hand for today. Come back tomorrow to keep it fresh."

STAGES = {
    Stage.UNTRIED: "",
    Stage.MISSED: "You missed this last time.",
    Stage.HALFWAY: "You are halfway to learning this.",
    Stage.LEARNED: "You have learned this.",
}

_TWICE = "Get a hand right twice in a row to learn it."
_DO = {Move.HIT: "Hit {hand}.", Move.STAND: "Stand on {hand}."}
_WRONG = {Move.HIT: "Standing on {hand}", Move.STAND: "Hitting {hand}"}  # by the right move


def explain(verdict: Verdict, chart: Chart) -> str:
    """A mistake by the rule that it broke; any other choice by its odds."""
    if verdict.grade is Grade.EXCEPTION:
        return "You followed the chart, but these exact cards are an exception to it."
    if not verdict.grade.is_mistake:
        return f"{verdict.advice.verdict} {verdict.advice.why}"
    cell = Cell.of(verdict.view)
    return _rule(Topic(cell, verdict.move.other, verdict.cost, 0), chart)


def _rule(topic: Topic, chart: Chart) -> str:
    rule = chart.rule_for(topic.cell)
    if rule.move(topic.cell) is topic.move and not topic.values:
        return f"The rule: {rule_text(rule, chart.rules)}"
    return f"No short rule covers this one. {right_move(topic, chart.rules)}"


def hand_name(topic: Topic, rules: Rules) -> str:
    """Such as "soft 18 against 9", or "3 + 10 against 2" for an exception."""
    soft, total, up = topic.cell
    cards = " + ".join(up_label(value, rules) for value in topic.values)
    return f"{cards or (f'soft {total}' if soft else total)} against {up_name(up, rules)}"


def right_move(topic: Topic, rules: Rules) -> str:
    return _DO[topic.move].format(hand=hand_name(topic, rules))


def wrong_move(topic: Topic, rules: Rules) -> str:
    return _WRONG[topic.move].format(hand=hand_name(topic, rules))


def to_remember(missed: Sequence[Topic], progress: Progress) -> str:
    """The rule whose misses cost most in a drill."""
    chart = progress.syllabus.chart

    def cost_of_its_rule(topic: Topic) -> float:
        return sum(each.cost for each in missed if _rule(each, chart) == _rule(topic, chart))

    return _rule(max(missed, key=cost_of_its_rule), chart)


def drill_score(right: int, asked: int) -> str:
    return f"{right} of {asked} right"


def progress_text(progress: Progress) -> str:
    learned, size = progress.learned(progress.level), len(progress.level)
    if progress.level is progress.syllabus.exceptions:
        return f"You know the chart, and {learned} of its {size} exceptions."
    halfway = sum(progress.skill(topic).level > 0 for topic in progress.level) - learned
    if not learned and halfway:
        return f"You are halfway on {halfway} of the {size} tricky hands. {_TWICE}"
    if not learned:
        return f"There are {size} tricky hands. {_TWICE}"
    text = f"You have learned {learned} of the {size} tricky hands."
    return f"{text} You are halfway on {halfway} more." if halfway else text


def best_choices(accuracy: Accuracy) -> str:
    return f"{accuracy.best:,} of {count(accuracy.made, 'best choice')}"


def times_missed(skill: Skill) -> str:
    return f"{count(skill.misses, 'time')}, costing {skill.cost / POINT:.2f} points"


def round_summary(grades: Sequence[Grade]) -> str:
    best, made = Accuracy.of(grades)
    if not made:
        return "There was no choice to make."
    if best == made:
        return f"No mistakes in {count(made, 'choice')}."
    return f"{count(made - best, 'mistake')} in {count(made, 'choice')}."
