"""The odds of Hit and of Stand, to be shown side by side."""

from typing import NamedTuple

from blackjack.analysis.chances import Chances, better_move
from blackjack.analysis.grades import Grade
from blackjack.game.view import Move, Result
from blackjack.text.figures import percents

_MOVES = {Move.HIT: "Hit", Move.STAND: "Stand"}
_RESULTS = {Result.WIN: "Win", Result.PUSH: "Tie", Result.LOSE: "Lose"}


class Side(NamedTuple):
    move: str
    tag: str  # only the better side has one
    lines: list[tuple[Result, str, float, str]]  # each result: its name, chance and percentage


def is_near_tie(hit: Chances, stand: Chances) -> bool:
    return not Grade.of(abs(hit.net - stand.net)).is_mistake


def sides(hit: Chances, stand: Chances) -> list[Side]:
    best = better_move(hit, stand)
    tag = "✓ a little" if is_near_tie(hit, stand) else "✓ better"
    return [
        Side(
            _MOVES[move],
            tag if move is best else "",
            list(zip(_RESULTS, _RESULTS.values(), chances, percents(chances), strict=True)),
        )
        for move, chances in ((Move.HIT, hit), (Move.STAND, stand))
    ]
