"""A case is one thing to try on a student's game, such as the total of one hand."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from blackjack.marking.game.parts import Parts, WrongAnswer, shown

OWN_LIST = "Each one needs a list of its own, which its __init__ makes."


class Case(ABC):
    step: ClassVar[str]
    # After a slip in an earlier step, enough unaffected cases must be left to judge this step.
    # This says whether cases of this kind count towards that number.
    is_main_case: ClassVar[bool] = True

    @abstractmethod
    def check(self, parts: Parts) -> None:
        """Raise `WrongAnswer`, or whatever the student's code raises, unless the case holds."""

    def relies_on(self) -> Iterator["Case"]:
        """Cases of earlier steps on the same cards. If one of them fails, this case is excused."""
        yield from ()

    def diagnose(self, parts: Parts) -> str:
        """After a failure, a hint that is found by trying something further, or else nothing."""
        return ""


def expect(what: str, found: object, wanted: object, hint: str = "") -> None:
    if found != wanted:
        if found is None:
            hint = "Is a return missing?"
        raise WrongAnswer(f"your {what} is {shown(found)}, and it should be {wanted!r}.", hint)
