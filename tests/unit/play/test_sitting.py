import pytest

from blackjack import THIRTEEN, Deck, IllegalMoveError, Move, Round
from blackjack.play.grading import grade_rounds
from blackjack.play.hindsight import play_best
from blackjack.play.scorecard import Scorecard
from blackjack.record.daily_seeds import daily_seeds
from blackjack.saving.storage import MemoryStorage
from tests.helpers import DAY, deal, deal_a_choice, finish, new_session


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def session(storage):
    """With a decision to make, and nothing in the record."""
    session = new_session(storage)
    deal_a_choice(session)
    session.ledger.erase()
    return session


def test_an_unfinished_round_is_resumed(session, storage):
    session.note_hint()
    assert new_session(storage).play == session.play


def test_a_result_not_yet_seen_is_shown_again_and_counted_once(session, storage):
    session.move(Move.STAND)
    again = new_session(storage)
    assert (again.view, again.ledger.size) == (session.view, 1)
    again.result_seen()
    assert (new_session(storage).view, new_session(storage).ledger.size) == (None, 1)


def test_a_live_round_cannot_be_dodged(session):
    before = session.play
    for dodge in (
        session.deal,
        session.leave,
        lambda: session.choose_rules(THIRTEEN),
        lambda: session.start_daily(DAY),
    ):
        with pytest.raises(IllegalMoveError):
            dodge()
    session.ledger.erase()
    assert session.play == session.waiting() == before


def test_practice_is_not_recorded_and_the_own_round_waits(session):
    own = session.play
    session.practise(deal("K Q", "9 9"))
    session.move(Move.STAND)
    session.deal()
    assert (session.play, session.is_practice, session.ledger.size) == (own, False, 0)


def test_hinted_decisions_are_counted_apart(session):
    session.note_hint()
    session.move(Move.STAND)
    grade_rounds(session.ledger)
    totals = session.ledger.totals["classic"]
    assert (totals.hinted, totals.unaided) == (1, 0)


def test_settings_persist(storage):
    new_session(storage).change(pace="instant", keys=False)
    new_session(storage).choose_rules(THIRTEEN)
    session = new_session(storage)
    assert (session.settings.pace, session.settings.keys) == ("instant", False)
    assert session.rules is THIRTEEN


def test_rules_chosen_during_a_round_apply_to_the_next(session):
    session.change(rules="thirteen")
    finish(session)
    session.deal()
    assert session.rules is THIRTEEN


def test_a_stale_tab_catches_up_instead_of_moving(session, storage):
    other = new_session(storage)
    session.move(Move.STAND)
    session.result_seen()
    other.move(Move.HIT)
    assert other.view == session.view
    assert new_session(storage).ledger.size == 1


def test_deal_in_a_second_tab_joins_the_unfinished_round(storage):
    first, second = new_session(storage), new_session(storage)
    deal_a_choice(first)
    second.reload()
    second.deal()
    assert second.play == first.play


def play_daily(session, rounds):
    seeds = []
    for _ in range(rounds):
        if not session.is_live:
            session.deal()
        assert not session.may_hint
        seeds.append(session.play.round.deck.seed)
        finish(session)
    return seeds


def test_the_daily_ten_resumes_across_midnight_and_is_played_once(storage):
    session = new_session(storage)
    session.choose_rules(THIRTEEN)
    session.start_daily(DAY)
    seeds = play_daily(session, 4)

    session = new_session(storage, day="2027-01-02")
    assert [daily.day for daily in session.dailies_on_offer()] == [DAY, "2027-01-02"]
    seeds += play_daily(session, 6)
    assert seeds == [f"daily-2027-01-01/{n}" for n in range(1, 11)]
    assert session.ledger.totals["classic"].rounds == 10
    with pytest.raises(IllegalMoveError, match="has been played"):
        session.start_daily(DAY)
    session.deal()
    assert (session.daily_day, session.rules) == (None, THIRTEEN)
    assert [daily.is_finished for daily in session.dailies_on_offer()] == [False, True]


def test_the_daily_score_stands_beside_best_play_and_names_no_card(storage):
    session = new_session(storage)
    session.start_daily(DAY)
    play_daily(session, 10)
    card = Scorecard.of(session.ledger.daily(DAY))
    best = [play_best(Round.deal(deck=Deck(seed))).view.result for seed in daily_seeds(DAY)]
    assert card.best_score == sum(result.points for result in best)
    assert card.score == session.ledger.totals["classic"].score
    title, marks, scores, address = card.share_text("https://example.org/").splitlines()
    assert (title, address) == ("Blackjack daily ten, 2027-01-01", "https://example.org/")
    assert len(marks) == 10
    assert scores.startswith("My score: ")
