"""Lets a press act only on the table that the player saw, even one made while the game loads."""

from math import inf
from typing import NamedTuple

from blackjack.app.actions import ChooseRules, Dialog, FollowLink, PageEvent, Press, Request
from blackjack.app.table.screen import Screen
from blackjack.errors import LinkError
from blackjack.game.rules import Rules
from blackjack.notation.links import Link

ON_THE_CARDS = (Press.DEAL, Press.HIT, Press.STAND, Press.NEXT, Press.HINT)
_LONGEST_QUEUE = 1000  # milliseconds


class PressFilter:
    """Which table is on screen, and since when. Times are in milliseconds, on the page's clock.

    A press that is made while the page is busy is delivered later, maybe after the cards have
    changed. The time at which it was made tells.
    """

    def __init__(self, table_id: str) -> None:
        """`table_id` is what the page showed while it was loading."""
        self._id: str | None = table_id
        self._since = -inf

    def cards_move(self) -> None:
        self._id, self._since = None, inf

    def cards_rest(self, table_id: str, now: float) -> None:
        if table_id != self._id:
            self._id, self._since = table_id, now

    def takes(self, intent: object, made_at: float, now: float) -> bool:
        # A queued press arrives promptly. After that the stamp is not asked, so that one from a
        # clock that has drifted cannot lock the table.
        was_seen = made_at >= self._since or now - self._since > _LONGEST_QUEUE
        return was_seen or intent not in ON_THE_CARDS


class EarlyInput(NamedTuple):
    """What the player saw, and did, before the session began."""

    table_id: str = ""
    rules: Rules | None = None  # in the selector; None if that did not matter
    chose_rules: bool = False
    presses: tuple[Press | Dialog, ...] = ()
    by_key: bool = False
    address_tail: str = ""

    def intents(self, first: Screen) -> list[Request]:
        """What is left to do, in order, given the session's first screen."""
        chosen = self.rules if self.chose_rules and first.status.may_choose_rules else None
        intents: list[Request] = [ChooseRules(chosen)] if chosen else []
        if self._has_link:
            intents.append(FollowLink(self.address_tail))
        if self.by_key and not first.status.settings.keys:
            return intents
        # A move was meant for the cards that were shown, and must not land on others.
        is_same_table = first.table.id == self.table_id and not self._has_link
        is_same_table &= self.rules in (None, chosen or first.table.rules)
        for press in self.presses:
            applies = is_same_table or press not in (*ON_THE_CARDS, Press.LEAVE)
            intents.append(press if applies else PageEvent.LATE_PRESS)
        return intents

    @property
    def _has_link(self) -> bool:
        try:
            return bool(self.address_tail and Link.read(self.address_tail))
        except LinkError:
            return True
