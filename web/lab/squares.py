"""A strategy drawn as a chart, with its wrong squares marked."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from blackjack.analysis.chances import ROUNDING
from blackjack.analysis.chart import Cell, totals, up_cards
from blackjack.analysis.hand_table import Decision
from blackjack.game.cards import Card
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from web.lab.markup import Element, el


class Correctness(Enum):
    """How well a strategy plays one square. The value is what a screen reader says."""

    RIGHT = ""
    NEAR = "right but for some cards"
    WRONG = "wrong"  # one move for the whole square would do better


class PlayedSquare(NamedTuple):
    play: str  # "hit", "stand", or "mixed" if it depends on the cards
    correctness: Correctness


def squares_of(decisions: Iterable[Decision]) -> dict[Cell, PlayedSquare]:
    """The squares that the strategy meets."""
    by_cell = defaultdict(list)
    for decision in decisions:
        by_cell[decision.hand.cell].append(decision)
    return {cell: _square(alike) for cell, alike in by_cell.items()}


def _square(decisions: list[Decision]) -> PlayedSquare:
    """`gain` is what Hit gains over Stand, so the hits should add up above 0, the stands below."""
    hits = [each.chance * each.hand.gain for each in decisions if each.move is Move.HIT]
    stands = [each.chance * each.hand.gain for each in decisions if each.move is Move.STAND]
    if hits and stands:
        play = "mixed"
    elif hits:
        play = "hit"
    else:
        play = "stand"
    if sum(hits) < -ROUNDING or sum(stands) > ROUNDING:
        return PlayedSquare(play, Correctness.WRONG)
    if any(each.cost for each in decisions):
        return PlayedSquare(play, Correctness.NEAR)
    return PlayedSquare(play, Correctness.RIGHT)


def chart(squares: Mapping[Cell, PlayedSquare], rules: Rules) -> Element:
    """Neighbouring totals that are played alike share a row."""
    ups = up_cards(rules)
    rows = []
    for soft in (False, True):
        plays = {
            total: [squares.get(Cell(soft, total, up)) for up in ups]
            for total in totals(rules, soft)
        }
        for alike, run in groupby(plays, plays.__getitem__):
            name = _row_name(list(run), soft)
            if any(alike):
                rows.append(el("tr", el("th", name, scope="row"), *map(_drawn, alike)))
    heads = (el("th", rules.label(Card(up, "C")), scope="col") for up in ups)
    return el(
        "table",
        el("caption", "Your total, against the dealer's up card"),
        el("thead", el("tr", el("th", "Total", scope="col"), *heads)),
        el("tbody", *rows),
        class_="strategy-chart",
    )


def _row_name(row_totals: list[int], soft: bool) -> str:
    name = str(row_totals[0])
    if len(row_totals) > 1:
        name += f"–{row_totals[-1]}"
    return f"Soft {name}" if soft else name


def _drawn(square: PlayedSquare | None) -> Element:
    if not square:
        return el("td", el("span", "never met", class_="unseen"))
    play, correctness = square
    return el(
        "td",
        el("span", play[0].upper(), aria_hidden="true"),
        el("span", ", ".join(filter(None, (play, correctness.value))), class_="unseen"),
        class_=f"{play} {correctness.name.lower()}",
    )


def legend(squares: Mapping[Cell, PlayedSquare]) -> Element:
    """The key to the marks that are on the chart."""
    meanings = {
        "hit": ("H", "hit"),
        "stand": ("S", "stand"),
        "mixed": ("M", "mixed: it depends on the cards"),
        "wrong": ("H", "wrong"),
        "near": ("H", "right for the total, but not for some of its hands"),
    }
    seen = {
        name for play, correctness in squares.values() for name in (play, correctness.name.lower())
    }
    items = (
        el("li", el("span", letter, class_=name), meaning)
        for name, (letter, meaning) in meanings.items()
        if name in seen
    )
    return el("ul", *items, class_="legend", aria_hidden="true")
