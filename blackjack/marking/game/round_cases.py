"""The cases of the step `game`, in which the student's `play` deals from a stacked deck."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product, zip_longest
from textwrap import shorten
from typing import NamedTuple

from blackjack.game.outcome import Result
from blackjack.game.rules import TARGET
from blackjack.marking.console import NoAnswer, without_escape_codes
from blackjack.marking.game.cases import Case
from blackjack.marking.game.hand_cases import DealerTurn, SeparateDealers, WhoWins, building
from blackjack.marking.game.parts import Parts, WrongAnswer
from blackjack.marking.game.tables import Face, FinishedRound, Held, rounds_to_play

LAST_WORDS = {Result.WIN: "Player wins!", Result.LOSE: "Dealer wins!", Result.PUSH: "Push!"}

# Habits from other versions of the game, each with its advice. The first of each is the right one.
# An order lists who gets each of the first four cards: 0 and 1 are the player, 2 and 3 the dealer.
_ORDERS = {
    (0, 1, 2, 3): "",
    (0, 2, 1, 3): "You deal in turn, but here the first two cards are both the player's.",
    (2, 0, 3, 1): "You deal in turn, but here the first two cards are both the player's.",
    (2, 3, 0, 1): "You deal to the dealer first, but here the first two cards are the player's.",
}
_KEYS = {
    ("H", "S"): "",
    ("h", "s"): "The check types a capital H or S, and your game takes only small letters.",
    ("hit", "stand"): "The check types a capital H or S, and your game takes only whole words.",
}
_ROUNDS_TO_CONFIRM_A_HABIT = 12

_USE_THE_DECK = (
    "Take every card with deck.deal(), from the deck that play is given. Do not make a new Deck."
)
_OTHER_QUESTION = (
    "play may ask only hit or stand, so ask for a bet or a name before calling it, and about "
    "another round afterwards. To pause, use time.sleep."
)
_LONGEST_QUOTE = 120
_ABOUT_A_BET = re.compile(r"\b(bet|stake|wager)", re.IGNORECASE)
_ABOUT_A_MOVE = re.compile(r"\b(h|s|hit|stand)\b", re.IGNORECASE)
_MEMORY_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


def results_in(output: str) -> list[str]:
    """Which of the three results a game has printed, in whatever colours."""
    text = without_escape_codes(output)
    return [words for words in LAST_WORDS.values() if words in text]


class Transcript:
    """Plays one round in a freshly loaded program, and records what the player would have seen."""

    def __init__(self, parts: Parts, label: str, top: Sequence[Face], answers: list[str]) -> None:
        parts.reload()
        parts.begin(label)
        self._parts = parts
        self.deck = parts.stacked_deck(top)
        self._order = list(parts.ask(self.deck, "cards"))
        self.answers_left = list(answers)
        self.screens: list[str] = []  # all that had been printed when each question was asked
        self.is_cut_short = False  # by a question for which there was no answer left

    def play(self) -> None:
        console = self._parts.program.console
        console.answer = self._answer
        with suppress(SystemExit, NoAnswer):
            self._parts.find("play")(self.deck)
        console.flush()

    def _answer(self) -> str:
        screen = self._parts.screen
        self.screens.append(screen.getvalue())
        if not self.answers_left:
            self.is_cut_short = True
            raise NoAnswer
        if not self._parts.dealt_from(self.deck):
            raise self._asked_before_dealing()
        answer = self.answers_left.pop(0)
        screen.write(f"{answer}\n")
        return answer

    def _asked_before_dealing(self) -> WrongAnswer:
        hint = _USE_THE_DECK if _ABOUT_A_MOVE.search(self.question) else _OTHER_QUESTION
        problem = f"your game asks {_quoted(self.question)} before it deals from the deck."
        return WrongAnswer(problem, hint)

    @property
    def question(self) -> str:
        """The line on which the latest question was asked."""
        return _last_line(self.screens[-1])

    def shuffled_the_deck(self) -> bool:
        """Whether the cards that are left are no longer in the order in which they were stacked."""
        places = {id(card): place for place, card in enumerate(self._order)}
        left = [places.get(id(card), 0) for card in self._parts.ask(self.deck, "cards")]
        return left != sorted(left)


def _last_line(text: str) -> str:
    return without_escape_codes(text).rstrip().rpartition("\n")[2]


def _quoted(line: str) -> str:
    """A line of the student's output, for a message."""
    return repr(shorten(without_escape_codes(line), _LONGEST_QUOTE, placeholder=" ..."))


