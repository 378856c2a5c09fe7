"""The round whose deal can be checked, and the shell commands that check it."""

from shlex import quote
from typing import NamedTuple

from blackjack.app.record.daily import day_of
from blackjack.app.table.game_state import GameState
from blackjack.game.cards import RANKS, SUITS
from blackjack.game.deck import Deck, fingerprint


class FairnessContent(NamedTuple):
    fingerprint: str
    is_on_table: bool  # otherwise it is the last round in the record
    is_daily: bool
    has_chosen_cards: bool
    deck: Deck | None  # None until the round is over, as it would give the cards away


def fairness_content(state: GameState) -> FairnessContent | None:
    """For the round on the table, or else the last one played. None if there is neither."""
    past_rounds = state.services.saved.record.rounds
    if state.played:
        round = state.played.round
    elif past_rounds:
        round = past_rounds[-1].replay().round
    else:
        return None
    return FairnessContent(
        fingerprint=fingerprint(round.deck.seed),
        is_on_table=state.played is not None,
        is_daily=bool(day_of(round.deck.seed)),
        has_chosen_cards=bool(round.deck.top),
        deck=round.deck if round.view.is_over else None,
    )


def fingerprint_recipe(deck: Deck) -> str:
    """A shell command that prints the seed's fingerprint."""
    return f"printf %s {quote(deck.seed)} | sha256sum"


def deck_recipe(deck: Deck) -> str:
    """A shell command that prints the seed's shuffle, before any chosen cards go on top."""
    # The first copy of a card is hashed as SEED:CODE, and copy n as SEED:CODE:n.
    suffixes = ["''"] + [f":{copy}" for copy in range(2, deck.decks + 1)]
    return (
        f"for r in {' '.join(RANKS)}; do "
        f"for s in {' '.join(SUITS)}; do "
        f"for n in {' '.join(suffixes)}; do "
        f'echo "$(printf %s {quote(deck.seed)}":$r$s$n" | sha256sum) $r$s"; '
        "done; done; done | LC_ALL=C sort | awk '{ printf \"%s \", $NF }'"
    )
