"""A strategy's costliest mistakes, each with its reason and a link that plays it in the game."""

import re
from collections.abc import Mapping

from blackjack.analysis.chart import Cell
from blackjack.analysis.comparison import Mistake
from blackjack.analysis.hand_table import ExactScore
from blackjack.analysis.solver import odds
from blackjack.app.modes.set_up import deal_position
from blackjack.errors import BlackjackError
from blackjack.game.deck import fresh_seed
from blackjack.game.hand import Hand
from blackjack.game.rules import CLASSIC, RULE_SETS, Rules
from blackjack.game.view import View
from blackjack.notation.links import Link
from blackjack.text.reasons import reason
from web.lab.markup import Element, el
from web.lab.squares import Grade, Square

LISTED = 5


def costliest(score: ExactScore, squares: Mapping[Cell, Square]) -> list[Element]:
    mistakes = score.mistakes
    if not mistakes:
        return [el("p", "None. Every move is the best one.")]
    views = [_dearest_hand(score, mistake) for mistake in mistakes[:LISTED]]
    reasons = _said_once([reason(view, odds(view)) for view in views])
    shown = [el("ol", *map(_item, mistakes, views, reasons), id="lab-mistakes")]
    near = [squares[Cell.of(view)].grade is Grade.NEAR for view in views]
    if any(near):
        which = "These moves are" if all(near) else "A move whose square has a dot is"
        shown.insert(0, el("p", f"{which} right on the whole, but the very cards matter."))
    if views[0].rules.soft_aces and _takes_an_ace_for_a_low_card(squares):
        slip = "In view.up an ace is 1, so a test such as view.up <= 6 includes the ace."
        shown.insert(0, el("p", slip, class_="tip"))
    if views[0].rules not in RULE_SETS.values():
        plain = (
            f"The game has no house rules, so a link plays plain {_preset(views[0]).name.title()}."
        )
        shown.append(el("p", plain, class_="quiet"))
    if rest := mistakes[LISTED:]:
        cost = sum(mistake.cost for mistake in rest)
        shown.append(el("p", f"The rest, {len(rest)} in all, cost {_cost(cost)}.", class_="quiet"))
    return shown


def _dearest_hand(score: ExactScore, mistake: Mistake) -> View:
    kind = Cell(mistake.is_soft, mistake.total, mistake.up), mistake.move
    alike = (each for each in score.decisions if (each.hand.cell, each.move) == kind)
    return max(alike, key=lambda each: each.cost).hand.view


def _said_once(sentences: list[str]) -> list[str]:
    """Empty in place of each that an earlier one has said, but for its figures."""
    forms = [re.sub(r"[\d.]+", "", sentence) for sentence in sentences]
    return ["" if forms[n] in forms[:n] else sentence for n, sentence in enumerate(sentences)]


def _takes_an_ace_for_a_low_card(squares: Mapping[Cell, Square]) -> bool:
    """Whether some hard total stands against an ace and a 2, but hits against a 10."""
    plays = {cell: square.play for cell, square in squares.items()}
    return any(
        [plays.get(Cell(False, total, up)) for up in (1, 2, 10)] == ["stand", "stand", "hit"]
        for total in range(12, 17)
    )


def _preset(view: View) -> Rules:
    return RULE_SETS.get(view.rules.name, CLASSIC)


def _cost(cost: float) -> str:
    return f"{cost:.5f} a round" if cost >= 0.00001 else "under 0.00001 a round"


def _cards(view: View) -> str:
    return f"{' + '.join(map(view.rules.label, view.player.cards))} against {view.dealer}"


def _item(mistake: Mistake, view: View, why: str) -> Element:
    """One mistake in the list. `view` is the hand of that total which costs most."""
    advice = f"With {_cards(view)}, {mistake.move.other.value}."
    return el(
        "li",
        el("strong", f"It {mistake.described(view.rules)}."),
        el("span", f" Costs {_cost(mistake.cost)}.", class_="quiet"),
        el("p", f"{advice} {why}"),
        _way_to_play(view),
    )


def _way_to_play(view: View) -> Element:
    """A link to the hand. It knows only the presets, so house rules are played without."""
    preset = _preset(view)
    there = View(Hand(view.player.cards, preset), Hand(view.dealer.cards, preset))
    try:
        best, deck = odds(there).best, deal_position(there, fresh_seed()).deck
    except BlackjackError:
        return el("p", "The game cannot deal this hand.", class_="quiet")
    link = f"../{Link(preset, deck, len(there.moves))}"
    play = el("a", f"Play {_cards(there)}", href=link, target="_blank")
    if best is odds(view).best:
        return el("p", play)
    return el("p", play, el("span", f" There, {best.value} is best.", class_="quiet"))
