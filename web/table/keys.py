"""Which letter a key stands for, on any keyboard."""

import unicodedata


def letter_of(key: str, code: str) -> str:
    """The capital letter that a `keydown` event means, given its `key` and its `code`.

    A keyboard with Latin letters goes by the letter. Any other goes by the position of the key,
    so on a Russian keyboard Hit is the key where an English one has H.
    """
    if key and all(map(_is_non_latin_letter, key)):
        return code.removeprefix("Key")
    return key.replace("\N{ARABIC QUESTION MARK}", "?").upper()


def _is_non_latin_letter(character: str) -> bool:
    is_letter = unicodedata.category(character).startswith(("L", "M"))
    return is_letter and not unicodedata.name(character, "").startswith("LATIN")
