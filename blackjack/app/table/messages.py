"""What a session tells the player: the tally, notices and replies."""

from blackjack.app.record.totals import Totals
from blackjack.errors import LinkError
from blackjack.game.rules import Rules
from blackjack.language import tr, tr_later
from blackjack.notation.links import Link

RECORD = tr_later("Your record")

HOME_SCREEN = tr_later(
    "Safari forgets your record after 7 days away. To keep it, export it, "
    "add this game to your Home Screen, and import it there."
)
DOCK = tr_later(
    "Safari forgets your record after 7 days away. To keep it, export it, "
    "choose Add to Dock in the File menu, and import it there."
)

LINK_COPIED = tr_later("Link copied. It deals this round as practice.")
COPIED = tr_later("Copied. Paste it anywhere.")
NOT_COPIED = tr_later("The browser did not allow copying. Copy it from here:")

_RULE_SETS = (tr_later("Classic"), tr_later("Casino"), tr_later("Thirteen"))


def rules_name(rules: Rules) -> str:
    return tr(rules.name.title())


def rules_to_come(rules: Rules) -> str:
    return tr("The rules will be {name} for your next ordinary round.", name=rules_name(rules))


def link_trouble(tail: str) -> str:
    """Why a link cannot be dealt, or what is doubtful about it."""
    try:
        link = Link.read(tail)
    except LinkError as error:
        return tr("This link cannot be dealt. {reason}", reason=error)
    return (link and link.doubt) or ""


def wins_and_losses(totals: Totals) -> str:
    if not totals.rounds:
        return tr("No rounds yet")
    won, lost, tied = totals.wins, totals.losses, totals.pushes
    return tr("Won {won} · Lost {lost} · Tied {tied}", won=won, lost=lost, tied=tied)
