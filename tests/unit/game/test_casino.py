import pytest

from blackjack import CASINO, CLASSIC, CardError, Deck, Move, Result, Round, RulesError, read_cards
from blackjack.app.record.replay import read_moves, write_moves
from blackjack.game.outcome import Ending
from blackjack.text.events import Step, events
from tests.unit.game.tables import cases, played, view_of

KNOWN = cases("casino")


def steps(played):
    """Those after the deal."""
    return " ".join(event.step.name for event in events(played.view)[4:])


@pytest.mark.parametrize("case", KNOWN["rounds"], ids=lambda case: case["name"])
def test_known_rounds(case):
    view = played(case["rules"], case["cards"], case["keys"]).view
    assert (view.player.total, view.dealer.total) == (case["player"], case["dealer"])
    assert view.result is Result(case["result"])
    assert write_moves(view.moves) == case["keys"]


@pytest.mark.parametrize("case", KNOWN["shuffles"], ids=lambda case: case["decks"])
def test_known_shuffles(case):
    deck = Deck.shuffled(case["seed"], decks=case["decks"])
    assert " ".join(map(str, deck.cards[:10])) == case["top"]
    assert len(deck.cards) == 52 * case["decks"]


def test_cards_on_top_use_up_the_lowest_copies():
    # With two decks this seed starts 6D 2D 8S. One deck shows that the 2D is a second copy.
    deck = Deck("hello", read_cards("6D 2D"), decks=2)
    assert deck.cards[:4] == read_cards("6D 2D 2D 8S", decks=2)
    assert len(deck.cards) == 104


def test_the_limit_on_copies_grows_with_the_decks():
    king = read_cards("KS")
    assert Deck("a", king * 2 + read_cards("QS") * 2, decks=2).cards.count(*king) == 2
    with pytest.raises(CardError, match="KS is given 3 times"):
        Deck("a", king * 3, decks=2)


def test_a_deck_must_fit_its_rules():
    assert Round.deal(CASINO).deck.decks == 6
    with pytest.raises(RulesError, match=r"52 cards.*decks=6"):
        Round.deal(CASINO, Deck("a"))
    with pytest.raises(RulesError, match=r"312 cards.*decks=1"):
        Round.deal(CLASSIC, Deck("a", decks=6))


@pytest.mark.parametrize(
    ("rules", "cards", "keys", "story", "ending"),
    [
        ("casino", "10 9 K 5", "", "PEEK", None),
        ("casino", "10 9 A 5", "", "PEEK", None),
        ("casino", "10 9 9 A", "", "", None),
        ("casino", "10 9 K A", "", "PEEK REVEAL END", Ending.DEALER_BLACKJACK),
        ("casino", "A K A Q", "", "REVEAL END", Ending.BOTH_BLACKJACK),
        ("casino", "A K A 5", "", "REVEAL END", Ending.BLACKJACK),
        ("casino", "5 6 9 9 K", "h", "HIT STAND REVEAL END", Ending.PLAYER_HIGHER),
        ("casino,always_shows_hole=no", "A K 6 5", "", "REVEAL END", Ending.BLACKJACK),
        ("casino,always_shows_hole=no", "K K 6 5 K", "h", "HIT END", Ending.PLAYER_BUST),
        ("casino,dealer_peeks=no", "10 9 K A", "s", "STAND REVEAL END", Ending.DEALER_BLACKJACK),
        ("casino,dealer_peeks=no", "10 9 K A K", "h", "HIT REVEAL END", Ending.PLAYER_BUST),
        ("classic", "10 9 K A", "s", "STAND REVEAL END", Ending.DEALER_HIGHER),
        ("classic,dealer_peeks=yes", "10 9 K A", "", "PEEK REVEAL END", Ending.DEALER_BLACKJACK),
        ("classic,dealer_peeks=yes", "A K K A", "", "REVEAL END", Ending.BLACKJACK),
        ("thirteen,dealer_peeks=yes", "5 5 8 13", "", "PEEK REVEAL END", Ending.DEALER_BLACKJACK),
        ("thirteen,dealer_peeks=yes", "13 13 8 13", "", "END", Ending.PLAYER_BUST),
    ],
    ids=range(16),
)
def test_the_peek_and_the_endings(rules, cards, keys, story, ending):
    finished = played(rules, cards, keys)
    assert steps(finished) == story
    assert finished.view.ending is ending


def test_the_peek_looks_the_same_whatever_it_finds():
    found, not_found = (events(played("casino", f"10 9 K {hole}").view) for hole in "A5")
    assert found[:5] == not_found
    assert not_found[-1].step is Step.PEEK


def test_standing_by_itself_is_no_move():
    finished = played("casino", "2 3 9 9 6 K", "hh")
    assert finished.view.stood
    assert finished.view.moves == read_moves("hh")
    assert finished.rewind(1).play(Move.HIT) == finished


@pytest.mark.parametrize("player", ["A K", "7 7 7"])
def test_a_result_that_waits_on_the_hole_card_is_not_guessed(player):
    view = view_of("casino", player, "A")
    assert view.is_over
    assert view.result is None
