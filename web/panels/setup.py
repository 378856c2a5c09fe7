"""Set up a hand: type or pick the cards, see the odds, and play it out."""

from collections.abc import Iterator
from functools import partial

from blackjack.errors import BlackjackError
from blackjack.game.cards import Card
from blackjack.game.view import View
from blackjack.text import table as wording
from blackjack.text.coach import Advice, percent
from blackjack.text.position import deal_position, read_position
from web.app import App
from web.dom import Node, el
from web.hint import odds_bars
from web.panels.panel import RulesPanel, figures, small


class SetUp(RulesPanel):
    title = "Set up a hand"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._player = el(
            "input", type="text", placeholder="such as 10 6", autocomplete="off", spellcheck=False
        )
        self._dealer = el("select", *(el("option", value=rank) for rank in range(1, 14)))
        self._dealer.value = "10"

    def content(self) -> Iterator[Node]:
        self.edited()
        labels = [self.rules.label(Card(rank, "C")) for rank in range(1, 14)]
        for option, label in zip(self._dealer.options, labels, strict=True):
            option.textContent = label
        key = partial(self.button, data_repeats="")
        keys = [key(label, partial(self._add, label), class_="rank") for label in labels]
        keys += [key("Undo", partial(self._keep, -1)), key("Clear", partial(self._keep, 0))]
        fields = (
            el("label", "Your cards", self._player, class_="field"),
            el("label", "Dealer's card", self._dealer, class_="field"),
        )
        actions = (
            el("button", "Show the odds", class_="primary"),
            self.button("Play it out", self._play),
        )
        yield self.rules_choice()
        yield el(
            "form",
            el("div", *fields, class_="ask"),
            el("div", *keys, class_="picker", role="group", aria_label="Pick your cards"),
            el("div", *actions, class_="tiles"),
            class_="stack",
            data_submit=self.intent(self._show_odds),
        )
        yield self.message

    def _add(self, label: str) -> None:
        self._player.value = f"{self._player.value} {label}".strip()
        self.edited()

    def _keep(self, count: int) -> None:
        self._player.value = " ".join(self._player.value.split()[:count])
        self.edited()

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
