"""Is it rigged? The seed's fingerprint during a round; the seed and the deck after it."""

from collections.abc import Iterator

from blackjack.game.deck import fingerprint
from blackjack.game.round import Round
from blackjack.record.daily_seeds import day_of
from blackjack.text import table as wording
from web.app import App
from web.dom import Node, el
from web.panels.panel import Panel, small


class Fairness(Panel):
    title = "Is it rigged?"

    def __init__(self, app: App, round: Round | None) -> None:
        super().__init__(app)
        self._round = round

    def content(self) -> Iterator[Node]:
        yield el(
            "p",
            "No, and you can check. One random text, the seed, fixes the whole deck before the "
            "first card is dealt. Note its fingerprint before you choose. Afterwards, ask for the "
            "seed: no other seed has that fingerprint, so the deck cannot have changed.",
        )
        if self._round is None:
            yield small("Deal a round, then come back here for its fingerprint.")
            return
        yield el("h3", "This round's fingerprint")
        yield el("code", fingerprint(self._round.deck.seed), id="fingerprint")
        if day_of(self._round.deck.seed):
            yield small("The daily ten's seeds come from the date, so that everyone gets the same.")
        if given := len(self._round.deck.top):
            yield small(f"This is practice: {wording.count(given, 'card')} on top came set.")
        if self._round.view.is_over:
            yield self.button("Show the seed and the deck", self._reveal, class_="primary")
            yield self.message
        else:
            yield small("The seed and the deck can be shown once the round is over.")

    def _reveal(self) -> None:
        assert self._round
        deck = self._round.deck
        seed = "'" + deck.seed.replace("'", "'\\''") + "'"
        self.tell(
            "The seed:",
            el("code", deck.seed, id="seed"),
            el("p", "The deck, top first (you, you, up card, hole card, then draws):"),
            el("code", " ".join(map(str, deck.cards)), id="whole-deck"),
            el("p", "In a terminal, this prints the fingerprint:"),
            el("code", f"printf %s {seed} | sha256sum"),
            small(
                "The shuffle puts the cards in order of the SHA-256 of SEED:CARD. "
                "Here A, J, Q and K stand for 1, 11, 12 and 13 as well."
            ),
        )


def show(app: App) -> None:
    play = app.session.play
    Fairness(app, play.round if play else None).open()
