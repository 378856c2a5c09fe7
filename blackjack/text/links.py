"""Links to a round: `#rules=thirteen&seed=TEXT`, or `cards=KS-QH-9D-4C` in place of the seed."""

from dataclasses import dataclass
from urllib.parse import parse_qsl, quote

from blackjack.errors import CardError, LinkError, SeedError, quoted
from blackjack.game.card_text import read_cards
from blackjack.game.deck import Deck
from blackjack.game.rules import CLASSIC, RULE_SETS, Rules

_FIELDS = ("rules", "seed", "cards")


@dataclass(frozen=True)
class Link:
    rules: Rules
    deck: Deck | None  # None where the link only chooses a rule set

    @classmethod
    def read(cls, fragment: str) -> "Link":
        """Read the part of an address from its `#` on."""
        fields = _read_fields(fragment.removeprefix("#"))
        name = fields.get("rules", CLASSIC.name)
        rules = RULE_SETS.get(name.strip().lower())
        if rules is None:
            raise LinkError(f"Unknown rules {quoted(name)}: use {' or '.join(RULE_SETS)}.")
        if "seed" not in fields and "cards" not in fields:
            return cls(rules, None)
        try:
            top = read_cards(fields["cards"]) if "cards" in fields else ()
            return cls(rules, Deck.shuffled(fields.get("seed"), top))
        except (CardError, SeedError) as error:
            raise LinkError(str(error)) from error

    def __str__(self) -> str:
        text = f"#rules={self.rules.name}"
        if self.deck and self.deck.top:
            text += "&cards=" + "-".join(map(str, self.deck.top))
        if self.deck:
            text += "&seed=" + quote(self.deck.seed)
        return text


def _read_fields(text: str) -> dict[str, str]:
    try:
        pairs = parse_qsl(text, keep_blank_values=True, errors="strict")
    except UnicodeError:
        raise LinkError("The link has a % code that is not text: it may be cut short.") from None
    fields: dict[str, str] = {}
    for written, value in pairs:
        name = written.strip().lower()
        if name not in _FIELDS:
            raise LinkError(f"Unknown field {quoted(written)}: a link has rules, seed or cards.")
        if name in fields:
            raise LinkError(f"The link gives {name} twice.")
        fields[name] = value
    if not fields:
        raise LinkError("The link is empty: give rules, seed or cards.")
    return fields
