"""Simple blackjack with exact odds.

The names below are the public interface, and keep working from release to release. The modules
behind them are written to be read, but may change. Start with the folder `game`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from blackjack.errors import BlackjackError, CardError, IllegalMoveError, RulesError, SeedError
from blackjack.game.cards import Card
from blackjack.game.deck import Deck
from blackjack.game.hand import Hand
from blackjack.game.outcome import Result
from blackjack.game.player import Move
from blackjack.game.round import Round
from blackjack.game.rules import CASINO, CLASSIC, THIRTEEN, Rules
from blackjack.game.view import View

# The page imports this package at start-up and needs few of these names, so the modules outside
# `game` are imported when a name is first used. A type checker reads the ordinary imports instead.
_IMPORTED_ON_USE = {
    "Chances": "blackjack.analysis.chances",
    "Odds": "blackjack.analysis.chances",
    "Strategy": "blackjack.analysis.strategies",
    "best_play": "blackjack.analysis.solver",
    "compare": "blackjack.analysis.comparison",
    "evaluate": "blackjack.analysis.strategies",
    "odds": "blackjack.analysis.solver",
    "read_cards": "blackjack.notation.cards",
    "read_rules": "blackjack.notation.rules",
    "simulate": "blackjack.analysis.simulation",
}

if TYPE_CHECKING:
    from blackjack.analysis.chances import Chances, Odds
    from blackjack.analysis.comparison import compare
    from blackjack.analysis.simulation import simulate
    from blackjack.analysis.solver import best_play, odds
    from blackjack.analysis.strategies import Strategy, evaluate
    from blackjack.notation.cards import read_cards
    from blackjack.notation.rules import read_rules
else:

    def __getattr__(name: str) -> object:
        if name not in _IMPORTED_ON_USE:
            raise AttributeError(f"module 'blackjack' has no attribute {name!r}")
        globals()[name] = getattr(import_module(_IMPORTED_ON_USE[name]), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_IMPORTED_ON_USE})


__all__ = [
    "CASINO",
    "CLASSIC",
    "THIRTEEN",
    "BlackjackError",
    "Card",
    "CardError",
    "Chances",
    "Deck",
    "Hand",
    "IllegalMoveError",
    "Move",
    "Odds",
    "Result",
    "Round",
    "Rules",
    "RulesError",
    "SeedError",
    "Strategy",
    "View",
    "best_play",
    "compare",
    "evaluate",
    "odds",
    "read_cards",
    "read_rules",
    "simulate",
]
