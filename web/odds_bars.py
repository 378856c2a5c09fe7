"""Hit and Stand side by side, as bars."""

from blackjack.analysis.solver import Chances
from blackjack.game.view import Move
from blackjack.text.coach import Advice
from blackjack.text.figures import percents
from web.dom import Node, el

_MOVES = {Move.HIT: "Hit ", Move.STAND: "Stand "}
_RESULTS = {"win": "Win", "push": "Tie", "lose": "Lose"}


def advice_bars(advice: Advice) -> Node:
    return odds_bars(advice.odds.hit, advice.odds.stand, advice.odds.best, advice.is_near_tie)


def odds_bars(hit: Chances, stand: Chances, best: Move, is_near_tie: bool) -> Node:
    sides = el("div", class_="sides")
    for move, chances in ((Move.HIT, hit), (Move.STAND, stand)):
        tag = ("✓ a little" if is_near_tie else "✓ better") if move is best else ""
        title = el("b", el("span", _MOVES[move]), el("span", tag))
        side = el("div", title, class_="side better" if move is best else "side")
        for (kind, name), chance, text in zip(
            _RESULTS.items(), chances, percents(chances), strict=True
        ):
            side.append(el("span", name), bar(chance, kind), el("span", text, class_="share"))
        sides.append(side)
    return sides


def bar(share: float, kind: str) -> Node:
    node = el("div", class_=f"bar {kind}")
    node.style.setProperty("--share", f"{share:.4f}")
    return node
