from collections import Counter
from dataclasses import replace

import pytest

from blackjack import CASINO, CLASSIC, CardError, Round
from blackjack.app.modes.set_up import deal_position
from blackjack.game.rules import RULE_SETS
from blackjack.notation.links import Link
from blackjack.notation.position import read_position


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("player", ["10 6", "2 3 4 5", "A 10 5", "A 5 5 A", "A A A A 7 2"])
def test_a_set_up_hand_can_be_played_out(rules, player):
    view = read_position(rules, player, "9")
    dealt = deal_position(view, "test")
    assert Counter(dealt.view.player.cards) == Counter(view.player.cards)
    assert dealt.view.dealer == view.dealer
    assert dealt.stand().view.is_over


def test_a_link_to_a_set_up_hand_gives_that_hand():
    dealt = deal_position(read_position(CLASSIC, "10 4 2", "6"), "test")
    link = Link.read(str(Link(CLASSIC, dealt.deck, hits=1)))
    assert str(dealt.view.player) == "10 4 2"
    assert (Round.deal(link.rules, link.deck).hit(), link.hits) == (dealt, 1)


def test_a_hand_that_must_pass_through_21_cannot_be_dealt():
    with pytest.raises(CardError, match="ended on 21 first"):
        deal_position(read_position(CASINO, "A " * 16, "9"), "test")
    assert len(deal_position(read_position(CASINO, "2 " + "A " * 16, "9"), "x").view.player) == 17


def test_after_a_peek_the_hole_card_and_the_next_card_are_fair():
    view = read_position(replace(CASINO, decks=2), "9 7", "A")
    dealt = [deal_position(view, str(seed)).deck.cards[3:5] for seed in range(1000)]
    holes = Counter(hole.rank for hole, _ in dealt)
    assert sorted(holes) == list(range(1, 10))
    # Each bound is about four standard errors.
    assert all(abs(times - 1000 / 9) < 45 for times in holes.values())
    assert sum(drawn.rank >= 10 for _, drawn in dealt) == pytest.approx(320, abs=60)
    assert sum(hole == drawn for hole, drawn in dealt) < 25


def test_without_a_peek_the_dealer_may_hold_blackjack():
    view = read_position(CLASSIC, "9 7", "A")
    assert any(deal_position(view, str(n)).stand().view.dealer.is_blackjack for n in range(20))
