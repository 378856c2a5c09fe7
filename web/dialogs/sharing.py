"""Ways to get text out of the page: the system's share sheet, the clipboard, or a file."""

from pyscript import window
from pyscript.ffi import to_js

from blackjack.language import LazyText, tr
from web.dialogs.modal import Modal
from web.dom import Node, el, when_done

_DOWNLOAD_MILLISECONDS = 60_000  # how long a file's URL stays valid


def address() -> str:
    """The game's address, without any link to a round."""
    return f"{window.location.origin}{window.location.pathname}"


def can_share() -> bool:
    return bool(getattr(window.navigator, "share", None))


def share(modal: Modal, text: LazyText) -> None:
    """Open the share sheet, or copy the text if the browser refuses."""

    def on_failure(error: Node) -> None:
        if not _was_cancelled(error):
            copy(modal, text)

    when_done(window.navigator.share(to_js({"text": text()})), lambda _: None, on_failure)


def _copied() -> str:
    return tr("Copied. Paste it anywhere.")


def copy(modal: Modal, text: LazyText, confirmation: LazyText = _copied) -> None:
    """Put the text on the clipboard, or show it for copying by hand if the browser refuses."""
    clipboard = getattr(window.navigator, "clipboard", None)
    if not clipboard:
        _show_for_copying(modal, text)
        return
    when_done(
        clipboard.writeText(text()),
        lambda _: modal.show_message(confirmation),
        lambda _: _show_for_copying(modal, text),
    )


def _show_for_copying(modal: Modal, text: LazyText) -> None:
    modal.show_message(
        lambda: tr("The browser did not allow copying. Copy it from here:"),
        lambda: [el("textarea", text(), readonly="", rows=4, aria_label=tr("Text to copy"))],
    )
    box = modal.message.querySelector("textarea")
    box.focus()
    box.select()


def save_file(modal: Modal, name: str, text: str, confirmation: LazyText) -> None:
    """Download the text as a file. If the browser can share files, offer that too."""
    download(name, text)
    # Chrome reports that it can share a .json file, and then refuses. It does share a .txt file.
    file = window.File.new(to_js([text]), f"{name}.txt", to_js({"type": "text/plain"}))
    data = to_js({"files": [file]})

    def share_button() -> list[Node]:
        if hasattr(window.navigator, "canShare") and window.navigator.canShare(data):
            return [modal.button(tr("Share the file"), lambda: _share_file(modal, data))]
        return []

    modal.show_message(confirmation, share_button)


def _share_file(modal: Modal, data: Node) -> None:
    def on_failure(error: Node) -> None:
        if not _was_cancelled(error):
            modal.show_message(
                lambda: tr("The browser did not allow sharing. The file is in your downloads.")
            )

    when_done(window.navigator.share(data), lambda _: None, on_failure)


def download(name: str, text: str) -> None:
    file = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
    url = window.URL.createObjectURL(file)
    el("a", href=url, download=name).click()
    window.setTimeout(window.URL.revokeObjectURL, _DOWNLOAD_MILLISECONDS, url)


def _was_cancelled(error: Node) -> bool:
    """Whether the player closed the share sheet."""
    return getattr(error, "name", "") == "AbortError"
