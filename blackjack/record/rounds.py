"""A round as it is saved: the deal and the moves, from which all the rest can be replayed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from blackjack.errors import IllegalMoveError, SaveError, SeedError
from blackjack.game.deck import Deck, fingerprint, read_seed
from blackjack.game.round import Round, read_moves, write_moves
from blackjack.game.rules import RULE_SETS
from blackjack.game.view import Move, Result
from blackjack.record.daily_seeds import day_of
from blackjack.saving.checked_json import Fields

POINT = 10**9  # costs are whole billionths of a point, so that their sums stay exact
_MOVES = re.compile("h{0,10}s?")
_RESULTS = tuple(result.value for result in Result)


def round_id(seed: str) -> str:
    return fingerprint(seed)[:16]


def check_key(key: str, id: str) -> None:
    if not key.endswith(":" + id):
        raise SaveError("A round's seed is not the one it was saved with.")


@lru_cache(maxsize=16)  # a daily ten is replayed whenever its score is shown
def replay(rules: str, seed: str, moves: str) -> Round:
    if not _MOVES.fullmatch(moves):
        raise SaveError("A round's moves are not hits followed by at most one stand.")
    try:
        return Round.deal(RULE_SETS[rules], Deck(seed)).play(*read_moves(moves))
    except IllegalMoveError:
        raise SaveError("A round has moves after its end.") from None


@dataclass(frozen=True)
class Play:
    """A round on the table, and the decisions (counted from 0) for which a hint was seen."""

    round: Round
    hinted: tuple[int, ...] = ()

    @property
    def id(self) -> str:
        return round_id(self.round.deck.seed)

    @property
    def is_over(self) -> bool:
        return self.round.view.is_over

    @property
    def daily_day(self) -> str | None:
        return day_of(self.round.deck.seed)

    @property
    def is_hinted(self) -> bool:
        """Whether the hint for the decision now to be made has been seen."""
        return len(self.round.view.moves) in self.hinted

    def after(self, move: Move) -> "Play":
        return Play(self.round.play(move), self.hinted)

    def with_hint(self) -> "Play":
        return Play(self.round, tuple(sorted({*self.hinted, len(self.round.view.moves)})))

    def to_json(self) -> dict[str, object]:
        round = self.round
        return _write_deal(
            round.rules.name, round.deck.seed, write_moves(round.view.moves), self.hinted
        )

    @classmethod
    def from_json(cls, data: object) -> "Play":
        rules, seed, moves, hinted = _read_deal(Fields(data, "The unfinished round"))
        return cls(replay(rules, seed, moves), hinted)


@dataclass(frozen=True)
class Entry:
    """A finished round in the record. It can be counted without being dealt or solved again."""

    rules: str
    seed: str
    moves: str
    hinted: tuple[int, ...]
    day: str
    result: Result
    costs: tuple[int, ...] | None  # of each decision; None until the coach has had a moment

    @classmethod
    def of(cls, play: Play, day: str) -> "Entry":
        round, view = play.round, play.round.view
        assert view.result
        moves = write_moves(view.moves)
        costs = None if moves else ()
        return cls(round.rules.name, round.deck.seed, moves, play.hinted, day, view.result, costs)

    @property
    def id(self) -> str:
        return round_id(self.seed)

    @property
    def is_blackjack(self) -> bool:
        """There is no other way to win without a move."""
        return self.result is Result.WIN and not self.moves

    def graded(self, costs: Sequence[float]) -> "Entry":
        return replace(self, costs=tuple(round(cost * POINT) for cost in costs))

    def replay(self) -> Play:
        round = replay(self.rules, self.seed, self.moves)
        if round.view.result is not self.result:
            raise SaveError("A round's result is not the one that its seed and moves give.")
        return Play(round, self.hinted)

    def to_json(self) -> dict[str, object]:
        deal = _write_deal(self.rules, self.seed, self.moves, self.hinted)
        costs = None if self.costs is None else list(self.costs)
        return deal | {"day": self.day, "result": self.result.value, "costs": costs}

    @classmethod
    def from_json(cls, data: object, where: str = "A round") -> "Entry":
        fields = Fields(data, where)
        rules, seed, moves, hinted = _read_deal(fields)
        costs = None if fields.is_null("costs") else fields.numbers("costs", below=2 * POINT + 1)
        if costs is not None and len(costs) != len(moves):
            raise fields.error("costs", "does not have one cost for each move")
        result = Result(fields.choice("result", _RESULTS))
        return cls(rules, seed, moves, hinted, fields.day("day"), result, costs)


def _write_deal(rules: str, seed: str, moves: str, hinted: tuple[int, ...]) -> dict[str, object]:
    return {"rules": rules, "seed": seed, "moves": moves, "hinted": list(hinted)}


def _read_deal(fields: Fields) -> tuple[str, str, str, tuple[int, ...]]:
    try:
        seed = read_seed(fields.get("seed", str))
    except SeedError:
        raise fields.error("seed", "is not a seed") from None
    moves = fields.get("moves", str)
    if not _MOVES.fullmatch(moves):
        raise fields.error("moves", "is not hits followed by at most one stand")
    hinted = fields.numbers("hinted", below=len(moves) + 1)
    return fields.choice("rules", RULE_SETS), seed, moves, hinted
