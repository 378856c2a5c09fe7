"""The one live region, through which a screen reader hears the table."""

from web.dom import by_id, el

_LINES_KEPT = 12


def say(text: str) -> None:
    """Each sentence is a new node, so it is announced once, even if it repeats the last."""
    if text:
        voice = by_id("voice")
        voice.append(el("p", text))
        if voice.childElementCount > _LINES_KEPT:
            voice.firstElementChild.remove()
