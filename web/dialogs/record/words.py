"""The record in words. A table is a dict from each row's name to its figure."""

from blackjack.app.record.progress import Accuracy
from blackjack.app.record.record import ROUNDS_KEPT
from blackjack.app.record.rounds import RoundRecord
from blackjack.app.record.totals import Totals
from blackjack.app.text.dates import day_name
from blackjack.language import current, tr, tr_plural
from blackjack.text.figures import listed, percent


def kept() -> str:
    return tr("The latest {rounds} rounds are kept in full.", rounds=ROUNDS_KEPT)


def latest_choices(accuracy: Accuracy) -> tuple[str, str]:
    """A figure to show large, and what it is."""
    best, made = accuracy
    # Translators: it follows a large percentage.
    what = tr("best choices in real rounds: {best} of your last {made}", best=best, made=made)
    return percent(accuracy.share), what


def day_choices(accuracy: Accuracy) -> str:
    # Translators: the share of best choices, as in "85% of 40".
    return tr("{share} of {choices}", share=percent(accuracy.share), choices=accuracy.made)


def results(totals: Totals) -> dict[str, str]:
    number = current().number
    return {
        tr("Rounds"): number(totals.rounds),
        tr("Won"): number(totals.wins),
        tr("Lost"): number(totals.losses),
        tr("Tied"): number(totals.pushes),
    }


def more_totals(totals: Totals) -> dict[str, str]:
    now = totals.streak
    return {
        tr("Blackjacks"): current().number(totals.blackjacks),
        tr("Streak now"): _wins(now) if now >= 0 else _losses(-now),
        tr("Longest streaks"): listed([_wins(totals.best_streak), _losses(totals.worst_streak)]),
        tr("All best choices, no hint"): _share(totals.unaided_best, totals.unaided),
        tr("All best choices, with a hint"): _share(totals.hinted_best, totals.hinted),
    }


def best_run(choices: int) -> str:
    return tr("Your longest run of right choices: {choices}", choices=choices) if choices else ""


def round_note(finished: RoundRecord, today: str) -> str:
    """Its mistakes if it has any, and otherwise its date."""
    if mistakes := Accuracy.of(finished.grades).mistakes:
        return tr_plural("{count} mistake", "{count} mistakes", mistakes)
    return day_name(finished.day, today)


def _wins(number: int) -> str:
    return tr_plural("{count} win", "{count} wins", number)


def _losses(number: int) -> str:
    return tr_plural("{count} loss", "{count} losses", number)


def _share(best: int, made: int) -> str:
    if not made:
        return tr("none yet")
    return tr("{share} ({best} of {made})", share=percent(best / made), best=best, made=made)