@dataclass(frozen=True)
class WholeRound(Case):
    step = "game"
    round: FinishedRound
    order: tuple[int, ...] = (0, 1, 2, 3)  # in which the first four cards are dealt
    keys: tuple[str, str] = ("H", "S")

    def check(self, parts: Parts) -> None:
        transcript = self._prepare(parts)
        try:
            transcript.play()
            self._judge(parts, transcript)
        except (Exception, WrongAnswer):
            if transcript.shuffled_the_deck():
                hint = "Shuffle it before play is called."
                raise WrongAnswer("your game shuffles the deck.", hint) from None
            if any(_ABOUT_A_BET.search(_last_line(screen)) for screen in transcript.screens):
                raise WrongAnswer("your game asks for a bet.", _OTHER_QUESTION) from None
            raise

    def _prepare(self, parts: Parts) -> Transcript:
        player, dealer = self.round.player.cards, self.round.dealer.cards
        first_four = player[:2] + dealer[:2]
        top = [first_four[place] for place in self.order] + [*player[2:], *dealer[2:]]
        hit, stand = self.keys
        answers = [hit for _ in player[2:]]
        if self.round.stands:
            answers.append(stand)
        label = f"{self.round}, with {' '.join(answers)} typed" if answers else str(self.round)
        return Transcript(parts, label, top, answers)

    def _judge(self, parts: Parts, transcript: Transcript) -> None:
        if transcript.is_cut_short:
            raise self._one_question_too_many(parts, transcript.question)
        if transcript.answers_left:
            raise self._ends_too_soon(parts, transcript)

        wanted = LAST_WORDS[self.round.result]
        printed = results_in(parts.screen.getvalue())
        if printed == [wanted]:
            return
        dealt = parts.dealt_from(transcript.deck)
        if not dealt:
            hint = _USE_THE_DECK
        elif len(printed) != 1:
            hint = "Print just one result, letter for letter."
        elif not self.round.stands:
            hint = "The player's own cards have settled this round, whatever the dealer holds."
        elif dealt > len(self.round.player.cards) + len(self.round.dealer.cards):
            hint = "Your game took too many cards. After a capital S, the player takes no more."
        else:
            hint = (
                "Deal two cards to the player and then two to the dealer. Let the dealer play "
                "after Stand, and then print the result that winner(player, dealer) gives."
            )
        found = " and ".join(map(repr, printed)) or "no result"
        raise WrongAnswer(f"your game prints {found}, and should print {wanted!r}.", hint)

    def _ends_too_soon(self, parts: Parts, transcript: Transcript) -> WrongAnswer:
        if not parts.dealt_from(transcript.deck):
            hint = _USE_THE_DECK
        elif self.round.dealer.totals[1] >= TARGET:
            hint = "The dealer's cards never end the round before the player has chosen."
        elif parts.rules.any_21_wins:
            hint = "The player chooses again after each card, until Stand, 21 or a bust."
        else:
            hint = "The player chooses again after each card, even on 21, until Stand or a bust."
        return WrongAnswer("your game ends while the player still has a choice.", hint)

    def _one_question_too_many(self, parts: Parts, question: str) -> WrongAnswer:
        if not _ABOUT_A_MOVE.search(question):
            hint = _OTHER_QUESTION
        elif self.round.stands:
            hint = "A capital S ends the player's turn."
        else:
            ending = "21" if parts.rules.any_21_wins else "21 from the first two cards"
            hint = f"On a bust or {ending}, the round is over. Look at the total before asking."
        problem = f"your game asks {_quoted(question)} when there is no choice left."
        return WrongAnswer(problem, hint)

    def relies_on(self) -> Iterator[Case]:
        dealer = self.round.dealer
        yield from building(self.round.player)
        yield from building(dealer)
        yield SeparateDealers()
        if self.round.stands:
            yield DealerTurn(dealer)
        yield WhoWins(self.round)

    def diagnose(self, parts: Parts) -> str:
        """Try other orders of dealing and other keys, and name those with which the game works."""
        rounds = [each for each in rounds_to_play(parts.rules) if each.stands]
        sample = [self.round, *rounds[:: len(rounds) // _ROUNDS_TO_CONFIRM_A_HABIT]]
        for order, keys in product(_ORDERS, _KEYS):
            with suppress(BaseException):
                for each in sample:
                    replace(self, round=each, order=order, keys=keys).check(parts)
                return f"{_ORDERS[order]} {_KEYS[keys]}".strip()
        return ""


class Swap(NamedTuple):
    """One card of a deal, exchanged for another."""

    place: int  # from the top of the deck
    card: Face


@dataclass(frozen=True)
class WhatIsShown(Case):
    """Compares what two rounds that differ in one card have printed before each question.

    The student's wording is free, so this is how to tell whether a card is shown. The output must
    differ if the card is the player's or the up card, and must be the same if it is the hole card.
    """

    step = "game"
    is_main_case = False
    player: Held  # who hits until this hand is complete
    dealer: Held  # the up card and the hole card
    swap: Swap

    UP, HOLE = 2, 3  # their places in the deck

    def check(self, parts: Parts) -> None:
        top = [*self.player.cards[:2], *self.dealer.cards, *self.player.cards[2:]]
        changed = top.copy()
        changed[self.swap.place] = self.swap.card
        if self.swap.place == self.HOLE:
            self._check_hidden(parts, top, changed)
        else:
            self._check_shown(parts, top, changed)

    def _check_hidden(self, parts: Parts, top: list[Face], changed: list[Face]) -> None:
        # The first deal is played twice, to find lines that always differ, such as the time.
        first, other, again = (self._screens(parts, cards) for cards in (top, changed, top))
        hint = (
            "The dealer's first card is the up card. Until Stand, show nothing that depends on the "
            "second, not even the dealer's total."
        )
        if len(first) != len(other):
            raise WrongAnswer("the hole card changes how often your game asks.", hint)
        for screens in zip(first, again, other, strict=False):
            for line, repeated, other_line in zip_longest(*screens, fillvalue=""):
                if line == repeated and line != other_line:
                    raise WrongAnswer(
                        f"your game gives away the hole card. It prints {_quoted(line)}, but with "
                        f"another hole card it prints {_quoted(other_line)}.",
                        hint,
                    )

    def _check_shown(self, parts: Parts, top: list[Face], changed: list[Face]) -> None:
        # A card of the deal must be seen from question 0, and the nth hit from question n.
        first_question = max(0, self.swap.place - self.HOLE)
        screens = zip(self._screens(parts, top), self._screens(parts, changed), strict=False)
        for first, other in list(screens)[first_question:]:
            if first == other:
                raise self._not_shown()

    def _screens(self, parts: Parts, top: list[Face]) -> list[list[str]]:
        """For each question, the lines that had been printed when it was asked."""
        label = f"Player {self.player}, dealer {self.dealer}"
        transcript = Transcript(parts, label, top, ["H" for _ in self.player.cards[2:]])
        transcript.play()
        return [_MEMORY_ADDRESS.sub("", screen).split("\n") for screen in transcript.screens]

    def _not_shown(self) -> WrongAnswer:
        if self.swap.place == self.UP:
            card, hint = "the dealer's up card", "Print the dealer's first card before asking."
        elif self.swap.place > self.HOLE:
            card, hint = "the card that a hit drew", "Print the cards or the total after each hit."
        else:
            card, hint = "their cards", "Print the player's cards or total before each question."
        return WrongAnswer(f"the player is asked to choose without seeing {card}.", hint)

    def relies_on(self) -> Iterator[Case]:
        yield from building(self.player)
        yield SeparateDealers()
