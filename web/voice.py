"""Messages to the player: the one live region, and the notice bar."""

from pyscript import document

from web.dom import by_id, el, fill

_LINES_KEPT = 12


def say(text: str) -> None:
    """Each sentence is a new node, so it is announced once, even if it repeats the last."""
    if text:
        voice = by_id("voice")
        voice.append(el("p", text))
        if voice.childElementCount > _LINES_KEPT:
            voice.firstElementChild.remove()


def notify(text: str, action: str, intent: str) -> None:
    by_id("notice-text").textContent = text
    fill(by_id("notice-action"), data_do=intent).textContent = action
    by_id("notice").hidden = False
    say(text)


def dismiss(only_if_intent: str | None = None) -> None:
    if only_if_intent and by_id("notice-action").getAttribute("data-do") != only_if_intent:
        return
    notice = by_id("notice")
    if notice.contains(document.activeElement):
        by_id("deal").focus()
    notice.hidden = True


def has_notice() -> bool:
    return not by_id("notice").hidden
