"""Is it rigged? The seed's fingerprint during a round; the seed and the deck after it."""

from collections.abc import Iterator
from functools import partial

from blackjack.game.deck import Deck, fingerprint
from blackjack.game.round import Round
from blackjack.record.rounds import OpenRound
from blackjack.text.recipe import deck_recipe, fingerprint_recipe
from web.dom import Node, el
from web.panels.panel import Host, Panel
from web.panels.parts import code, small


class Fairness(Panel):
    title = "Is it rigged?"

    def __init__(self, host: Host, played: Round | None = None) -> None:
        super().__init__(host)
        self._given = played

    def content(self) -> Iterator[Node]:
        yield el(
            "p",
            "No, and you can check. One random text, the seed, fixes the whole deck before the "
            "first card is dealt. Note its fingerprint before you choose. Afterwards, ask for the "
            "seed: no other seed has that fingerprint, so the deck cannot have changed.",
        )
        played = self._given or self.report.latest_round
        if played is None:
            yield small("Deal a round, then come back here for its fingerprint.")
            return
        is_on_show = self._given or self.report.played
        yield el(
            "h3", "This round's fingerprint" if is_on_show else "Your last round's fingerprint"
        )
        yield code(fingerprint(played.deck.seed), id="fingerprint")
        if OpenRound(played).daily_day:
            yield small("The daily ten's seeds come from the date, so that everyone gets the same.")
        if played.deck.top:
            yield small("This is practice: the first cards were chosen, not shuffled.")
        if played.view.is_over:
            reveal = partial(self._reveal, played.deck)
            yield self.button("Show the seed and the deck", reveal, class_="primary")
            yield self.message
        else:
            yield small("The seed and the deck can be shown once the round is over.")

    def _reveal(self, deck: Deck) -> None:
        self.tell(
            "The seed:",
            code(deck.seed, id="seed"),
            el("p", "The deck, top first (you, you, dealer face up, dealer face down, the rest):"),
            code(" ".join(map(str, deck.cards)), id="whole-deck"),
            el("p", "In a terminal, this prints the fingerprint:"),
            code(fingerprint_recipe(deck)),
            el("p", "And this prints the shuffled deck:"),
            code(deck_recipe(deck), id="recipe"),
            small("Any set cards are moved to the top. A, J, Q and K stand for 1, 11, 12 and 13."),
        )


PANEL = Fairness
