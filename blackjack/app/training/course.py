"""The course in words: the rules that a player knows, and what comes next."""

from collections.abc import Sequence

from blackjack.analysis.syllabus import Topic
from blackjack.app.record.dates import day_name
from blackjack.app.record.mastery import MASTERED
from blackjack.app.training.lessons import right_move
from blackjack.app.training.progress import Progress
from blackjack.game.rules import Rules
from blackjack.language import current, tr, tr_plural
from blackjack.text.figures import listed
from blackjack.text.rules_of_thumb import rule_name, rule_text


def progress_text(progress: Progress) -> str:
    if progress.is_finished:
        return tr("You know all the rules!")
    return tr(
        "Rules ticked off: {known} of {rules}.",
        known=len(progress.known_rules),
        rules=len(progress.syllabus.chart.rules_of_thumb),
    )


def rule_ticks(progress: Progress) -> dict[str, bool]:
    """Each rule's name, and whether it is known."""
    chart = progress.syllabus.chart
    return {rule_name(it, chart.rules): it in progress.known_rules for it in chart.rules_of_thumb}


def missed_text(topics: Sequence[Topic], rules: Rules) -> str:
    # Translators: above the right moves for the hands that were missed in a drill.
    lines = [tr("The right moves for your misses:"), *(right_move(it, rules) for it in topics)]
    return "\n".join(lines) if topics else ""


def scores_text(scores: Sequence[int]) -> str:
    """The last drills' scores, or nothing until there are two to compare."""
    if len(scores) < 2:
        return ""
    figures = listed([current().number(score) for score in scores])
    # Translators: {scores} is a list such as "12, 15, 18", with the latest last.
    return tr("Your last scores: {scores}", scores=figures)


def has_more(progress: Progress, today: str) -> bool:
    """Whether another drill today would teach or review anything."""
    unknown = len(progress.syllabus.exceptions) - len(progress.known_exceptions)
    return bool(progress.next_rule or unknown or progress.weak_spots or progress.reviews_due(today))


def next_step(progress: Progress, today: str) -> str:
    chart, exceptions = progress.syllabus.chart, progress.syllabus.exceptions
    if progress.next_rule:
        return tr("Learn next: {rule}", rule=rule_text(progress.next_rule, chart.rules))
    to_go = sum(max(0, MASTERED - progress.skill(each).level) for each in exceptions)
    if to_go and not any(each.key in progress.mastery for each in exceptions):
        return tr("One extra level: the exceptions, where your exact cards change the move.")
    if to_go:
        return tr_plural(
            "{count} more right answer, and you know the exceptions too.",
            "{count} more right answers, and you know the exceptions too.",
            to_go,
        )
    if progress.weak_spots:
        return tr("Remember: {move}", move=right_move(progress.weak_spots[0], chart.rules))
    if due := progress.reviews_due(today):
        return tr_plural(
            "{count} hand is due for review.", "{count} hands are due for review.", due
        )
    day = day_name(min(progress.review_days), today)
    return tr("You know it all. Come back on {day} to keep it fresh.", day=day)
