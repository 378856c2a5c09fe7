"""Links, such as `#rules=thirteen&seed=TEXT`, `#cards=KS-QH-9D-4C`, `#drill` and `#daily`."""

import re
from dataclasses import dataclass, field
from datetime import date

from blackjack.errors import BlackjackError, IllegalMoveError, LinkError, quoted
from blackjack.game.deck import Deck
from blackjack.game.player import Move
from blackjack.game.round import Round
from blackjack.game.rules import CLASSIC, RULE_SETS, Rules
from blackjack.language import tr
from blackjack.notation.address import Field, encoded, fields_of
from blackjack.notation.cards import read_cards

_MADE_BY_THE_GAME = r"[0-9a-f]{32}|daily-\d{4}-\d\d-\d\d/\d\d?"
# The start of such a seed. Short ones, such as `abc123`, are more likely to be someone's own.
_CUT_SHORT = r"(?=.*\d)(?=.*[a-f])[0-9a-f]{7,31}|\d{16,31}|daily-[\d-]{0,10}/?"


@dataclass(frozen=True)
class Link:
    """What a link asks for. `str` writes it, and `Link.read` reads it back."""

    rules: Rules | None  # None for a daily ten, or for a drill under the player's own rules
    deck: Deck | None  # None unless the link deals a round
    hits: int = 0  # already taken when the round begins, for a hand of more than two cards
    drill: bool = False
    doubt: str | None = field(default=None, compare=False)  # a warning to show with the round
    daily: str | None = None  # the date of a daily ten, or "" for today's

    def __post_init__(self) -> None:
        if self.rules and self.rules not in RULE_SETS.values():
            raise LinkError(f"A link cannot hold changed rules: use {', '.join(RULE_SETS)}.")
        if self.drill and self.deck:
            raise LinkError(tr("A drill chooses its own cards: leave out seed and cards."))
        if self.hits:
            self._require_the_hits_to_fit()

    @classmethod
    def read(cls, address_tail: str) -> "Link | None":
        """Read an address from its `?` or `#` on. None means that it holds no link."""
        fields = fields_of(address_tail)
        if not fields:
            return None
        if fields.keys() == {"daily"}:  # together with other fields, it is ignored
            return cls(None, None, daily=_read_day(fields["daily"]))
        if "drill" in fields and fields["drill"].cleaned:
            raise LinkError(tr("The field drill takes no value: write #drill."))
        if fields.keys() == {"drill"}:
            return cls(None, None, drill=True)
        rules = _read_rules(fields["rules"]) if "rules" in fields else CLASSIC
        hits = _read_hits(fields["hits"]) if "hits" in fields else 0
        seed, doubt = _read_seed(fields["seed"]) if "seed" in fields else (None, None)
        try:
            top = read_cards(fields["cards"].cleaned, rules.decks) if "cards" in fields else ()
            deck = Deck.shuffled(seed, top, decks=rules.decks) if top or seed is not None else None
        except BlackjackError as error:
            raise LinkError(str(error)) from error
        return cls(rules, deck, hits, "drill" in fields, doubt)

    def __str__(self) -> str:
        if self.daily is not None:
            return f"#daily={self.daily}".removesuffix("=")
        fields = ["drill"] if self.drill else []
        if self.deck and self.deck.top:
            fields.append("cards=" + "-".join(map(str, self.deck.top)))
        if self.deck:
            fields.append("seed=" + encoded(self.deck.seed))
        if self.hits:
            fields.append(f"hits={self.hits}")
        # The rules go last. A full stop that a message adds is clearly not part of their name,
        # but it could be part of a seed.
        if self.rules:
            fields.append(f"rules={self.rules.name}")
        return "#" + "&".join(fields)

    def _require_the_hits_to_fit(self) -> None:
        if not (self.rules and self.deck):
            raise LinkError(tr("The link gives hits, but no seed or cards."))
        try:
            Round.deal(self.rules, self.deck).play(*[Move.HIT] * self.hits)
        except IllegalMoveError:
            raise LinkError(
                tr("This round is over too soon for hits={n}.", n=str(self.hits))
            ) from None


def _read_rules(given: Field) -> Rules:
    if rules := RULE_SETS.get(given.cleaned.lower()):
        return rules
    text = quoted(given.literal)
    names = ", ".join(RULE_SETS)
    raise LinkError(tr("Unknown rules {text}: use {names}.", text=text, names=names))


def _read_day(given: Field) -> str:
    if given.cleaned.lower() in ("", "today"):
        return ""
    try:
        day = date(*map(int, re.findall(r"\d+", given.cleaned)))
    except (ValueError, TypeError, OverflowError):
        day = date.min
    text = quoted(given.literal)
    if day.year < 1000:  # unreadable, or with a year of two digits
        raise LinkError(tr("Unknown date {text}: write it like 2027-01-31.", text=text))
    if day.year not in range(2000, 3000):
        raise LinkError(
            tr("There is no daily ten for {text}: use a year from 2000 to 2999.", text=text)
        )
    return day.isoformat()


def _read_hits(given: Field) -> int:
    if re.fullmatch(r"[0-9]{1,2}", given.cleaned):
        return int(given.cleaned)
    raise LinkError(
        tr("Unknown hits {text}: use a small number, such as 1.", text=quoted(given.literal))
    )


def _read_seed(given: Field) -> tuple[str, str | None]:
    """The seed, and a warning if its end may have been lost or added. Any text can be a seed."""
    if given.is_open and re.fullmatch(_CUT_SHORT, given.cleaned):
        return given.literal, tr(
            "This link looks cut short, so these may be the wrong cards. Copy the whole link again."
        )
    ours = re.match(rf"(?:{_MADE_BY_THE_GAME})\b", given.cleaned)
    likely = ours[0] if ours else given.cleaned
    if not given.is_open or likely == given.literal:
        return given.literal, None
    if ours and likely == given.cleaned:
        return likely, None
    return given.literal, tr(
        "The seed in this link ends with {text}. "
        "If that was added by mistake, remove it from the link to get the right cards.",
        text=quoted(given.literal.removeprefix(likely)),
    )
