"""The strategy chart in words, for the terminal and the page."""

from collections.abc import Iterable
from itertools import groupby

from blackjack.analysis.chances import Chances
from blackjack.analysis.chart import Chart, ExceptionHand, Row, RuleOfThumb, totals, up_cards
from blackjack.game.cards import ALL_CARDS, SUITS, Card
from blackjack.game.player import Move
from blackjack.game.rules import CASINO, TARGET, Rules
from blackjack.language import current, joined, tr, tr_later
from blackjack.text.figures import listed, percent
from blackjack.text.reasons import comparison
from blackjack.text.round_words import against, soft, up_name

# Shown below the rules of thumb, if aces can be soft.
SOFT_NOTE = tr_later(
    "A total is soft when an ace in it counts as 11. Then use the rules that say soft."
)
CASINO_TABLES = tr_later(
    "The strategy chart holds at casino tables with 3 to 8 decks, whether the dealer hits or "
    "stands on soft 17."
)
# Translators: one letter or sign each, for the chart. Neither may begin the other move's name.
LETTERS = {Move.HIT: tr_later("H"), Move.STAND: tr_later("S")}

_EXCEPTIONS = {
    Move.HIT: tr_later("With {hand}, hit."),
    Move.STAND: tr_later("With {hand}, stand."),
}


def up_label(value: int, rules: Rules) -> str:
    """A card value as it heads a column: `A`, `2`, `10`."""
    return rules.label(Card(value, SUITS[0]))


def row_name(row: Row, rules: Rules) -> str:
    """Such as "Soft 18" or "Hard 13–16". Rules without soft totals leave out "Hard"."""
    span = current().number(row.low)
    if row.high != row.low:
        span += "\N{EN DASH}" + current().number(row.high)
    if not rules.soft_aces:
        return span
    # Translators: the head of a row in the chart. {totals} is "12" or "13-16".
    return tr("Soft {totals}", totals=span) if row.soft else tr("Hard {totals}", totals=span)


def rule_name(rule: RuleOfThumb, rules: Rules) -> str:
    """The totals that a rule is for, such as "13 to 16" or "soft 19 or more"."""
    possible = totals(rules, rule.soft)

    def name(total: int) -> str:
        return soft(total) if rule.soft else current().number(total)

    if rule.low == rule.high:
        return name(rule.low)
    if rule.high == possible[-1]:
        return tr("{total} or more", total=name(rule.low))
    if rule.low == possible[0]:
        return tr("{total} or less", total=name(rule.high))
    return tr("{low} to {high}", low=name(rule.low), high=rule.high)


def rule_text(rule: RuleOfThumb, rules: Rules) -> str:
    """Such as "With 13 to 16, stand against 2 to 6. Otherwise hit." """
    hand = rule_name(rule, rules)
    hits, stands = _hits_and_stands(rule, rules)
    if not stands:
        return tr("With {hand}, always hit.", hand=hand)
    if not hits:
        return tr("With {hand}, always stand.", hand=hand)
    # Name the group of up cards that is easier to remember: it has fewer runs, or else fewer cards.
    hits_size = (len(_runs(hits, rules)), len(hits))
    stands_size = (len(_runs(stands, rules)), len(stands))
    if hits_size < stands_size:
        ups = _up_cards(hits, rules)
        return tr("With {hand}, hit against {cards}. Otherwise stand.", hand=hand, cards=ups)
    ups = _up_cards(stands, rules)
    return tr("With {hand}, stand against {cards}. Otherwise hit.", hand=hand, cards=ups)


def rule_reason(rule: RuleOfThumb, chart: Chart) -> str:
    """Why a rule holds: the risk of a card, and the figure that separates the two moves."""
    rules = chart.rules
    hits, stands = _hits_and_stands(rule, rules)
    risk = _risk(rule, rules)
    if not stands:
        return joined(risk, comparison(*_average_chances(rule, hits, chart)))
    if not hits and not rule.soft:
        return risk
    if not hits:
        compared = comparison(*_average_chances(rule, stands, chart))
        return joined(tr("A new card can leave you with less."), compared)
    if rule.soft:
        # Translators: the next sentence compares hitting with standing against these cards.
        cards = tr("Against {cards}, hitting is better.", cards=_up_cards(hits, rules))
        return joined(cards, comparison(*_average_chances(rule, hits, chart)))

    # The risk is the same against every up card, so what changes the move is how standing does.
    _, where_it_stands = _average_chances(rule, stands, chart)
    _, where_it_hits = _average_chances(rule, hits, chart)
    wins = {
        "cards": _up_cards(stands, rules),
        "high": percent(where_it_stands.win),
        "low": percent(where_it_hits.win),
    }
    if rule.high < rules.dealer_stands_on:  # so standing wins only when the dealer busts
        cause = tr(
            "A dealer who shows {cards} goes over in about {high} of hands, "
            "but any other in only {low}.",
            **wins,
        )
    else:
        cause = tr(
            "Standing wins about {high} of hands against {cards}, but only {low} against the rest.",
            **wins,
        )
    return joined(risk, cause)


