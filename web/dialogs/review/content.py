"""What the review of a finished round says."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack.analysis.advice import Advice, Verdict
from blackjack.analysis.grades import Grade
from blackjack.app.actions import StartPractice
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.training import lessons
from blackjack.app.training.coach import Coach
from blackjack.app.training.hindsight import other_choice
from blackjack.game.hand import Hand
from blackjack.notation.links import Link
from blackjack.text.hint import Hint
from blackjack.text.round_words import outcome, sentence
from blackjack.text.verdict import choice_made, grade_name, price


class ReviewedChoice(NamedTuple):
    """One Hit or Stand, and what the coach says about it."""

    title: str
    grade: Grade
    grade_name: str
    answer: str  # the best move
    why: str
    advice: Advice  # drawn as bars
    was_hinted: bool
    broken_rule: str  # the rule of the chart that it went against, if any
    price: str  # what it cost, if it was a mistake
    try_again: StartPractice | None  # goes back to just before it, if it was a mistake


class WhatIf(NamedTuple):
    """What the other move would have brought from the same deck."""

    choice: str
    outcome: str


class ReviewContent(NamedTuple):
    summary: str
    result: str  # empty after a mistake, so that a lucky win does not seem to excuse it
    player: Hand
    dealer: Hand
    main_choices: list[ReviewedChoice]
    other_choices: list[ReviewedChoice]  # shown in a closed fold
    what_ifs: list[WhatIf]
    link: Link  # deals this round as practice


def review_content(played: PlayedRound, coach: Coach) -> ReviewContent:
    round = played.round
    # A link can begin in the middle of a round. The moves that it gives are not the player's.
    verdicts = dict(enumerate(coach.verdicts(played.choices), start=played.given))
    grades = [verdict.grade for verdict in verdicts.values()]
    has_mistake = any(grade.is_mistake for grade in grades)
    main, others = in_review_order(verdicts)
    return ReviewContent(
        summary=lessons.round_summary(grades),
        result="" if has_mistake else outcome(round.view),
        player=round.view.player,
        dealer=round.view.dealer,
        main_choices=[_choice(played, number, verdicts[number], coach) for number in main],
        other_choices=[_choice(played, number, verdicts[number], coach) for number in others],
        what_ifs=[
            WhatIf(sentence(choice_made(verdict)), other_choice(round, number))
            for number, verdict in verdicts.items()
        ],
        link=Link(round.rules, round.deck, played.given),
    )


def in_review_order(verdicts: Mapping[int, Verdict]) -> tuple[list[int], list[int]]:
    """Split the moves' numbers into those to show first and the rest.

    The mistakes come first, starting with the costliest. If there are none, the closest call does.
    """
    worst_first = sorted(verdicts, key=lambda number: _margin(verdicts[number]))
    mistakes = [number for number in worst_first if verdicts[number].grade.is_mistake]
    main = mistakes or worst_first[:1]
    return main, [number for number in verdicts if number not in main]


def _margin(verdict: Verdict) -> float:
    """How much better the move was than the other one. It is negative if it was worse."""
    return verdict.advice.odds.cost(verdict.move.other) - verdict.cost


def _choice(played: PlayedRound, number: int, verdict: Verdict, coach: Coach) -> ReviewedChoice:
    hint = Hint(verdict.advice)
    is_mistake = verdict.grade.is_mistake
    return ReviewedChoice(
        title=choice_made(verdict),
        grade=verdict.grade,
        grade_name=grade_name(verdict.grade),
        answer=hint.answer,
        why=hint.why,
        advice=verdict.advice,
        was_hinted=number in played.hinted,
        broken_rule=lessons.broken_rule(verdict, coach.chart(played.round.rules)),
        price=price(verdict) if is_mistake else "",
        try_again=StartPractice(played.round.rewind(number)) if is_mistake else None,
    )
