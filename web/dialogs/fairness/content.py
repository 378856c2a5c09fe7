"""Shell commands with which anyone can check a deal."""

from shlex import quote

from blackjack.game.cards import RANKS, SUITS
from blackjack.game.deck import Deck


def fingerprint_recipe(deck: Deck) -> str:
    return f"printf %s {quote(deck.seed)} | sha256sum"


def deck_recipe(deck: Deck) -> str:
    """It prints the seed's shuffle, before any given cards go on top."""
    copies = " ".join(["''", *(f":{copy}" for copy in range(2, deck.decks + 1))])
    return (
        f"for r in {' '.join(RANKS)}; do for s in {' '.join(SUITS)}; do for n in {copies}; do "
        f'echo "$(printf %s {quote(deck.seed)}":$r$s$n" | sha256sum) $r$s"; done; done; done '
        "| LC_ALL=C sort | awk '{ printf \"%s \", $NF }'"
    )
