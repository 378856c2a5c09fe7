"""Simple blackjack with exact odds.

The names below are the public interface, and keep working from release to release. The modules
behind them are written to be read, but may change. Start with the folder `game`.
"""

from blackjack.analysis.chances import Chances, Odds
from blackjack.analysis.comparison import compare
from blackjack.analysis.simulation import simulate
from blackjack.analysis.solver import best_play, odds
from blackjack.analysis.strategies import Strategy, evaluate
from blackjack.errors import BlackjackError, CardError, IllegalMoveError, RulesError, SeedError
from blackjack.game.cards import Card
from blackjack.game.deck import Deck
from blackjack.game.hand import Hand
from blackjack.game.outcome import Result
from blackjack.game.player import Move
from blackjack.game.round import Round
from blackjack.game.rules import CASINO, CLASSIC, THIRTEEN, Rules
from blackjack.game.view import View
from blackjack.notation.cards import read_cards
from blackjack.notation.rules import read_rules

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
