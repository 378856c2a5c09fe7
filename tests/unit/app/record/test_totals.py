from blackjack.app.record.record import Record
from blackjack.app.record.rounds import POINT, RoundRecord
from blackjack.app.record.totals import Totals
from blackjack.game.outcome import Result

NEAR, MISTAKE = POINT // 100 - 1, POINT // 100


def test_rounds_add_up_as_worked_by_hand():
    played = [
        (Result.WIN, (), {"is_blackjack": True}),
        (Result.PUSH, (0, NEAR), {}),
        (Result.WIN, (MISTAKE,), {"hinted": (0,)}),
        (Result.LOSE, (0, 3 * MISTAKE), {"hinted": (0,), "exceptions": (1,)}),
        (Result.LOSE, (0,), {}),
        (Result.LOSE, (), {}),
    ]
    common = {"rules": "casino", "moves": "", "hinted": (), "day": "2027-01-01"}
    rounds = [
        RoundRecord(**common | more, seed=str(at), result=result, costs=costs, at=at)
        for at, (result, costs, more) in enumerate(played, 1)
    ]
    assert Record().counting(rounds).totals["casino"] == Totals(
        wins=2,
        pushes=1,
        losses=3,
        blackjacks=1,
        streak=-3,
        best_streak=2,
        worst_streak=3,
        unaided=4,
        unaided_best=4,
        hinted=2,
        hinted_best=1,
        cost=NEAR + 4 * MISTAKE,
        run=3,
        best_run=2,
    )
