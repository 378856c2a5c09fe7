"""What all dialogs share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from typing import Protocol

from pyscript import document
from pyscript.ffi import to_js

from blackjack.game.rules import RULE_SETS, Rules
from blackjack.play.intents import Place
from blackjack.play.modes.mode import Intent
from blackjack.play.report import Report
from web.dom import Node, by_id, el, fill

Action = Callable[[], object]
_serial = count()  # never reused, so a control can only ever name its own action


class Host(Protocol):
    """All that a panel knows of the world outside it."""

    report: Report
    send: Callable[[Intent], None]

    def open(self, panel: "Panel") -> None: ...

    def leave_for(self, intent: Intent) -> None:
        """Close every dialog, and send this."""


class Panel(ABC):
    """A modal dialog. It shows its host's report, and its controls send intents."""

    title: str
    place: Place | None = None  # it closes if the sitting no longer allows this

    def __init__(self, host: Host) -> None:
        self.host = host
        self.dialog = by_id("dialog-template").content.firstElementChild.cloneNode(True)
        self.message = el("div", tabindex=-1, class_="stack")  # for `tell`
        self._sheet = self.dialog.querySelector(".sheet")
        self._actions: dict[str, Action] = {}

    @property
    def report(self) -> Report:
        return self.host.report

    @abstractmethod
    def content(self) -> Iterable[Node]: ...

    def show(self) -> None:
        title_id = f"title-{next(_serial)}"
        fill(self._sheet, *self.content(), aria_labelledby=title_id)
        fill(self.dialog.querySelector("h2"), self.title, id=title_id)
        document.body.append(fill(self.dialog, aria_labelledby=title_id))
        self.dialog.showModal()

    def refresh(self) -> None:
        """Draw the content again, with the folds, the scroll and the focus where they were."""
        sheet, controls = self._sheet, "button, input, select, summary"
        unfolded = {each.firstChild.textContent for each in sheet.querySelectorAll("[open]")}
        before, scroll = list(sheet.querySelectorAll(controls)), sheet.scrollTop
        focused = document.activeElement
        had_focus = sheet.contains(focused)
        sheet.replaceChildren(*self.content())
        for fold in sheet.querySelectorAll("details"):
            fold.open = fold.firstChild.textContent in unfolded
        if had_focus:
            same_place = focused in before and sheet.querySelectorAll(controls).item(
                before.index(focused)
            )
            (focused if focused.isConnected else same_place or sheet).focus()
        sheet.scrollTop = scroll

    def close(self) -> None:
        self.dialog.close()

    def on(self, event: str, control: Node, action: Action) -> Node:
        """Give a control an action. It needs no listener of its own, so none can leak."""
        name = str(next(_serial))
        self._actions[name] = action
        return fill(control, **{f"data_on_{event}": name})

    def action_for(self, event: Node) -> Action | None:
        if event.type == "submit":
            event.preventDefault()
        control = event.target.closest(f"[data-on-{event.type}]")
        return self._actions.get(control.getAttribute(f"data-on-{event.type}")) if control else None

    def button(self, label: Node, action: Action, **attributes: object) -> Node:
        return self.on("click", el("button", label, type="button", **attributes), action)

    def tell(self, text: str, *more: Node, error: bool = False) -> None:
        """The live region is inert behind a dialog, so a message is read by taking the focus."""
        self.message.replaceChildren(el("p", text, class_="error" if error else None), *more)
        # Scrolled no further than its first line, so that the controls above it stay put.
        self.message.focus(to_js({"preventScroll": True}))
        self.message.firstElementChild.scrollIntoView(to_js({"block": "nearest"}))


class RulesPanel(Panel):
    """A dialog that can show any rule set, and starts with the one on the table."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.rules = host.report.screen.train_rules or host.report.screen.rules
        self.dialog.classList.add("anchored")

    def rules_choice(self) -> Node:
        buttons = (
            self.button(name.title(), partial(self.choose, rules), aria_pressed=rules == self.rules)
            for name, rules in RULE_SETS.items()
        )
        return el("div", *buttons, class_="choice", role="group", aria_label="Rule set")

    def choose(self, rules: Rules) -> None:
        self.rules = rules
        self.refresh()
