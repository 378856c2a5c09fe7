"""The one live region, through which a screen reader hears the table."""

from web.dom import by_id, el

_LINES_KEPT = 12


def say(*sentences: str) -> None:
    """Each is a new node, so it is announced once, even if it repeats the last."""
    voice = by_id("voice")
    for sentence in filter(None, sentences):
        voice.append(el("p", sentence))
        if voice.childElementCount > _LINES_KEPT:
            voice.firstElementChild.remove()
