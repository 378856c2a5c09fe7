"""The sentences about exporting, importing and keeping the record."""

from collections.abc import Mapping, Sequence

from blackjack.app.record.dates import day_name
from blackjack.app.record.import_preview import ImportPreview
from blackjack.app.record.merging import Overlap
from blackjack.app.table.messages import rules_name
from blackjack.game.rules import Rules
from blackjack.language import joined, tr, tr_plural
from blackjack.text.figures import listed

_DAYS_NAMED = 3


def exported(rounds: int, hands: int) -> str:
    if hands and not rounds:
        return tr_plural(
            "Exported your training in {count} hand.",
            "Exported your training in {count} hands.",
            hands,
        )
    return tr_plural(
        "Exported your record of {count} round.", "Exported your record of {count} rounds.", rounds
    )


def imported(rounds: Mapping[Rules, int], hands: int, new_rules: Rules | None = None) -> str:
    if hands and not rounds:
        sentences = [tr("Imported.")]
    else:
        sentences = [
            tr_plural(
                "Imported. Your record now has {count} round.",
                "Imported. Your record now has {count} rounds.",
                sum(rounds.values()),
            )
        ]
    if len(rounds) > 1:
        # Translators: a rule set and its number of rounds, as in "Casino: 12."
        sentences += (
            tr("{rules}: {rounds}.", rules=rules_name(rules), rounds=count)
            for rules, count in rounds.items()
        )
    if hands:
        sentences.append(
            tr_plural(
                "Your training covers {count} hand.", "Your training covers {count} hands.", hands
            )
        )
    if new_rules:
        name = rules_name(new_rules)
        sentences.append(tr("The rules are now {name}, where your rounds are.", name=name))
    return joined(*sentences)


def not_imported(why: object) -> str:
    return tr("The file was not imported, and nothing has changed. {reason}", reason=why)


def sizes(
    preview: ImportPreview, overlap: Overlap | None
) -> list[tuple[str, int | None, int, int]]:
    """The rows of the table of sizes: a name, the rounds, the daily tens and the hands trained.

    The merged number of rounds is None until the player has said whether the records overlap.
    """
    merged = {Overlap.NONE: preview.rounds_merged, Overlap.ALL: preview.rounds_merged_if_same}
    return [
        (tr("Here"), preview.rounds_here, preview.tens_here, preview.hands_here),
        (tr("In the file"), preview.rounds_in_file, preview.tens_in_file, preview.hands_in_file),
        (
            tr("After Merge"),
            merged[overlap] if overlap else None,
            preview.tens_merged,
            preview.hands_merged,
        ),
    ]


def doubt(preview: ImportPreview) -> str:
    return tr(
        "Some old rounds were saved only as totals, so the game cannot tell if they are here "
        "already. Of the file's rounds, up to {doubtful} of {rounds} may be. Are they?",
        doubtful=preview.uncertain,
        rounds=preview.rounds_in_file,
    )


def overlaps() -> dict[Overlap, str]:
    return {Overlap.NONE: tr("They are new: add them"), Overlap.ALL: tr("They are already here")}


def tries(preview: ImportPreview, today: str) -> list[str]:
    """Which try will count, for the daily tens that were played in both records."""

    def days(all_days: Sequence[str]) -> str:
        names = [day_name(day, today) for day in reversed(all_days[-_DAYS_NAMED:])]
        if len(all_days) > _DAYS_NAMED:
            names.append("…")
        return listed(names)

    # Translators: {days} is a date, or a list of dates.
    replaced = tr(
        "Daily ten played twice: {days}. Merge keeps the file's try and drops the one here.",
        days=days(preview.tries_replaced),
    )
    kept = tr(
        "Daily ten played twice: {days}. Merge keeps the try here and drops the file's.",
        days=days(preview.tries_kept),
    )
    sentences = []
    if preview.tries_replaced:
        sentences.append(replaced)
    if preview.tries_kept:
        sentences.append(kept)
    return sentences
