"""The sentences that say how much of a player's score was luck."""

from blackjack.app.record.luck import ScoreBreakdown
from blackjack.language import current, joined, tr
from blackjack.text.figures import signed, with_sign

FEW_ROUNDS = 10  # the band assumes a normal distribution, which is a poor fit for fewer


def parts(now: ScoreBreakdown) -> dict[str, str]:
    """The score in three parts, and then their sum."""
    tenths = now.in_tenths()
    return {
        tr("What best play expects"): signed(tenths.best_play, 1),
        tr("What your mistakes cost"): signed(tenths.mistakes, 1),
        tr("Luck"): signed(tenths.luck, 1),
        tr("Your score: wins minus losses"): signed(now.score),
    }


def verdict(now: ScoreBreakdown) -> str:
    if now.rounds < FEW_ROUNDS:
        return tr(
            "It takes {rounds} rounds or more to say whether your luck is ordinary.",
            rounds=FEW_ROUNDS,
        )
    if abs(now.luck) <= now.band:
        kind = tr("Your luck is ordinary.")
    elif now.luck > 0:
        kind = tr("Your luck is unusually good.")
    else:
        kind = tr("Your luck is unusually bad.")
    usual = tr(
        "Over this many rounds, luck moves a score by less than {points} either way "
        "for 95 players in 100.",
        points=current().number(now.band, 1),
    )
    return joined(kind, usual)


def in_brief(now: ScoreBreakdown) -> str:
    expected = now.in_tenths().expected
    band = round(now.band, 1)
    return tr(
        "After round {round}: score {score}, expected {expected}, 95% band {low} to {high}.",
        round=now.rounds,
        score=signed(now.score),
        expected=signed(expected, 1),
        low=signed(expected - band, 1),
        high=signed(expected + band, 1),
    )


def plot_name(now: ScoreBreakdown) -> str:
    """What a screen reader says in place of the plot."""
    return joined(tr("Plot of your score against the expected score."), in_brief(now))


def plot_row(then: ScoreBreakdown) -> tuple[str, ...]:
    """The round, the score, the expected score and the band."""
    return (
        current().number(then.rounds),
        signed(then.score),
        signed(then.in_tenths().expected, 1),
        with_sign("±", current().number(then.band, 1)),
    )
