"""What all dialogs share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pyscript import document

from blackjack.game.rules import RULE_SETS, Rules
from web.app import App
from web.dom import Node, by_id, el, fill


class Panel(ABC):
    """A modal dialog. It leaves the page when it closes, so nothing it showed lingers."""

    title: str

    def __init__(self, app: App) -> None:
        self.app = app
        self.session = app.session
        self.dialog = by_id("dialog-template").content.firstElementChild.cloneNode(True)
        self._actions: list[Callable[[], object]] = []
        self.message = el("div", tabindex=-1, class_="stack")  # for `tell`

    @abstractmethod
    def content(self) -> Iterable[Node]: ...

    def open(self) -> None:
        title_id = f"title-{len(self.app.panels)}"
        fill(self.dialog.querySelector("h2"), self.title, id=title_id)
        fill(self.dialog.querySelector(".sheet"), *self.content(), aria_labelledby=title_id)
        document.body.append(fill(self.dialog, aria_labelledby=title_id))
        self.app.panels.append(self)
        self.dialog.showModal()

    def refresh(self) -> None:
        """Draw the content again, with the focus on the same control if it is still there."""
        focused = document.activeElement.getAttribute("data-do")
        sheet = self.dialog.querySelector(".sheet")
        self._actions.clear()
        sheet.replaceChildren(*self.content())
        (sheet.querySelector(f'[data-do="{focused}"]') or sheet).focus()

    def close(self) -> None:
        self.app.panels.remove(self)
        self.dialog.close()
        self.dialog.remove()

    def intent(self, action: Callable[[], object]) -> str:
        """The name by which a control asks for an action. It needs no listener of its own."""
        self._actions.append(action)
        return f"panel:{len(self._actions) - 1}"

    def act(self, number: int) -> None:
        self._actions[number]()

    def button(self, label: Node, action: Callable[[], object], **attributes: object) -> Node:
        return el("button", label, type="button", data_do=self.intent(action), **attributes)

    def edited(self) -> None:
        """A field has changed, so whatever was said about it is out of date."""
        self.message.replaceChildren()

    def tell(self, text: str, *more: Node, error: bool = False) -> None:
        """The live region is inert behind a dialog, so a message is read by taking the focus."""
        self.message.replaceChildren(el("p", text, class_="error" if error else None), *more)
        self.message.focus()


class RulesPanel(Panel):
    """A dialog that can show either rule set, and starts with the one on the table."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rules = app.session.rules

    def rules_choice(self) -> Node:
        buttons = (
            self.button(name.title(), partial(self.choose, rules), aria_pressed=rules is self.rules)
            for name, rules in RULE_SETS.items()
        )
        return el("div", *buttons, class_="tiles", role="group", aria_label="Rule set")

    def choose(self, rules: Rules) -> None:
        self.rules = rules
        self.refresh()


def small(*children: Node) -> Node:
    return el("p", *children, class_="small")


def figures(*pairs: tuple[str, object]) -> Node:
    tiles = (el("div", el("dt", name), el("dd", str(value))) for name, value in pairs)
    return el("dl", *tiles, class_="figures")


def table(rows: Iterable[Sequence[str]], heads: Sequence[str] = (), **attributes: object) -> Node:
    """The first cell of each row is its heading."""
    node = el("table", **attributes)
    if heads:
        node.append(el("thead", el("tr", *(el("th", head, scope="col") for head in heads))))
    body = (
        el("tr", el("th", head, scope="row"), *(el("td", cell) for cell in cells))
        for head, *cells in rows
    )
    return fill(node, el("tbody", *body))
