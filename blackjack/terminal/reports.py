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
from blackjack.text.odds import dealer_ends

_ASCII = str.maketrans("\N{EN DASH}\N{MINUS SIGN}", "--")  # not every terminal has these


def odds_table(advice: Advice) -> str:
    hint = Hint(advice, least_places=1)
    view, odds, places = advice.view, advice.odds, hint.shown.places
    ends = [
        f"{it.name.lower()}: {it.figure}" for it in dealer_ends(view.player.total, odds, places)
    ]
    return "\n".join(
        [
            f"{'':6}{'Win':>8}{'Push':>8}{'Lose':>8}",
            *(
                f"{name:6}" + "".join(f"{share:>8}" for share in percents(chances, places))
                for name, chances in (("Hit", odds.hit), ("Stand", odds.stand))
            ),
            "",
            f"{hint.answer} {hint.why} {hint.shown.trade_off}".strip(),
            f"The next card busts {shown(view.player)}: {percent(odds.bust, 1)}",
            f"Dealer's {view.dealer} ends on {', '.join(ends)}",
        ]
    )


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
    grid = [("Your total", [wording.up_label(up, rules) for up in chart.up_cards])]
    grid += [
        (wording.row_name(row, rules), [wording.LETTERS[m] for m in row.moves])
        for row in chart.rows
    ]
    exceptions = [wording.exception_text(exception, rules) for exception in chart.exceptions]
    paragraphs = [
        [f"Rules: {rules}. H is hit, and S is stand."],
        [
            f"{'':13}Dealer's card",
            *(f"{name:11}" + "".join(f"{mark:>3}" for mark in marks) for name, marks in grid),
        ],
        [
            f"{wording.rule_text(rule, rules)}\n{_indented(wording.rule_reason(rule, chart))}"
            for rule in chart.rules_of_thumb
        ],
        [wording.SOFT_NOTE] if rules.soft_aces else [],
        ["Exceptions for two cards:", *exceptions] if exceptions else [],
        ["Best play wins {}, pushes {} and loses {}.".format(*percents(chart.whole_game, 1))],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines).translate(_ASCII)


def _indented(text: str) -> str:
    return indent(fill(text, 74), "    ")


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
