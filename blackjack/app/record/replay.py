"""Playing a saved round again from its seed and its moves, such as `hhs` for hit, hit, stand."""

from collections.abc import Iterable
from functools import lru_cache

from blackjack.errors import IllegalMoveError, SaveError
from blackjack.game.deck import Deck
from blackjack.game.player import Move
from blackjack.game.round import Round
from blackjack.game.rules import RULE_SETS
from blackjack.language import tr

_MOVES_BY_LETTER = {"h": Move.HIT, "s": Move.STAND}


def write_moves(moves: Iterable[Move]) -> str:
    return "".join(move.value[0] for move in moves)


def read_moves(letters: str) -> tuple[Move, ...]:
    return tuple(_MOVES_BY_LETTER[letter] for letter in letters)


@lru_cache(maxsize=16)  # a daily ten is replayed whenever its score is shown
def replay(rules_name: str, seed: str, moves: str) -> Round:
    rules = RULE_SETS[rules_name]
    try:
        return Round.deal(rules, Deck(seed, decks=rules.decks)).play(*read_moves(moves))
    except IllegalMoveError:
        raise not_as_dealt() from None


def not_as_dealt() -> SaveError:
    """The error for a saved round that could not have been played."""
    return SaveError(lambda: tr("A saved round does not match the cards that its seed deals."))
