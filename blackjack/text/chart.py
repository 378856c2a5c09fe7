"""The strategy chart in words, for the terminal and the page."""

from collections.abc import Iterable
from itertools import groupby

from blackjack.analysis.chart import Chart, Row, RuleOfThumb, SpecialHand, totals, up_cards
from blackjack.game.cards import SUITS, Card
from blackjack.game.rules import Rules
from blackjack.game.view import Move

# Under the rules of thumb, wherever aces are soft.
SOFT_NOTE = "A total is soft when an ace in it counts as 11. Then use the rules that say soft."


def up_label(value: int, rules: Rules) -> str:
    """A card value as it heads a column: `A`, `2`, `10`."""
    return rules.label(Card(value, SUITS[0]))


def row_name(row: Row, rules: Rules) -> str:
    """Such as `Soft 18`, or a range such as 13 to 16 with a dash. Hard is said only beside soft."""
    span = str(row.low) if row.low == row.high else f"{row.low}\N{EN DASH}{row.high}"
    if not rules.soft_aces:
        return span
    return f"Soft {span}" if row.soft else f"Hard {span}"


def rule_text(rule: RuleOfThumb, rules: Rules) -> str:
    """Such as "With 13 to 16, stand against 2 to 6. Otherwise hit." """
    hand = f"soft {_span(rule, rules)}" if rule.soft else _span(rule, rules)
    hits = [up for up in up_cards(rules) if up in rule.hit_against]
    stands = [up for up in up_cards(rules) if up not in rule.hit_against]
    if not stands:
        return f"With {hand}, always hit."
    if not hits:
        return f"With {hand}, always stand."
    # Name whichever group of up cards is easier to remember.
    if (len(_runs(hits, rules)), len(hits)) < (len(_runs(stands, rules)), len(stands)):
        return f"With {hand}, hit against {_up_cards(hits, rules)}. Otherwise stand."
    return f"With {hand}, stand against {_up_cards(stands, rules)}. Otherwise hit."


def exact_cards(values: Iterable[int], rules: Rules) -> str:
    """Such as "10 + 3", with the highest first."""
    in_order = sorted(values, key=up_cards(rules).index, reverse=True)
    return " + ".join(up_label(value, rules) for value in in_order)


def exception_text(special: SpecialHand, rules: Rules) -> str:
    """Such as "With 10 + 3 against 2, hit." """
    cards = exact_cards(special.values, rules)
    up = _up_name(special.up, rules)
    if special.move is Move.HIT:
        return f"With {cards} against {up}, hit."
    return f"With {cards} against {up}, stand."


def cost_text(chart: Chart) -> str:
    """What following the rules of thumb gives up against best play."""
    if chart.thumb_cost < 1e-6:
        return "These rules are as good as best play."
    rounds = float(f"{1 / chart.thumb_cost:.2g}")
    return (
        f"These rules give up only 1 point in about {rounds:,.0f} rounds, compared with best play. "
        "A win is +1 point and a loss is −1."
    )


def carry_over_text(chart: Chart, casino_chart: Chart) -> str:
    """How far this chart holds at a casino table."""
    left_out = "At a casino you can also double and split. This chart leaves those moves out."
    if chart.rules == casino_chart.rules:
        return f"This is when to hit at an ordinary casino table. {left_out}"
    shared = [cell for cell in chart.squares if cell in casino_chart.squares]
    changed = [c for c in shared if chart.squares[c].move is not casino_chart.squares[c].move]
    if chart.rules.numbered or not chart.rules.soft_aces:
        return (
            f"Do not use this chart at a casino. Cards count differently there, and the best move "
            f"is different in {len(changed)} of the {len(shared)} choices that both charts have."
        )
    if not changed:
        return f"At an ordinary casino table, every choice in this chart is the same. {left_out}"
    return (
        f"At an ordinary casino table, {len(shared) - len(changed)} of the {len(shared)} choices "
        f"in this chart are the same. {left_out}"
    )


def _span(rule: RuleOfThumb, rules: Rules) -> str:
    possible = totals(rules, rule.soft)
    if rule.low == rule.high:
        return str(rule.low)
    if rule.high == possible[-1]:
        return f"{rule.low} or more"
    if rule.low == possible[0]:
        return f"{rule.high} or less"
    return (
        f"{rule.low} or {rule.high}" if rule.high == rule.low + 1 else f"{rule.low} to {rule.high}"
    )


def _runs(ups: list[int], rules: Rules) -> list[list[int]]:
    """These up cards, in groups that lie side by side on the chart."""
    return [list(run) for chosen, run in groupby(up_cards(rules), ups.__contains__) if chosen]


def _up_cards(ups: list[int], rules: Rules) -> str:
    """Such as "2 to 6" or "9, 10 or an ace"."""
    parts = []
    for run in _runs(ups, rules):
        ace = [run.pop()] if run[-1] == 1 else []  # "9 to ace" would be a riddle
        names = [_up_name(up, rules) for up in run]
        parts += [f"{names[0]} to {names[-1]}"] if len(run) > 2 else names
        parts += [_up_name(up, rules) for up in ace]
    *others, last = parts
    return f"{', '.join(others)} or {last}" if others else last


def _up_name(value: int, rules: Rules) -> str:
    label = up_label(value, rules)
    return "an ace" if label == "A" else label
