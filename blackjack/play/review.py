"""A finished round, choice by choice."""

from typing import NamedTuple

from blackjack.game.round import Round
from blackjack.play.coach import Coach, choices
from blackjack.text.links import Link
from blackjack.text.verdict import Verdict


class Played(NamedTuple):
    """A round, and how the player came to play it."""

    round: Round
    hinted: tuple[int, ...] = ()
    given: int = 0  # hits that came with a set-up hand

    def verdicts(self, coach: Coach) -> dict[int, Verdict]:
        """By decision, counted from 0. Only the choices that the player made are judged."""
        made = list(enumerate(choices(self.round.view)))[self.given :]
        return {number: coach.judge(view, move) for number, (view, move) in made}

    @property
    def link(self) -> Link:
        """To this round as the player first saw it."""
        return Link(self.round.rules, self.round.deck, self.given)
