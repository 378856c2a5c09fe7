"""A case is one thing to try on a student's game, such as the total of one hand."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from blackjack.marking.game.parts import Parts, WrongAnswer, shown

OWN_LIST = "Each one needs a list of its own, which its __init__ makes."


class Case(ABC):
    step: ClassVar[str]
    # Whether cases like this can pass the step when an earlier slip affects all the others.
    is_enough_alone: ClassVar[bool] = True

    @abstractmethod
    def check(self, parts: Parts) -> None:
        """Raise `WrongAnswer`, or whatever the student's code raises, unless the case holds."""

    def relies_on(self) -> Iterator["Case"]:
        """Cases of earlier steps on the same cards. If one fails, this one shows nothing new."""
        yield from ()

    def diagnose(self, parts: Parts) -> str:
        """After a failure, a hint that is found by trying something further, or else nothing."""
        return ""


def expect(what: str, found: object, wanted: object, hint: str = "") -> None:
    if found != wanted:
        if found is None:
            hint = "Is a return missing?"
        raise WrongAnswer(f"your {what} is {shown(found)}, and it should be {wanted!r}.", hint)
