"""Simple blackjack with exact odds.

The names below are the public interface, and keep working from release to release. The modules
behind them are written to be read, but may change.
"""

from blackjack.analysis.solver import Chances, Odds, odds
from blackjack.errors import BlackjackError, CardError, IllegalMoveError, SeedError
from blackjack.game.cards import Card, read_cards
from blackjack.game.deck import Deck
from blackjack.game.hand import Hand
from blackjack.game.round import Round
from blackjack.game.rules import CLASSIC, THIRTEEN, Rules
from blackjack.game.view import Move, Result, View

__all__ = [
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
    "SeedError",
    "View",
    "odds",
    "read_cards",
]
