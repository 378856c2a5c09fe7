"""What would have happened. Unlike the coach this plays the real deck, so it is for afterwards."""

from blackjack.analysis.solver import odds
from blackjack.game.round import Round, rewind
from blackjack.game.view import Move
from blackjack.text import table as wording


def play_best(round: Round) -> Round:
    """The round, finished on the coach's advice."""
    while not round.view.is_over:
        round = round.play(odds(round.view).best)
    return round


def other_choice(round: Round, decision: int) -> str:
    """What the move not made would have brought from this deck, with best play after it."""
    before = rewind(round, decision)
    move = round.view.moves[decision].other
    after = play_best(before.play(move)).view
    assert after.result
    ending = f"{wording.RESULTS[after.result].lower()}. {wording.reason(after)}."
    if move is Move.STAND:
        return f"Standing would have {ending}"
    drawn = after.player.cards[len(before.view.player) :]
    cards = ", then the ".join(wording.card_name(card, round.rules) for card in drawn)
    return f"Hitting would have drawn the {cards} and {ending}"
