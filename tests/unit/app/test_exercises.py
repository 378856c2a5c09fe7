"""A solution to the first two exercises in docs/reading.md."""

from dataclasses import dataclass

from blackjack import THIRTEEN, Hand, Move, evaluate, odds, read_cards


def is_pair(self):
    return len(self.cards) == 2 and len({self.rules.value(card) for card in self.cards}) == 1


def test_1_a_property(monkeypatch):
    monkeypatch.setattr(Hand, "is_pair", property(is_pair), raising=False)
    hands = [Hand(read_cards(text)) for text in ("8 8", "K 10", "8 9", "8 8 8")]
    assert [hand.is_pair for hand in hands] == [True, True, False, False]
    assert not Hand(read_cards("K 10"), THIRTEEN).is_pair


@dataclass
class Timid:
    limit: float

    def __call__(self, view):
        return Move.HIT if odds(view).bust < self.limit else Move.STAND


def test_2_an_object_that_is_a_function():
    never, sometimes = (evaluate(Timid(limit), THIRTEEN).net for limit in (0, 0.3))
    assert never < 0 < sometimes
