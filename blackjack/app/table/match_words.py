"""The match in words."""

from blackjack.app.modes.match import WINS_NEEDED, Match
from blackjack.language import tr


def score(match: Match) -> str:
    return tr("Match: you {player}, dealer {dealer}", player=match.player, dealer=match.dealer)


def headline(match: Match) -> str:
    """Who has won the match, or "" if it is not decided."""
    if match.winner == "player":
        return tr("You win the match!")
    if match.winner == "dealer":
        return tr("Dealer wins the match")
    return ""


def match_point(match: Match) -> str:
    """Who needs only one more win, or "" if nobody does."""
    if match.winner:
        return ""
    if match.player == match.dealer == WINS_NEEDED - 1:
        return tr("The next win takes the match")
    if match.player == WINS_NEEDED - 1:
        return tr("One more win and the match is yours")
    if match.dealer == WINS_NEEDED - 1:
        return tr("The dealer needs one more win")
    return ""


def stakes(match: Match) -> str:
    """What the next round is played for, if that is worth saying on the table."""
    if match.winner:
        return tr("Deal to start a new match")
    if match == Match():
        return tr("First to {wins} wins the match", wins=WINS_NEEDED)
    return match_point(match)
