"""`npm run texts`: brings the catalogues in web/locales up to date with the source, using Babel.

To add a language, give its code: `npm run texts -- fr`.
"""

import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

PROJECT = Path(__file__).parents[2]
FOLDER = PROJECT / "web/locales"
ATTRIBUTES = ("aria-label", "alt", "placeholder", "title")  # as in boot/language.js
_CALLS: Any = {"tr": None, "tr_later": None, "trLater": None, "tr_plural": (1, 2)}
_SOURCES = ("index.html", "web/dialogs/**/*.html", "web/boot.js", "web/boot/**/*.js")
_PYTHON = ("blackjack/**/*.py", "web/*.py", "web/table/*.py", "web/dialogs/**/*.py")
_HEADER = """\
# Blackjack in {name}. The translation is model-made, and no native speaker has checked it.
# To correct a text, change its msgstr and keep every {{place}}: see docs/languages.md."""


class Markup(HTMLParser):
    """Collects each run of text, and each attribute that is read out, as the page will."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._skipping: list[str] = []  # the open tags, from the outermost untranslated one inwards
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._skipping or tag in ("script", "style") or ("translate", "no") in attrs:
            self._skipping.append(tag)
        for name, value in attrs:
            if name in ATTRIBUTES or (name == "content" and ("name", "description") in attrs):
                self.handle_data(value or "")

    def handle_endtag(self, tag: str) -> None:
        del self._skipping[-1:]

    def handle_data(self, data: str) -> None:
        if not self._skipping and any(map(str.isalpha, data)):
            self.texts.append(" ".join(data.split()))


def texts_in(path: Path) -> Iterator[tuple[Any, list[str]]]:
    """Each text, or pair of singular and plural, with its comments for translators."""
    if path.suffix == ".html":
        yield from ((text, []) for text in Markup(path.read_text("utf-8")).texts)
        return
    with path.open("rb") as file:
        method = "python" if path.suffix == ".py" else "javascript"
        found = extract(
            method, file, _CALLS, comment_tags=["Translators:"], strip_comment_tags=True
        )
        for _, text, comments, _ in found:
            yield text, comments


def template() -> Catalog:
    """Every text that the game's page can show."""
    catalogue = Catalog()
    for pattern in (*_SOURCES, *_PYTHON):
        for path in sorted(PROJECT.glob(pattern)):
            place = path.relative_to(PROJECT).as_posix()
            for text, comments in texts_in(path):
                catalogue.add(text, locations=[(place, 0)], auto_comments=comments)
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def new_catalogue(code: str) -> Catalog:
    locale = Locale.parse(code, sep="-")
    catalogue = Catalog(
        locale=locale,
        header_comment=_HEADER.format(name=locale.english_name),
        project="Blackjack",
        version="1",
        msgid_bugs_address="see docs/languages.md",
        last_translator="model-made",
        language_team="model-made",
        fuzzy=False,
    )
    catalogue.revision_date = catalogue.creation_date
    return catalogue


def needs_work(message: Message) -> bool:
    """Whether a translation is marked for checking, is missing, or lacks a plural form."""
    return message.fuzzy or not message.string or not all(message.string)


def update(code: str, texts: Catalog) -> None:
    path = FOLDER / f"{code}.po"
    catalogue = read(path) if path.exists() else new_catalogue(code)
    catalogue.update(texts, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    to_do = [message for message in catalogue if message.id and needs_work(message)]
    print(f"{path.name}: {len(to_do)} of {len(catalogue)} texts to translate or check")
    for message in to_do:
        print(f"    {message.id!a}")


if __name__ == "__main__":
    texts = template()
    for code in sorted({*sys.argv[1:], *(path.stem for path in FOLDER.glob("*.po"))}):
        update(code, texts)
