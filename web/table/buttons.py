"""Shows which of the table's buttons are lit. `ButtonLights` has the rule."""

from math import ceil

from pyscript import document

from blackjack.app.actions import Dialog, Press
from blackjack.app.table.button_lights import DOUBLE_CLICK, MOVES, ButtonLights
from web.dom import Node, Timer, now, page
from web.table.painter import paint

ACTIONS: dict[str, Press | Dialog] = {action.value: action for action in (*Press, *Dialog)}

_LONGEST_DELAY = 1000  # milliseconds from a press to its event


class Buttons:
    """The buttons of index.html that name an action in `data-do`."""

    def __init__(self) -> None:
        self.actions: dict[str, Press | Dialog] = {}  # by id
        self.by_letter: dict[str, str] = {}  # the id of the button that each key presses
        for button in document.querySelectorAll("#app button[data-do]:not([data-do=help])"):
            self.actions[button.id] = ACTIONS[button.getAttribute("data-do")]
            if letter := button.getAttribute("aria-keyshortcuts"):
                self.by_letter[letter] = button.id
        self._lights = ButtonLights(lit_while_loading=[] if page.earlyDeal else ["deal"])
        self._allowed: list[str] = []
        self._timer = Timer(self._draw)

    def allow(self, ids: list[str]) -> None:
        self._allowed = ids
        self._draw()

    def takes_click(self, id: str, event: Node) -> bool:
        if not event.isTrusted:  # a script's click is never an accident, so it dims nothing
            return self._lights.is_lit(id)
        counts = self._lights.click(id, _made_at(event))
        self._draw()
        return counts

    def takes_key(self, id: str, event: Node) -> bool:
        counts = self._lights.key(id, _made_at(event))
        self._draw()
        return counts

    def dim_moves_after(self, event: Node) -> None:
        """A click in a dialog may close it. A double click must not go on to press a move."""
        if event.isTrusted:
            self._lights.dim(MOVES, until=_made_at(event) + DOUBLE_CLICK)
            self._draw()

    def _draw(self) -> None:
        time = now()
        self._lights.update(self._allowed, time)
        for id in self.actions:
            # With `disabled` in place of `aria-disabled`, a dim button would lose the focus.
            paint({id: {"aria-disabled": "false" if self._lights.is_lit(id) else "true"}})
        if (next_update := self._lights.next_update) is not None:
            self._timer.start(ceil(next_update - time))


def _made_at(event: Node) -> float:
    """The event's time stamp, kept close to now in case the two clocks have drifted apart."""
    time = now()
    return min(time, max(float(event.timeStamp), time - _LONGEST_DELAY))
