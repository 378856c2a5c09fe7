"""The texts for the record's totals. A table is a dict from each row's name to its figure."""

from blackjack.app.record.dates import day_name
from blackjack.app.record.record import ROUNDS_KEPT
from blackjack.app.record.rounds import RoundRecord
from blackjack.app.record.totals import Totals
from blackjack.app.training.progress import Accuracy
from blackjack.language import current, tr, tr_plural
from blackjack.text.figures import percent


def kept() -> str:
    return tr("The latest {rounds} rounds are kept in full.", rounds=ROUNDS_KEPT)


def latest_choices(accuracy: Accuracy) -> tuple[str, str]:
    """The share of right choices, which is shown in large type, and the words that follow it."""
    # Translators: it follows a large percentage.
    what = tr_plural(
        "right in your last {count} choice", "right in your last {count} choices", accuracy.made
    )
    return percent(accuracy.share), what


def day_choices(accuracy: Accuracy) -> str:
    # Translators: the share of right choices, as in "85% of 40".
    return tr("{share} of {choices}", share=percent(accuracy.share), choices=accuracy.made)


def results(totals: Totals) -> dict[str, str]:
    number = current().number
    return {
        tr("Rounds"): number(totals.rounds),
        # Translators: how many rounds were won, as are Losses and Ties.
        tr("Wins"): number(totals.wins),
        tr("Losses"): number(totals.losses),
        tr("Ties"): number(totals.pushes),
    }


def more_totals(totals: Totals, best_run: int) -> dict[str, str]:
    number = current().number
    streak_name = tr("Wins in a row now") if totals.streak >= 0 else tr("Losses in a row now")
    return {
        tr("Right choices, no hint"): _share(totals.unaided_best, totals.unaided),
        tr("Right choices, with a hint"): _share(totals.hinted_best, totals.hinted),
        tr("Right choices in a row now"): number(totals.run),
        tr("Most right choices in a row"): number(best_run),
        streak_name: number(abs(totals.streak)),
        tr("Most wins in a row"): number(totals.best_streak),
        tr("Most losses in a row"): number(totals.worst_streak),
        tr("Blackjacks"): number(totals.blackjacks),
    }


def round_note(finished: RoundRecord, today: str) -> str:
    """The round's number of mistakes, or its date if it has none."""
    if mistakes := Accuracy.of(finished.grades).mistakes:
        return tr_plural("{count} mistake", "{count} mistakes", mistakes)
    return day_name(finished.day, today)


def _share(best: int, made: int) -> str:
    if not made:
        return tr("none yet")
    return tr("{share} ({best} of {made})", share=percent(best / made), best=best, made=made)
