"""Getting text out of the page: Web Share, the clipboard, selectable text, or a file."""

from pyscript import window
from pyscript.ffi import to_js

from blackjack.app.table.messages import COPIED, NOT_COPIED
from blackjack.language import tr
from web.dialogs.modal import Modal
from web.dom import Node, el, when_done


def address() -> str:
    return f"{window.location.origin}{window.location.pathname}"


def can_share() -> bool:
    return bool(getattr(window.navigator, "share", None))


def share(modal: Modal, text: str) -> None:
    def fall_back(error: Node) -> None:
        if getattr(error, "name", "") != "AbortError":  # the player closed the share sheet
            copy(modal, text, tr(COPIED))

    when_done(window.navigator.share(to_js({"text": text})), lambda _: None, fall_back)


def copy(modal: Modal, text: str, done: str) -> None:
    def offer(_: Node = None) -> None:
        box = el("textarea", text, readonly="", rows=4, aria_label=tr("Text to copy"))
        modal.notify(tr(NOT_COPIED), box)
        box.focus()
        box.select()

    if clipboard := getattr(window.navigator, "clipboard", None):
        when_done(clipboard.writeText(text), lambda _: modal.notify(done), offer)
    else:
        offer()


def save_file(modal: Modal, name: str, text: str, done: str) -> None:
    """Download it. Where the browser can share files, offer that too."""

    def refused(error: Node) -> None:
        if getattr(error, "name", "") != "AbortError":
            modal.notify(tr("The browser did not allow sharing. The file is in your downloads."))

    def send() -> None:
        when_done(window.navigator.share(offer), lambda _: None, refused)

    download(name, text)
    # Chrome says that it can share a .json, and then refuses. It does share a .txt.
    file = window.File.new(to_js([text]), f"{name}.txt", to_js({"type": "text/plain"}))
    offer, can_share = to_js({"files": [file]}), getattr(window.navigator, "canShare", None)
    buttons = [modal.button(tr("Share the file"), send)] if can_share and can_share(offer) else []
    modal.notify(done, *buttons)


def download(name: str, text: str) -> None:
    file = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
    url = window.URL.createObjectURL(file)
    el("a", href=url, download=name).click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, url)
