"""The daily ten: the same ten classic decks for everyone on a date. It reads no clock."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack.errors import SaveError
from blackjack.game.deck import Deck
from blackjack.game.round import Round, write_moves
from blackjack.game.rules import CLASSIC
from blackjack.record.daily_seeds import ROUNDS, daily_seeds
from blackjack.record.rounds import replay
from blackjack.saving.checked_json import Fields, is_day

DAYS_KEPT = 31


class Daily(NamedTuple):
    day: str
    moves: tuple[str, ...] = ()  # of each finished round

    @property
    def is_finished(self) -> bool:
        return len(self.moves) == ROUNDS

    @property
    def score(self) -> int:
        return sum(round.view.result.points for round in self.rounds() if round.view.result)

    def next_round(self) -> Round:
        return Round.deal(CLASSIC, Deck(daily_seeds(self.day)[len(self.moves)]))

    def after(self, round: Round) -> "Daily":
        """With this finished round added, unless it is in already."""
        if daily_seeds(self.day).index(round.deck.seed) != len(self.moves):
            return self
        return Daily(self.day, (*self.moves, write_moves(round.view.moves)))

    def rounds(self) -> list[Round]:
        played = zip(daily_seeds(self.day), self.moves, strict=False)
        rounds = [replay(CLASSIC.name, seed, moves) for seed, moves in played]
        if not all(round.view.is_over for round in rounds):
            raise SaveError(f"The daily ten of {self.day} has a round with no end.")
        return rounds


def write_dailies(dailies: Mapping[str, Daily]) -> dict[str, object]:
    return {day: list(daily.moves) for day, daily in dailies.items()}


def read_dailies(data: object) -> dict[str, Daily]:
    fields = Fields(data, "The daily tens")
    if len(fields.data) > DAYS_KEPT:
        raise SaveError(f"There are more than {DAYS_KEPT} daily tens.")
    dailies = {}
    for day in fields.data:
        moves = fields.get(day, list)
        if not is_day(day) or len(moves) > ROUNDS or not all(type(m) is str for m in moves):
            raise fields.error(day, f"is not a date with up to {ROUNDS} rounds")
        dailies[day] = Daily(day, tuple(moves))
    return dailies
