"""Set up a hand: type or pick the cards, see the odds, and play it out."""

from collections.abc import Callable, Iterator
from functools import partial

from blackjack.errors import BlackjackError
from blackjack.game.card_text import without_last_card
from blackjack.game.cards import Card
from blackjack.game.view import View
from blackjack.play.intents import Place
from blackjack.play.modes.practice import StartPractice
from blackjack.text.coach import Advice
from blackjack.text.position import ace_note, cards_read, read_position, read_total
from web.dom import Node, el
from web.odds_bars import advice_bars
from web.panels.panel import Host, RulesPanel
from web.panels.parts import figures, small, tiles


class SetUp(RulesPanel):
    title = "Set up a hand"
    place = Place.SET_UP

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._player = el(
            "input", type="text", placeholder="such as 10 6", autocomplete="off", spellcheck=False
        )
        options = (el("option", value=rank) for rank in range(1, 14))
        self._dealer = el("select", *options, translate="no")
        self._dealer.value = "10"

    def content(self) -> Iterator[Node]:
        self._edited()
        labels = [self.rules.label(Card(rank, "C")) for rank in range(1, 14)]
        for option, label in zip(self._dealer.options, labels, strict=True):
            option.textContent = label
        keys = [
            self._key(label, partial(_with_card, label), class_="rank", translate="no")
            for label in labels
        ]
        keys += [self._key("Undo", without_last_card), self._key("Clear", lambda _: "")]
        fields = (
            el("label", "Your cards", self._player, class_="field"),
            el("label", "Dealer's card", self._dealer, class_="field"),
        )
        form = el(
            "form",
            el("div", *fields, class_="ask"),
            el("div", *keys, class_="picker", role="group", aria_label="Pick your cards"),
            tiles(
                el("button", "Show the odds", class_="primary"),
                self.button("Play it out", partial(self._with_view, self._play)),
            ),
            class_="stack",
        )
        self.on("input", form, self._edited)
        yield self.rules_choice()
        yield self.on("submit", form, partial(self._with_view, self._show_odds))
        yield self.message

    def _key(self, label: str, edit: Callable[[str], str], **attributes: object) -> Node:
        def press() -> None:
            self._player.value = edit(self._player.value)
            self._edited()

        return self.button(label, press, data_repeats="", **attributes)

    def _edited(self) -> None:
        """Show back the cards as they now read, in place of any odds."""
        # It keeps its height, or a sheet that is scrolled down would move under the finger.
        self.message.style.minHeight = f"{self.message.getBoundingClientRect().height}px"
        try:
            self.message.replaceChildren(el("p", self._read_back(self._view())))
        except BlackjackError:
            self.message.replaceChildren()  # half typed, most likely

    def _view(self) -> View:
        return read_position(self.rules, self._player.value, self._dealer.value)

    def _read_back(self, view: View) -> str:
        typed = self._player.value
        if read_total(typed):
            return f"One number is read as a total. {cards_read(view)}"
        return f"{cards_read(view)} {ace_note(self.rules, typed)}"

    def _with_view(self, use: Callable[[View], None]) -> None:
        try:
            use(self._view())
        except BlackjackError as error:
            self.tell(f"{error} {ace_note(self.rules, self._player.value)}", error=True)

    def _show_odds(self, view: View) -> None:
        advice = Advice.on(view)
        self.tell(
            self._read_back(view),
            advice_bars(advice),
            el("p", el("b", advice.verdict), f" {advice.why}"),
            small("If you stand, the dealer ends on:"),
            figures(*advice.dealer_ends.items()),
        )

    def _play(self, view: View) -> None:
        self.host.leave_for(StartPractice(self.report.set_up(view)))


def _with_card(label: str, typed: str) -> str:
    return f"{typed} {label}".strip()


PANEL = SetUp
