"""A strategy's costliest mistakes, each with its reason and a link that plays it in the game."""

from collections.abc import Mapping

from blackjack.analysis.chart import Cell
from blackjack.analysis.comparison import Mistake
from blackjack.analysis.hand_table import Score
from blackjack.analysis.solver import odds
from blackjack.app.set_up import deal_position
from blackjack.errors import BlackjackError
from blackjack.game.deck import fresh_seed
from blackjack.game.hand import Hand
from blackjack.game.rules import CLASSIC, RULE_SETS
from blackjack.game.view import Move, View
from blackjack.notation.links import Link
from blackjack.text.reasons import reason
from web.lab.markup import Element, el
from web.lab.squares import Grade, Square

LISTED = 5


def costliest(score: Score, squares: Mapping[Cell, Square]) -> list[Element]:
    mistakes = score.mistakes
    if not mistakes:
        return [el("p", "None. Every move is the best one.")]
    items = []
    for mistake in mistakes[:LISTED]:
        kind = Cell(mistake.is_soft, mistake.total, mistake.up), mistake.move
        alike = (each for each in score.decisions if (each.hand.cell, each.move) == kind)
        view = max(alike, key=lambda each: each.cost).hand.view
        items.append(_item(mistake, view, squares[kind[0]].grade))
    shown = [el("ol", *items, id="lab-mistakes")]
    if (mistakes[0].up, mistakes[0].move) == (1, Move.STAND) and view.rules.soft_aces:
        slip = "In view.up an ace is 1, so a test such as view.up <= 6 includes the ace."
        shown.insert(0, el("p", slip, class_="tip"))
    if rest := mistakes[LISTED:]:
        cost = sum(mistake.cost for mistake in rest)
        shown.append(el("p", f"The rest, {len(rest)} in all, cost {_cost(cost)}.", class_="quiet"))
    return shown


def _cost(cost: float) -> str:
    return f"{cost:.5f} a round" if cost >= 0.00001 else "under 0.00001 a round"


def _cards(view: View) -> str:
    return f"{' + '.join(map(view.rules.label, view.player.cards))} against {view.dealer}"


def _item(mistake: Mistake, view: View, grade: Grade) -> Element:
    """One mistake in the list. `view` is the hand of that total which costs most."""
    advice = f"With {_cards(view)}, {mistake.move.other.value}."
    if grade is Grade.NEAR:
        advice = f"That is right on the whole, but the very cards matter. {advice}"
    return el(
        "li",
        el("strong", f"It {mistake.described(view.rules)}."),
        el("span", f" Costs {_cost(mistake.cost)}.", class_="quiet"),
        el("p", f"{advice} {reason(view, odds(view))}"),
        _way_to_play(view),
    )


def _way_to_play(view: View) -> Element:
    """A link to the hand. It knows only the presets, so house rules are played without."""
    preset = RULE_SETS.get(view.rules.name, CLASSIC)
    there = View(Hand(view.player.cards, preset), Hand(view.dealer.cards, preset))
    try:
        best, deck = odds(there).best, deal_position(there, fresh_seed()).deck
    except BlackjackError:
        return el("p", "The game has no house rules, and cannot deal this hand.", class_="quiet")
    link = f"../{Link(preset, deck, len(there.moves))}"
    play = el("a", f"Play {_cards(there)}", href=link, target="_blank")
    if preset == view.rules:
        return el("p", play)
    move = f"{best.value} is best{' too' * (best is odds(view).best)}"
    note = f" The game has no house rules. It plays plain {preset.name.title()}, where {move}."
    return el("p", play, el("span", note, class_="quiet"))
