"""Draws the odds as bars: Hit and Stand side by side, and a chart of the dealer's final totals."""

from blackjack.analysis.advice import Advice
from blackjack.game.outcome import Result
from blackjack.language import tr
from blackjack.text.figures import listed
from blackjack.text.hint import Hint
from blackjack.text.odds import Side
from web.dom import Node, el


def odds_figures(advice: Advice, with_dealer: bool = True) -> list[Node]:
    """The figures behind a hint, which the player sees by unfolding it."""
    hint = Hint(advice)
    sides = [_side(side) for side in hint.shown.sides]
    nodes = [el("div", *sides, class_="sides"), el("p", hint.small_print, class_="small")]
    if with_dealer:
        nodes.append(_dealer_picture(hint))
    return nodes


def _side(side: Side) -> Node:
    title = el("b", f"{side.move} ✓" if side.is_better else side.move)
    node = el("div", title, class_="side better" if side.is_better else "side")
    for line in side.lines:
        node.append(
            el("span", line.name),
            bar(line.chance, line.result.value),
            el("span", line.figure, class_="share"),
        )
    return node


def bar(share: float, kind: str) -> Node:
    node = el("div", class_=f"bar {kind}")
    node.style.setProperty("--share", f"{share:.4f}")
    return node


def _dealer_picture(hint: Hint) -> Node:
    """A bar for each way that the dealer can end, and a marker at the player's total.

    The bust is moved to the front, so that all the bars that Stand beats lie before the marker.
    """
    *ends, bust = hint.dealer_ends
    if bust.chance:
        ends.insert(0, bust)
    tallest = max(end.chance for end in ends)
    columns = []
    for end in ends:
        column = el("span", el("small", end.figure), el("i"), end.name, class_=end.result.value)
        column.style.setProperty("--share", f"{end.chance / tallest:.3f}")
        columns.append(column)
    # Translators: marks the player's total among the dealer's. Keep it very short.
    marker = el("span", tr("You: {total}", total=hint.view.player.total), class_="mine")
    beaten = [end for end in ends if end.result is Result.WIN]
    columns.insert(len(beaten), marker)
    spoken = listed([f"{end.name}: {end.figure}" for end in ends])
    caption = el("p", tr("Where the dealer ends. Stand beats the filled bars."))
    return el("div", caption, el("div", *columns, role="img", aria_label=spoken), class_="ends")
