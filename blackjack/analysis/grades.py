"""How good a choice was, judged by what it cost and not by what came next."""

from enum import Enum

# A choice that gives up less than 1 point in 100 rounds is not a mistake. Saved totals were
# counted with this threshold, so changing it would change the save format.
NEAR_TIE = 0.01


class Grade(Enum):
    """How a choice compares with the best one."""

    BEST = "best"
    NEAR = "near"  # the other move was better, but by too little to matter
    EXCEPTION = "exception"  # the chart's move, where these exact cards call for the other
    MISTAKE = "mistake"

    @classmethod
    def of(cls, cost: float, by_the_chart: bool = False) -> "Grade":
        """The grade of a choice that gave up `cost` points on average (see `Odds.cost`)."""
        if not cost:
            return cls.BEST
        if by_the_chart:
            return cls.EXCEPTION
        return cls.NEAR if cost < NEAR_TIE else cls.MISTAKE

    @property
    def is_mistake(self) -> bool:
        return self is Grade.MISTAKE
