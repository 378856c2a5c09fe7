"""Advice and grades in plain words. Both come from the same odds, so they always agree."""

from dataclasses import dataclass

from blackjack.analysis.solver import Odds, odds
from blackjack.game.view import Move, View
from blackjack.record.rounds import POINT
from blackjack.record.totals import MISTAKE
from blackjack.text import table as wording

NEAR_TIE = MISTAKE / POINT
_DOING = {Move.HIT: "hitting", Move.STAND: "standing"}


def percent(chance: float, places: int = 0) -> str:
    """A percentage that never rounds a doubt into 0% or 100%."""
    text, step = f"{100 * chance:.{places}f}", 10**-places
    if float(text) == 0 and chance > 1e-12:
        return f"<{step:g}%"
    if float(text) == 100 and chance < 1 - 1e-12:
        return f">{100 - step:g}%"
    return text + "%"


@dataclass(frozen=True)
class Advice:
    view: View
    odds: Odds

    @classmethod
    def on(cls, view: View) -> "Advice":
        return cls(view, odds(view))

    @property
    def is_near_tie(self) -> bool:
        return self.odds.cost(self.odds.best.other) < NEAR_TIE

    @property
    def verdict(self) -> str:
        best = self.odds.best.value.title()
        return f"{best}, but only just." if self.is_near_tie else f"{best} is better."

    @property
    def why(self) -> str:
        odds, total, bust = self.odds, self.view.player.total, percent(self.odds.bust)
        if self.is_near_tie:
            return "The two are so close that either choice is fine."
        if odds.bust == 1:
            return "Any card would bust you."
        wins_differ_most = abs(odds.hit.win - odds.stand.win) > abs(odds.hit.lose - odds.stand.lose)
        edge = "wins more often" if wins_differ_most else "loses less often"
        if odds.best is Move.HIT:
            if not odds.bust:
                return f"The next card cannot bust you, and hitting {edge}."
            return f"A card busts you {bust} of the time, yet hitting still {edge}."
        if not odds.bust:
            return f"Another card tends to weaken your {total}, so standing {edge}."
        if odds.dealer_bust > odds.stand.win / 2:
            theirs = percent(odds.dealer_bust)
            return f"A card busts you {bust} of the time; stand, and the dealer busts {theirs}."
        return f"A card busts you {bust} of the time, so standing {edge}."

    def __str__(self) -> str:
        """The whole hint, as it is read aloud."""
        sides = (
            f"{name} wins {percent(win)}, pushes {percent(push)} and loses {percent(lose)}."
            for name, (win, push, lose) in (("Hit", self.odds.hit), ("Stand", self.odds.stand))
        )
        return " ".join((self.verdict, self.why, *sides))


@dataclass(frozen=True)
class Grade:
    """One decision, judged by what the player could see and not by what came next."""

    advice: Advice
    move: Move

    @property
    def cost(self) -> float:
        return self.advice.odds.cost(self.move)

    @property
    def is_mistake(self) -> bool:
        return self.cost >= NEAR_TIE

    @property
    def label(self) -> str:
        if self.move is self.advice.odds.best:
            return "Best play"
        return "Mistake" if self.is_mistake else "Near tie"

    def __str__(self) -> str:
        advice = self.advice
        if not self.is_mistake:
            return f"{advice.verdict} {advice.why}"
        return (
            f"{advice.verdict} {advice.why} Over 100 hands like this, {_DOING[self.move]} "
            f"costs about {wording.count(round(100 * self.cost), 'point')}."
        )


def grades(view: View) -> list[Grade]:
    return [Grade(Advice.on(view.before(n)), move) for n, move in enumerate(view.moves)]


def summary(grades: list[Grade]) -> str:
    if not grades:
        return "The deal settled this round, so there was no choice to grade."
    mistakes = sum(grade.is_mistake for grade in grades)
    how_many = wording.count(mistakes, "mistake") if mistakes else "No mistakes"
    return f"{how_many} in {wording.count(len(grades), 'choice')}."
