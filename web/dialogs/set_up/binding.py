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
    hand_of,
    read_back,
    read_position,
    refusal,
    undone,
    with_card,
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
        fill(self._dealer, **self.bind(partial(self._edit, hand_of), on="input"))

    def content(self) -> Node:
        self._edited()
        self._player.placeholder = tr("such as 10 6")
        keys = []
        for option, rank in zip(self._dealer.options, _RANKS, strict=True):
            option.textContent = label = self.rules.label(Card(rank, "C"))
            add = partial(with_card, label, self._view)
            keys.append(self._key(label, add, class_="rank", translate="no"))
        submit = self.bind(partial(self._with_view, self._show_odds), on="submit")
        return part(
            "set-up",
            rules=self.rules_choice(),
            form=submit | self.bind(self._edited, on="input"),
            player=[self._player],
            dealer=[self._dealer],
            keys=[*keys, self._key(tr("Undo"), undone), self._key(tr("Clear"), lambda _: "")],
            play=self.bind(partial(self._with_view, self._play)),
            message=self.message,
        )

    def _key(self, label: str, edit: Callable[[str], str], **attributes: object) -> Node:
        return self.button(label, partial(self._edit, edit), **attributes)

    def _edit(self, edit: Callable[[str], str]) -> None:
        with suppress(BlackjackError):  # too long to read: Show the odds says so
            self._player.value = edit(self._player.value)
        self._edited()

    def _view(self) -> View:
        chart = self.state.services.coach.chart(self.rules)
        return read_position(
            self.rules,
            self._player.value,
            self._dealer.value,
            lambda view: chart.is_exception(view.player.values, view.up),
        )

    def _edited(self) -> None:
        """Show back the cards as they now read, in place of any odds."""
        # It keeps its height, or a sheet that is scrolled down would move under the finger.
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
