"""The odds as bars: Hit and Stand side by side, and where the dealer ends."""

from blackjack.analysis.advice import Advice
from blackjack.game.outcome import Result
from blackjack.language import tr
from blackjack.text.figures import listed
from blackjack.text.hint import Hint
from blackjack.text.odds import Side
from web.dom import Node, el


def odds_figures(advice: Advice, with_dealer: bool = True) -> list[Node]:
    """All that stands behind a reason, for a fold to hold."""
    hint = Hint(advice)
    sides = el("div", *map(_side, hint.shown.sides), class_="sides")
    nodes = [sides, el("p", hint.small_print, class_="small")]
    return [*nodes, _dealer_picture(hint)] if with_dealer else nodes


def _side(side: Side) -> Node:
    title = el("b", f"{side.move} ✓" if side.is_better else side.move)
    node = el("div", title, class_="side better" if side.is_better else "side")
    for result, name, chance, figure in side.lines:
        node.append(el("span", name), bar(chance, result.value), el("span", figure, class_="share"))
    return node


def bar(share: float, kind: str) -> Node:
    node = el("div", class_=f"bar {kind}")
    node.style.setProperty("--share", f"{share:.4f}")
    return node


def _dealer_picture(hint: Hint) -> Node:
    """Where the dealer ends. The ends that Stand beats come first, then the player's own total."""
    total, (*ends, bust) = hint.view.player.total, hint.dealer_ends
    ends = [bust, *ends] if bust.chance else ends
    tallest, columns = max(end.chance for end in ends), []
    for end in ends:
        column = el("span", el("small", end.figure), el("i"), end.name, class_=end.result.value)
        column.style.setProperty("--share", f"{end.chance / tallest:.3f}")
        columns.append(column)
    # Translators: marks the player's total among the dealer's. Keep it very short.
    mine = el("span", tr("You: {total}", total=total), class_="mine")
    columns.insert(sum(end.result is Result.WIN for end in ends), mine)
    spoken = listed([f"{end.name}: {end.figure}" for end in ends])
    caption = el("p", tr("Where the dealer ends. Stand beats the filled bars."))
    return el("div", caption, el("div", *columns, role="img", aria_label=spoken), class_="ends")
