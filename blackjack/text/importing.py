"""What an import would do, said before it is done."""

from blackjack.record.merging import ImportPreview, Overlap
from blackjack.text.figures import count

OVERLAPS = {Overlap.NONE: "They are new: add them", Overlap.ALL: "They are already here"}
ANSWER_FIRST = "First say whether the older rounds are already here."
UNREADABLE = "The browser could not read it."


def exported(rounds: int) -> str:
    return f"Exported your record of {count(rounds, 'round')}."


def both_sides(preview: ImportPreview) -> str:
    here = _size(preview.rounds_here, preview.tens_here)
    return f"You have {here}. The file has {_size(preview.rounds_in_file, preview.tens_in_file)}."


def doubt(preview: ImportPreview) -> str:
    return (
        f"The file is from an older version. It has {count(preview.uncertain, 'old round')} only "
        "as a total, so the game cannot tell if they are already in your record. Are they?"
    )


def merging(preview: ImportPreview, overlap: Overlap | None) -> str:
    if overlap is None:
        return "Merge keeps both. How many rounds that makes depends on your answer."
    rounds = preview.rounds_merged_if_same if overlap is Overlap.ALL else preview.rounds_merged
    size = _size(rounds, preview.tens_merged)
    return f"Merge keeps both, training too, and counts nothing twice. You will have {size}."


def replacing(preview: ImportPreview) -> str:
    size = _size(preview.rounds_in_file, preview.tens_in_file)
    return f"Replace throws away your record and training, for good. You will have {size}."


def _size(rounds: int, tens: int) -> str:
    return f"{count(rounds, 'round')} and {count(tens, 'daily ten')}"
