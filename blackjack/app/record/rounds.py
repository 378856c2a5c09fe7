"""A round on the table, and a finished round in the record."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from blackjack.analysis.grades import Grade
from blackjack.app.record.daily import day_of
from blackjack.app.record.replay import not_as_dealt, replay, write_moves
from blackjack.app.record.totals import Counts
from blackjack.game.deck import fingerprint
from blackjack.game.outcome import Ending, Result
from blackjack.game.player import Move
from blackjack.game.round import Round
from blackjack.game.view import View

POINT = 10**9  # costs are whole billionths of a point, so that their sums stay exact


def round_id(seed: str) -> str:
    """A short name for a round, which does not reveal its seed."""
    return fingerprint(seed)[:16]


@dataclass(frozen=True)
class PlayedRound:
    """A round, finished or not, with the help that the player had in it."""

    round: Round
    hinted: tuple[int, ...] = ()  # the choices, counted from 0, for which a hint was seen
    given: int = 0  # hits that came with a practice hand, and so are not the player's

    @cached_property
    def id(self) -> str:
        return round_id(self.round.deck.seed)

    @property
    def is_over(self) -> bool:
        return self.round.view.is_over

    @cached_property
    def daily_day(self) -> str | None:
        return day_of(self.round.deck.seed)

    @property
    def is_hinted(self) -> bool:
        """Whether the hint for the choice now to be made has been seen."""
        return len(self.round.view.moves) in self.hinted

    @property
    def choices(self) -> list[tuple[View, Move]]:
        """Each choice that the player made, with what they saw just before it."""
        view = self.round.view
        choices = [(view.before(n), move) for n, move in enumerate(view.moves)]
        return choices[self.given :]

    def with_round(self, round_after: Round) -> "PlayedRound":
        return replace(self, round=round_after)

    def with_hint(self) -> "PlayedRound":
        hinted = {*self.hinted, len(self.round.view.moves)}
        return replace(self, hinted=tuple(sorted(hinted)))


class RoundRecord(NamedTuple):
    """A round in the record. It can be counted without being dealt or solved again."""

    rules: str
    seed: str
    moves: str
    hinted: tuple[int, ...]
    day: str
    result: Result
    costs: tuple[int, ...] | None  # of each choice; None until the round is graded
    exceptions: tuple[int, ...] = ()  # the choices graded Grade.EXCEPTION
    is_blackjack: bool = False
    writer: str = ""  # whose subtotal counts it
    at: int = 0  # when it ended, in milliseconds, but always after the round before it

    @classmethod
    def of(cls, played: PlayedRound, day: str, writer: str = "", at: int = 0) -> "RoundRecord":
        view = played.round.view
        assert view.result
        return cls(
            rules=view.rules.name,
            seed=played.round.deck.seed,
            moves=write_moves(view.moves),
            hinted=played.hinted,
            day=day,
            result=view.result,
            costs=None if view.moves else (),
            is_blackjack=view.ending is Ending.BLACKJACK,
            writer=writer,
            at=at,
        )

    @property
    def id(self) -> str:
        return round_id(self.seed)

    @property
    def daily_day(self) -> str | None:
        return day_of(self.seed)

    @property
    def is_graded(self) -> bool:
        return self.costs is not None

    @property
    def grades(self) -> tuple[Grade, ...]:
        costs = enumerate(self.costs or ())
        return tuple(Grade.of(cost / POINT, n in self.exceptions) for n, cost in costs)

    @property
    def counts(self) -> Counts:
        grades = self.grades
        unaided = [grade for n, grade in enumerate(grades) if n not in self.hinted]
        hinted = [grade for n, grade in enumerate(grades) if n in self.hinted]
        return Counts(
            wins=int(self.result is Result.WIN),
            pushes=int(self.result is Result.PUSH),
            losses=int(self.result is Result.LOSE),
            blackjacks=int(self.is_blackjack),
            unaided=len(unaided),
            unaided_best=sum(not grade.is_mistake for grade in unaided),
            hinted=len(hinted),
            hinted_best=sum(not grade.is_mistake for grade in hinted),
            cost=sum(self.costs or ()),
        )

    def graded(self, costs: Sequence[float], grades: Sequence[Grade] = ()) -> "RoundRecord":
        return self._replace(
            costs=tuple(round(cost * POINT) for cost in costs),
            exceptions=tuple(n for n, grade in enumerate(grades) if grade is Grade.EXCEPTION),
        )

    def replay(self) -> PlayedRound:
        """Play the round again. Raises SaveError unless the seed and moves give this result."""
        played = replay(self.rules, self.seed, self.moves)
        if played.view.result is not self.result:
            raise not_as_dealt()
        return PlayedRound(played, self.hinted)
