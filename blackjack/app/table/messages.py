"""Sentences for the notice, the tally and the dialogs."""

from blackjack.errors import LinkError
from blackjack.game.rules import Rules
from blackjack.language import tr, tr_later

RECORD = tr_later("Your record")

# How to keep the record in Safari: on an iPhone or iPad, and on a Mac.
HOME_SCREEN = tr_later(
    "Safari may delete your record after 7 days of browsing without playing here. "
    "To keep it, export it, add this game to your Home Screen, and import it there."
)
DOCK = tr_later(
    "Safari may delete your record after 7 days of browsing without playing here. "
    "To keep it, export it, choose Add to Dock in the File menu, and import it there."
)

# Listed here so that the catalogues include them. `rules_name` looks them up.
_RULE_SET_NAMES = (tr_later("Classic"), tr_later("Casino"), tr_later("Thirteen"))


def rules_name(rules: Rules) -> str:
    return tr(rules.name.title())


def rules_to_come(rules: Rules) -> str:
    return tr("The rules will be {name} for your next ordinary round.", name=rules_name(rules))


def link_trouble(tail: str) -> str:
    """Why a link cannot be dealt, or what is doubtful about it."""
    from blackjack.notation.links import Link  # not needed at start-up

    try:
        link = Link.read(tail)
    except LinkError as error:
        return tr("This link cannot be dealt. {reason}", reason=error)
    if link and link.doubt:
        return link.doubt
    return ""