def exact_cards(values: Iterable[int], rules: Rules) -> str:
    """Such as "10 + 3", with the highest first."""
    in_order = sorted(values, key=up_cards(rules).index, reverse=True)
    return " + ".join(up_label(value, rules) for value in in_order)


def exception_text(exception: ExceptionHand, rules: Rules) -> str:
    """Such as "With 10 + 3 against 2, hit." """
    hand = against(exact_cards(exception.values, rules), exception.up, rules)
    return tr(_EXCEPTIONS[exception.move], hand=hand)


def real_tables(rules: Rules) -> list[str]:
    """Where a chart holds outside this game. A test checks these claims with the solver."""
    if rules != CASINO:
        return [tr("This chart is for this game's own rules. At a real table, use Casino's.")]
    return [
        tr(CASINO_TABLES),
        tr(
            "With 1 or 2 decks, one square changes, and only if the dealer stands on soft 17: "
            "stand on soft 18 against an ace."
        ),
        tr("A real table also lets you double and split. This game leaves those moves out."),
    ]


def _average_chances(rule: RuleOfThumb, ups: list[int], chart: Chart) -> tuple[Chances, Chances]:
    """The chances of Hit and of Stand, averaged over a rule's squares against these up cards."""
    squares = [it for cell, it in chart.squares.items() if rule.covers(cell) and cell.up in ups]

    def average(chances: list[Chances]) -> Chances:
        return Chances(*(sum(column) / len(chances) for column in zip(*chances, strict=True)))

    return average([it.hit for it in squares]), average([it.stand for it in squares])


def _bust_share(hard_total: int, rules: Rules) -> float:
    """The share of a full deck that would bust this total."""
    busting = [card for card in ALL_CARDS if hard_total + rules.value(card) > TARGET]
    return len(busting) / len(ALL_CARDS)


def _risk(rule: RuleOfThumb, rules: Rules) -> str:
    low = _bust_share(rule.low, rules)
    high = _bust_share(rule.high, rules)
    if rule.soft or not high:
        return tr("No card can take you over 21.")
    if low == high:
        return tr("{share} of cards take you over 21.", share=percent(low))
    if not low:
        return tr("At most {share} of cards take you over 21.", share=percent(high))
    return tr("At least {share} of cards take you over 21.", share=percent(low))


def _hits_and_stands(rule: RuleOfThumb, rules: Rules) -> tuple[list[int], list[int]]:
    hits = [up for up in up_cards(rules) if up in rule.hit_against]
    return hits, [up for up in up_cards(rules) if up not in hits]


def _runs(ups: list[int], rules: Rules) -> list[list[int]]:
    """These up cards, in groups that lie side by side on the chart."""
    groups = groupby(up_cards(rules), key=lambda up: up in ups)
    return [list(run) for is_chosen, run in groups if is_chosen]


def _up_cards(ups: list[int], rules: Rules) -> str:
    """Such as "2 to 6" or "9, 10 or ace"."""
    parts = []
    for run in _runs(ups, rules):
        ends_with_ace = run[-1] == 1
        if ends_with_ace:
            run.pop()  # it is named by itself, because "9 to ace" would be unclear
        names = [up_name(up, rules) for up in run]
        if len(run) > 2:
            # Translators: a run of the dealer's cards, as in "stand against 2 to 6".
            names = [tr("{first} to {last}", first=names[0], last=names[-1])]
        parts += names
        if ends_with_ace:
            parts.append(up_name(1, rules))
    *others, last = parts
    return tr("{others} or {last}", others=listed(others), last=last) if others else last
