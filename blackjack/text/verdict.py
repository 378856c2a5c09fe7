"""The verdict on a choice, in words."""

from blackjack.analysis.advice import Verdict
from blackjack.analysis.grades import Grade
from blackjack.game.player import Move
from blackjack.language import tr, tr_later, tr_plural
from blackjack.text.hint import Hint
from blackjack.text.round_words import situation, total

# Keyed by the grade and the better move. Each line must fit the narrowest phone.
# A line names the total, because after a hit the table shows a different one.
_LINES = {
    # Translators: {total} is the player's own, such as "13" or "soft 18". It is past.
    (Grade.NEAR, Move.HIT): tr_later("Fine: hitting on {total} was barely better."),
    (Grade.NEAR, Move.STAND): tr_later("Fine: standing on {total} was barely better."),
    (Grade.EXCEPTION, Move.HIT): tr_later("An exception: hitting on {total} was better."),
    (Grade.EXCEPTION, Move.STAND): tr_later("An exception: standing on {total} was better."),
    # Translators: {total} is the player's own, such as "13" or "soft 18". It is past.
    (Grade.MISTAKE, Move.HIT): tr_later("Hitting on {total} was better."),
    (Grade.MISTAKE, Move.STAND): tr_later("Standing on {total} was better."),
}
_LABELS = {
    Grade.BEST: tr_later("Best choice"),
    Grade.NEAR: tr_later("Close enough"),
    Grade.EXCEPTION: tr_later("An exception"),
    Grade.MISTAKE: tr_later("Mistake"),
}
_DID = {Move.HIT: tr_later("You hit {hand}"), Move.STAND: tr_later("You stood on {hand}")}


def verdict_line(verdict: Verdict) -> str:
    if verdict.grade is Grade.BEST:
        return tr("Best choice.")
    if (hint := Hint(verdict.advice)).shown.is_tie:
        return hint.answer
    return tr(_LINES[verdict.grade, verdict.move.other], total=total(verdict.view.player))


def grade_name(grade: Grade) -> str:
    return tr(_LABELS[grade])


def choice_made(verdict: Verdict) -> str:
    return tr(_DID[verdict.move], hand=situation(verdict.view))


def price(verdict: Verdict) -> str:
    """What a mistake costs. A win that turns into a loss is two points."""
    return tr_plural(
        "Over 100 hands like this, that costs about {count} point. A win is 1 point.",
        "Over 100 hands like this, that costs about {count} points. A win is 1 point.",
        round(100 * verdict.cost),
    )
