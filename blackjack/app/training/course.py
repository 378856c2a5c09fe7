"""The course in words: the rules that a player knows, and what comes next."""

from collections.abc import Sequence

from blackjack.analysis.syllabus import Topic
from blackjack.app.record.dates import day_name
from blackjack.app.training.lessons import right_move
from blackjack.app.training.progress import Progress
from blackjack.game.rules import Rules
from blackjack.language import current, tr
from blackjack.text.figures import listed
from blackjack.text.rules_of_thumb import rule_name, rule_text


def progress_text(progress: Progress) -> str:
    if progress.is_finished:
        return tr("You know all the rules!")
    return tr(
        "Rules ticked off: {known} of {rules}.",
        known=len(progress.known_rules),
        rules=len(progress.syllabus.rules),
    )


def rule_ticks(progress: Progress) -> dict[str, bool]:
    """Each rule's name, and whether it is known."""
    rules = progress.syllabus.chart.rules
    return {rule_name(it, rules): it in progress.known_rules for it in progress.syllabus.rules}


def missed_text(topics: Sequence[Topic], rules: Rules) -> str:
    if not topics:
        return ""
    # Translators: above the right moves for the hands that were missed in a drill.
    heading = tr("The right moves for your misses:")
    return "\n".join([heading, *(right_move(topic, rules) for topic in topics)])


def scores_text(scores: Sequence[int]) -> str:
    """The last drills' scores, or nothing until there are two to compare."""
    if len(scores) < 2:
        return ""
    figures = listed([current().number(score) for score in scores])
    # Translators: {scores} is a list such as "12, 15, 18", with the latest last.
    return tr("Your last scores: {scores}", scores=figures)


def is_up_to_date(progress: Progress, today: str) -> bool:
    """Whether another drill today would have nothing to teach or to review."""
    return progress.is_finished and not progress.weak_spots and not progress.reviews_due(today)


def next_step(progress: Progress, today: str) -> str:
    """What the player could do next, for a drill's summary and for the record."""
    rules = progress.syllabus.chart.rules
    if progress.next_rule:
        return tr("Learn next: {rule}", rule=rule_text(progress.next_rule, rules))
    if not progress.is_finished:
        return tr("Train to test yourself on the rules that have no tick yet.")
    if progress.weak_spots:
        return tr("Remember: {move}", move=right_move(progress.weak_spots[0], rules))
    if progress.reviews_due(today):
        return tr("Train whenever you like, to keep the rules fresh.")
    day = day_name(progress.next_review_day, today)
    return tr("You know it all. Come back on {day} to keep it fresh.", day=day)
