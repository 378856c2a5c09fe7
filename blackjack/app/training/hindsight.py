"""What the other move would have led to. This uses the real deck, so the round must be over."""

from blackjack.analysis.solver import odds
from blackjack.game.outcome import Result
from blackjack.game.player import Move
from blackjack.game.round import Round
from blackjack.language import joined, tr, tr_later
from blackjack.text.figures import listed
from blackjack.text.round_words import card_name, reason, sentence

_WOULD_HAVE = {
    (Move.STAND, Result.WIN): tr_later("Standing would have won."),
    (Move.STAND, Result.PUSH): tr_later("Standing would have tied."),
    (Move.STAND, Result.LOSE): tr_later("Standing would have lost."),
    (Move.HIT, Result.WIN): tr_later("Hitting would have won. You would have drawn: {cards}."),
    (Move.HIT, Result.PUSH): tr_later("Hitting would have tied. You would have drawn: {cards}."),
    (Move.HIT, Result.LOSE): tr_later("Hitting would have lost. You would have drawn: {cards}."),
}


def play_best(played: Round) -> Round:
    """Finish the round with the best move at every decision."""
    while not played.view.is_over:
        played = played.play(odds(played.view).best)
    return played


def other_choice(played: Round, decision: int) -> str:
    """How the round would have ended with the other move at one decision, and best play after."""
    before = played.rewind(decision)
    move = played.view.moves[decision].other
    after = play_best(before.play(move)).view
    assert after.result
    drawn = after.player.cards[len(before.view.player) :]
    cards = listed([card_name(card, played.rules) for card in drawn])
    return joined(tr(_WOULD_HAVE[move, after.result], cards=cards), sentence(reason(after)))
