"""The fields of a web address, even one that a chat app, mail or a tracker has altered."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from urllib.parse import quote, unquote_plus

from blackjack.errors import LinkError, quoted
from blackjack.language import tr

NAMES = ("rules", "seed", "cards", "hits", "drill", "daily")  # the fields that a link can have
MAX_ADDRESS = 50_000  # over twice the longest seed and cards, with every character as % codes
_AMPERSAND = r"(?i)&(?:amp(?:;|%3B))*"  # as it is, or escaped for HTML
_ADDED_QUERY = r"[?#][\w.-]+="  # a query that some app has appended, even after a fragment
_TRACKER = (
    r"(utm|mc|mtm|pk|hsa|gad|mkt|ref|)_\w*|\w*(clid|clkid|braid)"
    r"|igsh|igshid|mibextid|srsltid|si|spm|trk|xtor|ref|source|from|feature"
)
# A value that ends in a % code was written on purpose, unless the code is one that browsers add by
# themselves: a space, ", <, > or `.
_DELIBERATE_ESCAPE = r"(?i)^[^?#]*%(?!2[02]|3[CE]|60)[2-7].$"


@dataclass(frozen=True)
class Field:
    """One value of an address, both as written and without what may have been appended to it."""

    literal: str
    cleaned: str  # without a tracking tail, or the punctuation of a sentence around the link
    is_open: bool  # nothing marks its end, so the end of `literal` may have been added later


def fields_of(address_tail: str) -> dict[str, Field]:
    """The link's fields. If the query and the fragment both have one, the fragment's is used."""
    if len(address_tail) > MAX_ADDRESS:
        raise LinkError(tr("The link is too long."))
    query, _, fragment = address_tail.partition("#")
    if fragment and not fragment.strip("&"):
        raise LinkError(tr("The link is empty: give rules, seed or cards."))
    return _link_fields(_pairs(query, shared=True)) | _link_fields(_pairs(fragment, shared=False))


def without_link(address: str) -> str:
    """The address with no link left in it, good or bad. Other people's query fields stay."""
    page, _, query = address.partition("#")[0].partition("?")
    pairs = _pairs(query, shared=True) if len(query) <= MAX_ADDRESS else ()
    kept = [pair.text for pair in pairs if pair.name not in NAMES]
    return f"{page}?{'&'.join(kept)}" if kept else page


def encoded(value: str) -> str:
    """A value with % codes for all that could end a link or be taken for formatting."""
    return quote(value).replace("_", "%5F").replace(".", "%2E").replace("~", "%7E")


@dataclass(frozen=True)
class _Pair:
    text: str  # name=value, or a name alone
    shared: bool  # it is in a query, where anyone may add fields

    @property
    def name(self) -> str:
        written = re.split(f"{_ADDED_QUERY}|=", self.text)[0]
        return _without_punctuation(_decoded(written, errors="replace")).lower() or written

    @property
    def value(self) -> str:
        field = re.match(r"[^=?#]*=(.*)", self.text, re.DOTALL)
        return field[1] if field else ""


def _pairs(part: str, shared: bool) -> Iterator[_Pair]:
    for text in filter(None, re.split(_AMPERSAND, part.removeprefix("?"))):
        yield _Pair(text, shared)
        shared = shared or bool(re.search(_ADDED_QUERY, text))


def _link_fields(pairs: Iterable[_Pair]) -> dict[str, Field]:
    values: dict[str, str] = {}
    for pair in pairs:
        if pair.name in values:
            raise LinkError(tr("The link gives {field} twice.", field=pair.name))
        if pair.name in NAMES:
            values[pair.name] = pair.value
        elif not (pair.shared or re.fullmatch(_TRACKER, pair.name)):
            places = {"text": quoted(pair.name), "fields": ", ".join(NAMES)}
            raise LinkError(tr("Unknown field {text}: a link has {fields}.", **places))
    last = next(reversed(values), None)
    return {name: _field(value, is_last=name == last) for name, value in values.items()}


def _field(written: str, is_last: bool) -> Field:
    not_a_link_field = f"(?!.(?:{'|'.join(NAMES)})=)"
    untracked = re.split(f"(?i){not_a_link_field}{_ADDED_QUERY}", written)[0]
    return Field(
        literal=_decoded(written).strip(),
        cleaned=_without_punctuation(_decoded(untracked)),
        is_open=is_last and not re.search(_DELIBERATE_ESCAPE, written),
    )


def _decoded(written: str, errors: str = "strict") -> str:
    try:
        return unquote_plus(written, errors=errors)
    except UnicodeError:
        raise LinkError(tr("The link has a broken code: it may be cut short.")) from None


def _without_punctuation(text: str) -> str:
    """The text without the punctuation and spaces at its end."""
    marks = (mark for mark in set(text) if unicodedata.category(mark)[0] in "PZ")
    return text.strip().rstrip("".join(marks) + "<>`~|")
