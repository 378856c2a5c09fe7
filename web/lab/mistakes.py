"""A strategy's costliest mistakes, each with its reason and a link that plays it in the game."""

import re
from collections.abc import Mapping

from blackjack.analysis.chart import Cell
from blackjack.analysis.comparison import Mistake
from blackjack.analysis.hand_table import ExactScore
from blackjack.analysis.solver import odds
from blackjack.errors import BlackjackError
from blackjack.game.deck import Deck
from blackjack.game.hand import Hand
from blackjack.game.rules import CLASSIC, RULE_SETS, Rules
from blackjack.game.view import View
from blackjack.notation.links import Link
from blackjack.text.reasons import reason
from web.lab.markup import Element, el
from web.lab.squares import Correctness, PlayedSquare

LISTED = 5
_OFFLINE = "no-game-for-mistake"  # the id of the notice that a link shows if it cannot open


def costliest(score: ExactScore, squares: Mapping[Cell, PlayedSquare]) -> list[Element]:
    mistakes = score.mistakes
    if not mistakes:
        return [el("p", "None. Every move is the best one.")]
    views = [_costliest_hand(score, mistake) for mistake in mistakes[:LISTED]]
    reasons = _without_repeats([reason(view, odds(view)) for view in views])
    no_game = "The game needs a connection the first time that you open it."
    shown = [
        el("ol", *map(_item, mistakes, views, reasons), id="lab-mistakes"),
        el("p", no_game, id=_OFFLINE, class_="fault", role="alert", hidden=""),
    ]
    near = [squares[Cell.of(view)].correctness is Correctness.NEAR for view in views]
    if any(near):
        which = "These moves are" if all(near) else "A move whose square has a dot is"
        shown.insert(0, el("p", f"{which} right on the whole, but the exact cards matter."))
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


def _costliest_hand(score: ExactScore, mistake: Mistake) -> View:
    kind = Cell(mistake.is_soft, mistake.total, mistake.up), mistake.move
    alike = (each for each in score.decisions if (each.hand.cell, each.move) == kind)
    return max(alike, key=lambda each: each.cost).hand.view


def _without_repeats(sentences: list[str]) -> list[str]:
    """Blank out each sentence that differs from an earlier one only in its figures."""
    seen, kept = set(), []
    for sentence in sentences:
        wording = re.sub(r"[\d.]+", "", sentence)
        kept.append("" if wording in seen else sentence)
        seen.add(wording)
    return kept


def _takes_an_ace_for_a_low_card(squares: Mapping[Cell, PlayedSquare]) -> bool:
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
    """A link to the hand. A link can hold only a preset, so it leaves out any house rules."""
    preset = _preset(view)
    there = View(Hand(view.player.cards, preset), Hand(view.dealer.cards, preset))
    try:
        best, link = odds(there).best, _link_to(there)
    except BlackjackError:
        return el("p", "The game cannot deal this hand.", class_="quiet")
    play = el(
        "a", f"Play {_cards(there)}", href=f"../{link}", target="_blank", data_if_offline=_OFFLINE
    )
    if best is odds(view).best:
        return el("p", play)
    return el("p", play, el("span", f" There, {best.value} is best.", class_="quiet"))


def _link_to(view: View) -> Link:
    """The view's cards are already in an order that play can reach, so only the hole is chosen."""
    rules, player, up = view.rules, view.player.cards, view.dealer.cards
    seen = (*player, *up)
    unseen = Deck.shuffled(top=seen, decks=rules.decks).cards[len(seen) :]
    # A card that gives the dealer Blackjack would end the round if the dealer peeks.
    hole = next(card for card in unseen if not View(view.player, view.dealer.add(card)).is_over)
    deck = Deck.shuffled(top=(*player[:2], *up, hole, *player[2:]), decks=rules.decks)
    return Link(rules, deck, hits=len(player) - 2)
