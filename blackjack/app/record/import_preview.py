"""The figures that help a player to choose between Merge and Replace."""

from typing import NamedTuple

from blackjack.app.record.merging import FORMAT_1, Overlap, merge
from blackjack.app.record.record import Record


class ImportPreview(NamedTuple):
    """The sizes of the record here, of the file, and of the two merged."""

    rounds_here: int
    rounds_in_file: int
    rounds_merged: int  # with Overlap.NONE
    rounds_merged_if_same: int  # with Overlap.ALL
    tens_here: int
    tens_in_file: int
    tens_merged: int
    hands_here: int  # that have been trained
    hands_in_file: int
    hands_merged: int
    tries_kept: tuple[str, ...] = ()  # the days played in both records on which our try counts
    tries_replaced: tuple[str, ...] = ()  # and those on which the file's try counts

    @classmethod
    def of(cls, here: Record, file: Record) -> "ImportPreview":
        merged = merge(here, file, Overlap.NONE)
        merged_if_same = merge(here, file, Overlap.ALL) if FORMAT_1 in file.subtotals else merged
        days = _days_with_two_tries(here, file)
        return cls(
            rounds_here=here.size,
            rounds_in_file=file.size,
            rounds_merged=merged.size,
            rounds_merged_if_same=merged_if_same.size,
            tens_here=len(here.dailies),
            tens_in_file=len(file.dailies),
            tens_merged=len(merged.dailies),
            hands_here=here.hands_trained,
            hands_in_file=file.hands_trained,
            hands_merged=merged.hands_trained,
            tries_kept=tuple(day for day in days if merged.dailies[day] == here.dailies[day]),
            tries_replaced=tuple(day for day in days if merged.dailies[day] != here.dailies[day]),
        )

    @property
    def uncertain(self) -> int:
        """How many of the file's rounds may or may not be here already."""
        return self.rounds_merged - self.rounds_merged_if_same


def _days_with_two_tries(here: Record, file: Record) -> list[str]:
    days_in_both = sorted(here.dailies.keys() & file.dailies.keys())
    return [day for day in days_in_both if not here.dailies[day].is_same_try(file.dailies[day])]
