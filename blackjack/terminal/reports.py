"""The solver's answers, as tables for people and as JSON for programs."""

import json
from textwrap import fill, indent

from blackjack.analysis.advice import Advice
from blackjack.analysis.chances import Odds
from blackjack.analysis.chart import Chart
from blackjack.terminal.transcript import shown
from blackjack.text import rules_of_thumb as wording
from blackjack.text.figures import percent, percents
from blackjack.text.hint import Hint

_ASCII = str.maketrans("\N{EN DASH}\N{MINUS SIGN}", "--")  # not every terminal has these


def odds_table(advice: Advice) -> str:
    hint = Hint(advice, least_places=1)
    view = advice.view
    odds = advice.odds
    places = hint.shown.places
    ends = [f"{end.name.lower()}: {end.figure}" for end in hint.dealer_ends]
    lines = [
        _odds_row("", ["Win", "Push", "Lose"]),
        _odds_row("Hit", percents(odds.hit, places)),
        _odds_row("Stand", percents(odds.stand, places)),
        "",
        f"{hint.answer} {hint.why} {hint.shown.trade_off}".strip(),
        f"The next card busts {shown(view.player)}: {percent(odds.bust, 1)}",
        f"Dealer's {view.dealer} ends on {', '.join(ends)}",
    ]
    return "\n".join(lines)


def _odds_row(name: str, cells: list[str]) -> str:
    return name.ljust(6) + "".join(cell.rjust(8) for cell in cells)


def odds_json(odds: Odds) -> str:
    return json.dumps(
        {
            "stand": odds.stand._asdict(),
            "hit": odds.hit._asdict(),
            "bust": odds.bust,
            "best": odds.best.value,
        }
    )


def chart_table(chart: Chart) -> str:
    rules = chart.rules
    paragraphs = [f"Rules: {rules}. H is hit, and S is stand.", _grid(chart), _rules(chart)]
    if rules.soft_aces:
        paragraphs.append(wording.SOFT_NOTE)
    if chart.exceptions:
        exceptions = [wording.exception_text(exception, rules) for exception in chart.exceptions]
        paragraphs.append("\n".join(["Exceptions for two cards:", *exceptions]))
    win, push, lose = percents(chart.whole_game, 1)
    paragraphs.append(f"Best play wins {win}, pushes {push} and loses {lose}.")
    return "\n\n".join(paragraphs).translate(_ASCII)


def _grid(chart: Chart) -> str:
    up_cards = [wording.up_label(up, chart.rules) for up in chart.up_cards]
    lines = [" " * 13 + "Dealer's card", _grid_row("Your total", up_cards)]
    for row in chart.rows:
        letters = [wording.LETTERS[move] for move in row.moves]
        lines.append(_grid_row(wording.row_name(row, chart.rules), letters))
    return "\n".join(lines)


def _grid_row(name: str, cells: list[str]) -> str:
    return name.ljust(11) + "".join(cell.rjust(3) for cell in cells)


def _rules(chart: Chart) -> str:
    """Each rule of thumb, with its reason indented below it."""
    lines = []
    for rule in chart.rules_of_thumb:
        lines.append(wording.rule_text(rule, chart.rules))
        lines.append(indent(fill(wording.rule_reason(rule, chart), 74), "    "))
    return "\n".join(lines)


def chart_json(chart: Chart) -> str:
    """The chart as JSON. Other programs rely on this format."""
    rules = chart.rules
    up_cards = [wording.up_label(up, rules) for up in chart.up_cards]
    rows = [
        {"soft": row.soft, "total": total, "moves": [move.value for move in row.moves]}
        for row in chart.rows
        for total in range(row.low, row.high + 1)
    ]
    exceptions = [
        {
            "player": [wording.up_label(value, rules) for value in exception.values],
            "dealer": wording.up_label(exception.up, rules),
            "best": exception.move.value,
        }
        for exception in chart.exceptions
    ]
    return json.dumps(
        {
            "rules": str(rules),
            "up_cards": up_cards,
            "rows": rows,
            "exceptions": exceptions,
            "whole_game": chart.whole_game._asdict(),
        }
    )
