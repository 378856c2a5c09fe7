"""What all dialogs share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import count
from typing import Protocol, TypeVar

from pyscript import document
from pyscript.ffi import to_js

from blackjack.app.actions import Action, Dialog
from blackjack.app.table.game_state import GameState
from blackjack.app.table.messages import rules_name
from blackjack.game.rules import RULE_SETS, Rules
from blackjack.language import tr
from web.dialogs.parts import part
from web.dom import Node, el, fill

Handler = Callable[[], object]
Option = TypeVar("Option")
_serial = count()  # never reused, so a control can only ever name its own handler


class Host(Protocol):
    """What a modal needs from the rest of the page."""

    state: GameState
    send: Callable[[Action], None]

    def open(self, modal: "Modal") -> None: ...

    def refresh(self) -> None: ...

    def leave_for(self, action: Action) -> None:
        """Close every dialog, and send this."""


class Modal(ABC):
    """A modal dialog. It shows its host's state, and its controls send actions."""

    title: str  # marked with `tr_later`
    kind: Dialog | None = None  # it closes if the session no longer allows this
    is_anchored = False  # by its top, for content that changes height

    def __init__(self, host: Host) -> None:
        self.host = host
        name = {"aria_labelledby": (title_id := f"title-{next(_serial)}")}
        frame = part("dialog", dialog=name, title={"id": title_id}, sheet=name)
        self.dialog, self._sheet = frame.firstElementChild, frame.querySelector(".sheet")
        self.message = el("div", tabindex=-1, class_="stack")  # for `notify`
        self._handlers: dict[str, Handler] = {}

    @property
    def state(self) -> GameState:
        return self.host.state

    @abstractmethod
    def content(self) -> Node: ...

    def show(self) -> None:
        self._draw()
        document.body.append(fill(self.dialog, class_="anchored" if self.is_anchored else None))
        self.dialog.showModal()

    def refresh(self) -> None:
        """Draw the content again, with the folds, the scroll and the focus where they were."""
        sheet, controls = self._sheet, "button, input, select, summary"
        unfolded = {name for name, fold in self._folds() if fold.open}
        before, scroll = list(sheet.querySelectorAll(controls)), sheet.scrollTop
        focused = document.activeElement
        had_focus = sheet.contains(focused)
        self._draw()
        for name, fold in self._folds():
            fold.open = name in unfolded
        if had_focus:
            after = sheet.querySelectorAll(controls)
            same_place = focused in before and after.item(before.index(focused))
            (focused if focused.isConnected else same_place or sheet).focus()
        sheet.scrollTop = scroll

    def _folds(self) -> Iterator[tuple[tuple[str, int], Node]]:
        """Each is named by its label, and by its place among those with that label."""
        labels = []
        for fold in self._sheet.querySelectorAll("details"):
            labels.append(label := fold.firstChild.textContent)
            yield (label, labels.count(label)), fold

    def _draw(self) -> None:
        self._sheet.replaceChildren(self.content())
        self.dialog.querySelector("h2").textContent = tr(self.title)

    def close_with(self, action: Action) -> None:
        """Close this dialog alone, so that the one under it shows the reply."""
        self.dialog.close()
        self.host.send(action)

    def notify(self, text: str, *more: Node, error: bool = False) -> None:
        """Show a message. It takes the focus, as the live region is inert behind a dialog."""
        self.message.replaceChildren(el("p", text, class_="error" if error else None), *more)
        # Scrolled no further than its first line, so that the controls above it stay put.
        self.message.focus(to_js({"preventScroll": True}))
        self.message.firstElementChild.scrollIntoView(to_js({"block": "nearest"}))

    def does(self, handler: Handler, on: str = "click") -> dict[str, object]:
        """Attributes that give a control its handler. It has no listener, so none can leak."""
        name = str(next(_serial))
        self._handlers[name] = handler
        return {f"data_on_{on}": name}

    def leaves_for(self, action: Action) -> dict[str, object]:
        return self.does(partial(self.host.leave_for, action))

    def handler_for(self, event: Node) -> Handler | None:
        if event.type == "submit":
            event.preventDefault()
        control = event.target.closest(f"[data-on-{event.type}]")
        if not control:
            return None
        return self._handlers.get(control.getAttribute(f"data-on-{event.type}"))

    def button(self, label: str, handler: Handler, **attributes: object) -> Node:
        return el("button", label, type="button", **self.does(handler), **attributes)

    def options(
        self, labels: Mapping[Option, str], chosen: object, choose: Callable[[Option], None]
    ) -> list[Node]:
        """A row of buttons, of which one is down."""
        return [
            self.button(label, partial(choose, option), aria_pressed=option == chosen)
            for option, label in labels.items()
        ]


class RulesModal(Modal):
    """A dialog that can show any rule set, and starts with the one on the table."""

    is_anchored = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.rules = host.state.screen.table.rules

    def rules_choice(self) -> Node:
        names = {rules: rules_name(rules) for rules in RULE_SETS.values()}
        return part("rules-choice", options=self.options(names, self.rules, self._choose))

    def _choose(self, rules: Rules) -> None:
        self.rules = rules
        self.refresh()
