"""The base classes of the dialogs."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from typing import Protocol, TypeVar

from pyscript import document
from pyscript.ffi import to_js

from blackjack.app.actions import Action, Dialog
from blackjack.app.table.game_state import GameState
from blackjack.app.table.messages import rules_name
from blackjack.game.rules import RULE_SETS, Rules
from blackjack.language import LazyText, tr
from web.dialogs.parts import part
from web.dom import Node, el, fill

Handler = Callable[[], object]
LazyNodes = Callable[[], list[Node]]  # like LazyText, it is called again in a new language
Option = TypeVar("Option")

_CONTROLS = "button, input, select, summary"
_ids = count()  # an id is never reused, so an old control cannot run a new control's handler


class Host(Protocol):
    """What a dialog needs from the rest of the page."""

    state: GameState
    send: Callable[[Action], None]

    def open(self, modal: "Modal") -> None:
        """Open another dialog on top."""

    def refresh(self) -> None:
        """Draw every open dialog again."""

    def close_all_and_send(self, action: Action) -> None:
        """Go back to the table with an action."""


class Modal(ABC):
    """A modal dialog. It shows its host's state, and its controls send actions.

    The language can change while a dialog is open. `refresh` therefore writes every text again,
    and a subclass must not keep a translated text from one drawing to the next.
    """

    title: str  # in English, marked with `tr_later`
    kind: Dialog | None = None  # the dialog closes when the session stops allowing this
    is_anchored = False  # whether its top stays in place when its content changes height

    def __init__(self, host: Host) -> None:
        self.host = host
        title_id = f"title-{next(_ids)}"
        label = {"aria_labelledby": title_id}
        frame = part("dialog", dialog=label, title={"id": title_id}, sheet=label)
        self.dialog = frame.firstElementChild
        self._sheet = frame.querySelector(".sheet")
        self.message = el("div", tabindex=-1, class_="stack")  # `content` chooses where this goes
        self._message_nodes: LazyNodes = list
        self._handlers: dict[str, Handler] = {}

    @property
    def state(self) -> GameState:
        return self.host.state

    # Drawing

    @abstractmethod
    def content(self) -> Node:
        """Build all that goes under the title."""

    def show(self) -> None:
        self._draw()
        if self.is_anchored:
            self.dialog.classList.add("anchored")
        document.body.append(self.dialog)
        self.dialog.showModal()

    def refresh(self) -> None:
        """Draw the dialog again, keeping its open folds, its scroll position and the focus."""
        open_folds = {key for key, fold in self._folds().items() if fold.open}
        old_controls = list(self._sheet.querySelectorAll(_CONTROLS))
        scroll = self._sheet.scrollTop
        focused = document.activeElement
        had_focus = self._sheet.contains(focused)

        self._draw()

        for key, fold in self._folds().items():
            fold.open = key in open_folds
        if had_focus:
            self._successor_of(focused, old_controls).focus()
        self._sheet.scrollTop = scroll

    def _draw(self) -> None:
        self.dialog.querySelector("h2").textContent = tr(self.title)
        fill(self.dialog.querySelector(".close"), aria_label=tr("Close"))
        self._draw_message()
        self._sheet.replaceChildren(self.content())

    def _folds(self) -> dict[tuple[str, int], Node]:
        """The <details> elements, each by its label and its number among those with that label."""
        folds = {}
        seen: Counter[str] = Counter()
        for fold in self._sheet.querySelectorAll("details"):
            label = fold.firstChild.textContent
            seen[label] += 1
            folds[label, seen[label]] = fold
        return folds

    def _successor_of(self, focused: Node, old_controls: list[Node]) -> Node:
        """The element that should get the focus that `focused` had before the dialog was drawn."""
        if focused.isConnected:
            return focused
        if focused in old_controls:
            new_controls = self._sheet.querySelectorAll(_CONTROLS)
            return new_controls.item(old_controls.index(focused)) or self._sheet
        return self._sheet

    # The message

    def show_message(
        self, text: LazyText, details: LazyNodes = list, is_error: bool = False
    ) -> None:
        """Show a sentence, with any `details` under it, until it is replaced or cleared.

        The message takes the focus so that a screen reader reads it. The page's live region
        cannot be used, because everything behind a modal dialog is inert.
        """
        css_class = "error" if is_error else None
        self._message_nodes = lambda: [el("p", text(), class_=css_class), *details()]
        self._draw_message()
        # Scroll only as far as its first line, so that the controls above it move very little.
        self.message.focus(to_js({"preventScroll": True}))
        self.message.firstElementChild.scrollIntoView(to_js({"block": "nearest"}))

    def clear_message(self) -> None:
        self._message_nodes = list
        self._draw_message()

    def _draw_message(self) -> None:
        self.message.replaceChildren(*self._message_nodes())

    # Controls

    def bind(self, handler: Handler, on: str = "click") -> dict[str, object]:
        """Return the attributes that make a control run `handler`.

        A Python listener on each control would never be freed. Instead the control carries an id,
        and the one listener in `stack.py` looks it up with `handler_for`.
        """
        handler_id = str(next(_ids))
        self._handlers[handler_id] = handler
        return {f"data_on_{on}": handler_id}

    def bind_action(self, action: Action) -> dict[str, object]:
        """Return the attributes that make a control close every dialog and send `action`."""
        return self.bind(partial(self.host.close_all_and_send, action))

    def handler_for(self, event: Node) -> Handler | None:
        attribute = f"data-on-{event.type}"
        control = event.target.closest(f"[{attribute}]")
        if not control:
            return None
        return self._handlers.get(control.getAttribute(attribute))

    def button(self, label: str, handler: Handler, **attributes: object) -> Node:
        return el("button", label, type="button", **self.bind(handler), **attributes)

    def options(
        self, labels: Mapping[Option, str], chosen: object, choose: Callable[[Option], None]
    ) -> list[Node]:
        """A button for each option. The chosen one is shown as pressed."""
        return [
            self.button(label, partial(choose, option), aria_pressed=option == chosen)
            for option, label in labels.items()
        ]

    def close_and_send(self, action: Action) -> None:
        """Close only this dialog, so that the one under it shows the session's reply."""
        self.dialog.close()
        self.host.send(action)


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
