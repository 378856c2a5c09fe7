"""The sentences about each rule set, which the page must have before Python. Runs in the build."""

import json

from blackjack import language
from blackjack.game.rules import RULE_SETS
from blackjack.text.how_to_play import rule_texts


def in_english() -> str:
    """The texts as JSON, by rule set and by place in index.html.

    The places `numbers` and `courts` are pictures. One empty text makes a picture appear once.
    """
    texts = {}
    for name, rules in RULE_SETS.items():
        picture = "numbers" if rules.numbered else "courts"
        texts[name] = rule_texts(rules) | {picture: [""]}
    return json.dumps(texts)


def translated(catalogue: str) -> str:
    """JSON, from each English sentence to its translation."""
    theirs = _sentences(catalogue)
    english = _sentences("{}")  # last, so that the current language ends as English
    return json.dumps(dict(zip(english, theirs, strict=True)))


def _sentences(catalogue: str) -> list[str]:
    language.use(language.Language(catalogue))
    places = (place for rules in RULE_SETS.values() for place in rule_texts(rules).values())
    return [text for place in places for text in place]
