import doctest
import inspect
import re
from itertools import cycle

import pytest

from blackjack import Card, Deck, Hand, Round, Rules, View
from blackjack.game.dealer import Dealer
from blackjack.game.outcome import Ending
from blackjack.game.player import Player
from tests.helpers import HERE


@pytest.mark.parametrize(
    "main_class", [Card, Deck, Rules, Hand, Dealer, Ending, Player, View, Round]
)
def test_the_example_in_the_docstring(main_class):
    assert ">>>" in main_class.__doc__
    assert doctest.testmod(inspect.getmodule(main_class)).failed == 0


def test_the_whole_game_that_opens_the_reading_guide(monkeypatch, capsys):
    guide = (HERE.parent / "docs/reading.md").read_text("utf-8")
    answers = cycle(["hint", "what?", " Hit", "stand"])
    monkeypatch.setattr("blackjack.game.deck.fresh_seed", lambda: "hello")
    exec(re.search("```python\n(.*?)```", guide, re.S)[1], {"input": lambda _: next(answers)})
    assert capsys.readouterr().out.splitlines()[-6:] == [
        "Round 3. The dealer shows Q.",
        "The best move is to hit.",
        "You: 6 8 3 = 17",
        "Dealer: Q K = 20",
        "Result: lose",
        "You won 0 of 3.",
    ]
