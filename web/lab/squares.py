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


class Grade(Enum):
    RIGHT = ""
    NEAR = "right but for some cards"
    WRONG = "wrong"  # one move for the whole square would do better


class Square(NamedTuple):
    play: str  # "hit", "stand", or "mixed" if it depends on the cards
    grade: Grade


def squares_of(decisions: Iterable[Decision]) -> dict[Cell, Square]:
    """The squares that the strategy meets."""
    by_cell = defaultdict(list)
    for decision in decisions:
        by_cell[decision.hand.cell].append(decision)
    return {cell: _square(alike) for cell, alike in by_cell.items()}


def _square(decisions: list[Decision]) -> Square:
    hits = [each.chance * each.hand.gain for each in decisions if each.move is Move.HIT]
    stands = [each.chance * each.hand.gain for each in decisions if each.move is Move.STAND]
    play = "mixed" if hits and stands else "hit" if hits else "stand"
    if sum(hits) < -ROUNDING or sum(stands) > ROUNDING:
        return Square(play, Grade.WRONG)
    return Square(play, Grade.NEAR if any(each.cost for each in decisions) else Grade.RIGHT)


def chart(squares: Mapping[Cell, Square], rules: Rules) -> Element:
    ups = up_cards(rules)
    rows = []
    for soft in (False, True):
        plays = {
            total: [squares.get(Cell(soft, total, up)) for up in ups]
            for total in totals(rules, soft)
        }
        for alike, run in groupby(plays, plays.__getitem__):
            low, *more = run
            name = f"{'Soft ' * soft}{low}" + (f"–{more[-1]}" if more else "")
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


def _drawn(square: Square | None) -> Element:
    if not square:
        return el("td", el("span", "never met", class_="unseen"))
    play, grade = square
    return el(
        "td",
        el("span", play[0].upper(), aria_hidden="true"),
        el("span", ", ".join(filter(None, (play, grade.value))), class_="unseen"),
        class_=f"{play} {grade.name.lower()}",
    )


def legend(squares: Mapping[Cell, Square]) -> Element:
    """The key to the marks that are on the chart."""
    meanings = {
        "hit": ("H", "hit"),
        "stand": ("S", "stand"),
        "mixed": ("M", "mixed: it depends on the cards"),
        "wrong": ("H", "wrong"),
        "near": ("H", "right for the total, but not for some of its hands"),
    }
    seen = {name for play, grade in squares.values() for name in (play, grade.name.lower())}
    items = (
        el("li", el("span", letter, class_=name), meaning)
        for name, (letter, meaning) in meanings.items()
        if name in seen
    )
    return el("ul", *items, class_="legend", aria_hidden="true")
