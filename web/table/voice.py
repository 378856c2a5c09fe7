"""The one live region, through which a screen reader hears the table."""

from blackjack.language import joined
from web.dom import by_id, el

_unspoken: list[str] = []


def say(*sentences: str) -> None:
    """Queue sentences for `speak`, so that a press makes one announcement."""
    _unspoken.extend(filter(None, sentences))


def speak() -> None:
    """Announce the queue, as a new node so that it is heard even if it repeats the last."""
    if _unspoken:
        by_id("voice").append(el("p", joined(*_unspoken)))
        _unspoken.clear()


def clear() -> None:
    """Empty the region, as some screen readers read the whole of it again."""
    by_id("voice").replaceChildren()
