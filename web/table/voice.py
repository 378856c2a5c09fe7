"""The one live region, through which a screen reader hears the table."""

from blackjack.language import joined
from web.dom import by_id, el


class Voice:
    """Collects sentences, so that one press makes one announcement."""

    def __init__(self) -> None:
        self._unspoken: list[str] = []

    def add(self, *sentences: str) -> None:
        self._unspoken += [sentence for sentence in sentences if sentence]

    def speak(self) -> None:
        """The text goes in as a new element, so that it is heard even if it repeats the last."""
        if self._unspoken:
            by_id("voice").replaceChildren(el("p", joined(*self._unspoken)))
            self._unspoken = []

    def clear(self) -> None:
        self._unspoken = []
        by_id("voice").replaceChildren()
