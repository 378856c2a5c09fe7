"""A seeded random walk over every action, in two tabs, with reloads and a calendar that jumps."""

from random import Random

import pytest

from blackjack.app import actions
from blackjack.app.actions import (
    Dialog,
    PageEvent,
    Press,
    Removal,
    StartDaily,
    StartDrill,
    StartPractice,
)
from blackjack.app.record.merging import Overlap
from blackjack.app.saving.files import write_backup
from blackjack.game.rules import RULE_SETS
from tests.helpers import DAY, Tab, dealt, read_backup

DAYS = [DAY, "2027-01-02", "2031-06-30"]
ON_THE_RAIL = {
    Press.DEAL,
    Press.HIT,
    Press.STAND,
    Press.NEXT,
    Press.HINT,
    Press.TRAIN,
    Dialog.SCORE,
}
LINKS = ["", "#drill", "#seed=a", "#cards=A-K", "#rules=casino", "#rules=x", "?cards=9-9&hits=0"]


def any_action(dice, tab):
    if dice.random() < 0.7:
        return dice.choice(sorted(tab.screen.allowed & ON_THE_RAIL, key=str))
    rules = dice.choice(list(RULE_SETS.values()))
    if dice.random() < 0.08:
        record = tab.saved.record
        changes = (
            actions.Merge(record, Overlap.NONE),
            actions.Replace(record),
            actions.Import(read_backup(write_backup(record).encode())),
        )
        return dice.choice(changes)
    return dice.choice(
        [
            *(*Press, *Dialog, *PageEvent, dice.choice(list(Removal))),
            actions.ChooseRules(rules),
            actions.ChangeSetting(dice.choice(["hints", "verdicts"]), dice.random() < 0.5),
            actions.FollowLink(dice.choice(LINKS)),
            *[StartDaily(dice.choice(DAYS))] * 4,
            StartDrill(rules, dice.choice(["", "H12v2", "nothing"])),
            StartPractice(dealt(str(dice.random()), rules)),
        ]
    )


@pytest.mark.parametrize("seed", range(5))
def test_no_run_of_actions_raises_or_leaves_the_player_stuck(seed):
    dice = Random(seed)
    tabs = [first := Tab(name=f"walk {seed}"), first.reloaded(name=f"other {seed}")]
    modes = set()
    for step in range(300):
        which = int(dice.random() < 0.2)
        tab = tabs[which]
        if dice.random() < 0.03:
            tab.day = dice.choice(DAYS)
            tab.do(PageEvent.CATCH_UP)
            tab = tabs[which] = tab.reloaded(name=f"{seed} {step}")
        screen = tab.send(any_action(dice, tab))
        if dice.random() < 0.7:
            tab.session.table_was_seen()
        modes.add(screen.mode)

        ways_on = {Press.DEAL, Press.HIT, Press.NEXT, Dialog.SCORE}
        assert screen.allowed & ways_on or (screen.table.summary and Press.LEAVE in screen.allowed)
        assert screen.state != "player" or screen.view.hole_is_hidden
        assert not (screen.mode == "daily" and screen.state == "player" and screen.coaching.advice)
    record = tabs[0].reloaded().saved.record
    assert record.size == len(record.rounds)
    assert len(modes) >= 3
