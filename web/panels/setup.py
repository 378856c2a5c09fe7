"""Set up a hand: type or pick the cards, see the odds, and play it out."""

from collections.abc import Iterator
from functools import partial

from blackjack import wording
from blackjack.cards import Card
from blackjack.coach import Advice, percent
from blackjack.errors import BlackjackError
from blackjack.position import deal_position, read_position
from blackjack.view import View
from web.app import App
from web.dom import Node, el
from web.hint import odds_bars
from web.panels.panel import RulesPanel, figures, small


class SetUp(RulesPanel):
    title = "Set up a hand"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        plain = {"type": "text", "autocomplete": "off", "spellcheck": False}
        self._player = el("input", placeholder="such as 10 6", **plain)
        self._dealer = el("input", placeholder="such as 9", **plain)

    def content(self) -> Iterator[Node]:
        self.message.replaceChildren()
        labels = [self.rules.label(Card(rank, "C")) for rank in range(1, 14)]
        pick = partial(self.button, data_repeats="")
        keys = [pick(label, partial(self._pick, label)) for label in labels]
        yield self.rules_choice()
        yield el(
            "form",
            el(
                "div",
                el("label", "Your cards", self._player, class_="field"),
                el("label", "Up card", self._dealer, class_="field"),
                class_="ask",
            ),
            el(
                "div",
                *keys,
                pick("Clear", self._clear),
                class_="picker",
                role="group",
                aria_label="Pick cards",
            ),
            small("Type the cards, or pick yours and then the dealer's up card last."),
            el(
                "div",
                el("button", "Show the odds", class_="primary"),
                self.button("Play it out", self._play),
                class_="tiles",
            ),
            class_="stack",
            data_submit=self.intent(self._show_odds),
        )
        yield self.message

    def _pick(self, label: str) -> None:
        """The first two picks are the player's. After that, the latest is the up card."""
        player, dealer = self._player, self._dealer
        if len(player.value.split()) < 2:
            player.value = f"{player.value} {label}".strip()
        else:
            player.value, dealer.value = f"{player.value} {dealer.value}".strip(), label
        self.message.replaceChildren()

    def _clear(self) -> None:
        self._player.value = self._dealer.value = ""
        self.message.replaceChildren()

    def _view(self) -> View:
        return read_position(self.rules, self._player.value, self._dealer.value)

    def _show_odds(self) -> None:
        try:
            advice = Advice.on(self._view())
        except BlackjackError as error:
            self.tell(str(error), error=True)
            return
        odds = advice.odds
        finals = [(str(total), percent(p)) for total, p in odds.dealer_totals.items()]
        self.tell(
            f"{wording.situation(advice.view).capitalize()}: {advice.verdict} {advice.why}",
            odds_bars(advice),
            small(
                f"The next card busts you: {percent(odds.bust)}. If you stand, the dealer ends on:"
            ),
            figures(*finals, ("Bust", percent(odds.dealer_bust))),
        )

    def _play(self) -> None:
        try:
            round = deal_position(self._view())
        except BlackjackError as error:
            self.tell(str(error), error=True)
        else:
            self.app.practise(round)


def show(app: App) -> None:
    SetUp(app).open()
