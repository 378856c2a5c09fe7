from dataclasses import replace

import pytest

from blackjack import CASINO, CLASSIC, THIRTEEN
from blackjack.text.how_to_play import rule_texts


@pytest.mark.parametrize(
    ("rules", "motto"),
    [
        (CLASSIC, "Dealer stands on 17 ♦ Any 21 wins"),
        (CASINO, "Dealer stands on 17 ♦ 6 decks"),
        (THIRTEEN, "Dealer never hits ♦ Cards count 1 to 13"),
        (replace(CASINO, decks=1, dealer_hits_soft_17=True), "Dealer hits soft 17 ♦ 1 deck"),
    ],
    ids=str,
)
def test_the_felt(rules, motto):
    assert rule_texts(rules)["motto"] == [motto]


def test_a_changed_rule_changes_the_words_and_a_changed_name_does_not():
    said = str(rule_texts(replace(CLASSIC, dealer_stands_on=18)))
    assert (said.count("18"), said.count("17")) == (2, 0)
    assert rule_texts(replace(CASINO, name="classic")) == rule_texts(CASINO)
