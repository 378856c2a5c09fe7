from collections.abc import Callable
from contextlib import suppress
from functools import partial

from blackjack.analysis.advice import Advice
from blackjack.app.actions import Dialog, StartPractice
from blackjack.app.modes.set_up import deal_position
from blackjack.errors import BlackjackError
from blackjack.game.cards import Card
from blackjack.game.view import View
from blackjack.language import tr, tr_later
from blackjack.notation.position import (
    read_back,
    read_position,
    refusal,
    undo_last_card,
    with_card,
    without_up_card,
)
from blackjack.text.hint import Hint
from web.dialogs.modal import Host, RulesModal
from web.dialogs.parts import part, with_bold_start
from web.dom import Node, el, fill
from web.table.odds_bars import odds_figures

_RANKS = range(1, 14)


class SetUpDialog(RulesModal):
    title = tr_later("Set up a hand")
    kind = Dialog.SET_UP
    _last = ("", "10")  # the two fields as they were left, for the next time that it opens

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        # Made once, so that they keep what was typed when the rules are changed.
        ranks = [el("option", value=rank) for rank in _RANKS]
        self._player, self._dealer = part("set-up-fields", ranks=ranks).children
        self._player.value, self._dealer.value = SetUpDialog._last
        self._is_last_visits_hand = True  # until the hand is edited
        fill(self._player, **self.bind(self._typed, on="input"))
        fill(self._dealer, **self.bind(self._up_card_chosen, on="input"))

    def content(self) -> Node:
        self._show_cards()
        self._player.placeholder = tr("such as 10 6")
        keys = []
        for option, rank in zip(self._dealer.options, _RANKS, strict=True):
            label = self.rules.label(Card(rank, "C"))
            option.textContent = label
            pick = partial(self._pick, label)
            keys.append(self.button(label, pick, class_="rank", translate="no"))
        keys += [self.button(tr("Undo"), self._undo), self.button(tr("Clear"), self._clear)]
        return part(
            "set-up",
            rules=self.rules_choice(),
            form=self.bind(partial(self._with_view, self._show_odds), on="submit"),
            player=[self._player],
            dealer=[self._dealer],
            keys=keys,
            play=self.bind(partial(self._with_view, self._play)),
            message=self.message,
        )

    def _pick(self, card: str) -> None:
        """Add a card to the hand. The first card picked after reopening starts a new hand."""
        if self._is_last_visits_hand:
            self._player.value = ""
        self._edit(partial(with_card, card, self._view))

    def _undo(self) -> None:
        self._edit(undo_last_card)

    def _clear(self) -> None:
        self._edit(lambda _: "")

    def _edit(self, edit: Callable[[str], str]) -> None:
        with suppress(BlackjackError):  # the text is too long, which Show the odds will report
            self._player.value = edit(self._player.value)
        self._typed()

    def _typed(self) -> None:
        self._is_last_visits_hand = False
        self._show_cards()

    def _up_card_chosen(self) -> None:
        """The list's choice replaces any up card that was typed."""
        with suppress(BlackjackError):  # the text is unreadable, which Show the odds will report
            self._player.value = without_up_card(self._player.value)
        self._show_cards()

    def _view(self) -> View:
        chart = self.state.services.coach.chart(self.rules)
        return read_position(
            self.rules,
            self._player.value,
            self._dealer.value,
            lambda view: chart.is_exception(view.player.values, view.up),
        )

    def _show_cards(self) -> None:
        """Say how the fields are now read, in place of any odds."""
        # The message keeps its height. Otherwise a scrolled dialog would move under the finger.
        self.message.style.minHeight = f"{self.message.getBoundingClientRect().height}px"
        self.clear_message()
        with suppress(BlackjackError):  # half typed, most likely
            view = self._view()
            self._dealer.value = str(view.dealer.cards[0].rank)  # it may be typed: 16 vs 9
            self.message.append(el("p", read_back(view, self._player.value)))
        SetUpDialog._last = self._player.value, self._dealer.value

    def _with_view(self, use: Callable[[View], None]) -> None:
        try:
            use(self._view())
        except BlackjackError as error:
            explain = partial(refusal, error, self.rules, self._player.value)
            self.show_message(explain, is_error=True)

    def _show_odds(self, view: View) -> None:
        advice = Advice.on(view, self.state.services.coach.chart(self.rules))
        hint = Hint(advice)
        odds = part(
            "set-up-odds", answer=with_bold_start(hint.answer, hint.why), odds=odds_figures(advice)
        )
        self.show_message(partial(read_back, view, self._player.value), lambda: [odds])

    def _play(self, view: View) -> None:
        self.host.close_all_and_send(
            StartPractice(deal_position(view, self.state.services.fresh_seed()))
        )
