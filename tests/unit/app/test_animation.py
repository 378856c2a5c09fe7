"""A round told a frame at a time, and what a screen reader hears of a screen."""

import pytest

from blackjack import CLASSIC
from blackjack.app.actions import ChangeSetting, FollowLink, Press, StartDrill, StartPractice
from blackjack.app.table.animation import Animation, Frame, Scene
from blackjack.game.outcome import Ending
from blackjack.text.round_words import headline, sentence
from tests.helpers import CASINO_ROUNDS, ROUNDS, Tab, deal_case, name_of


def tell(animation, screen):
    animation.start(screen)
    frames = [animation.next_frame()]
    while frames[-1].wait:
        frames.append(animation.next_frame())
    return frames


def dealers_side(frames):
    """Each change to the dealer's cards, total and note, or to the result."""
    lines = []
    for scene in (frame.scene for frame in frames):
        cards = " ".join(str(card or "?") for card in scene.dealer.cards)
        lines.append((cards, scene.dealer.score, scene.dealer.note, scene.headline))
    return list(dict.fromkeys(lines))


@pytest.fixture
def dealt():
    """A tab and its telling, once K Q against 9 has been dealt and told."""
    tab, animation = Tab(), Animation()
    tell(animation, tab.do(FollowLink("#cards=KS-QH-9D-4C-2S-KH")))
    return tab, animation


def test_a_total_waits_for_its_card_and_the_result_for_the_last_total(dealt):
    tab, animation = dealt
    frames = tell(animation, tab.do(Press.STAND))
    assert dealers_side(frames) == [
        ("9D 4C", "?", "", ""),
        ("9D 4C", "13", "", ""),
        ("9D 4C 2S", "13", "", ""),
        ("9D 4C 2S", "15", "", ""),
        ("9D 4C 2S KH", "15", "", ""),
        ("9D 4C 2S KH", "25", "", ""),
        ("9D 4C 2S KH", "25", "", headline(Ending.DEALER_BUST)),
    ]
    assert not any(frame.clears_table for frame in frames)
    assert (frames[-1].scene.player.mark, frames[-1].scene.dealer.mark) == ("winner", "bust")


def test_a_peek_looks_the_same_until_it_is_over_whatever_it_finds():
    found, not_found = (
        tell(Animation(), Tab().do(FollowLink(f"#rules=casino&cards=9C-9D-AS-{hole}")))
        for hole in ("KH", "5H")
    )
    peek = [frame.scene.is_peeking for frame in found].index(True)
    assert found[: peek + 1] == not_found[: peek + 1]
    assert dealers_side(not_found)[-2:] == [
        ("AS ?", "?", "checks the card", ""),
        ("AS ?", "?", "no Blackjack", ""),
    ]
    assert "no Blackjack" not in [frame.scene.dealer.note for frame in found]


def test_the_dealers_turn_is_announced_once_at_its_end(dealt):
    tab, animation = dealt
    *earlier, last = tell(animation, tab.do(Press.STAND))
    assert not any(frame.says for frame in earlier)
    assert last.says == (
        "Dealer turns over 4 of clubs. Dealer draws 2 of spades and king of hearts. "
        f"Dealer busts with 25: over 21. {sentence(headline(Ending.DEALER_BUST))}"
    )


def test_only_other_cards_are_news_and_they_clear_the_table(dealt):
    tab, animation = dealt
    assert not animation.has_changed(tab.do(Press.HINT))
    assert animation.has_changed(tab.do(Press.LEAVE))
    assert tell(animation, tab.screen) == [Frame(Scene(), clears_table=True, slides=True)]


@pytest.mark.parametrize(("pace", "wait"), [("relaxed", 1248), ("normal", 780), ("instant", 0)])
def test_the_pace_scales_the_deal(pace, wait):
    screen = Tab().do(ChangeSetting("pace", pace), FollowLink("#cards=9-9-9-9"))
    frames = tell(Animation(), screen)
    assert sum(frame.wait for frame in frames) == pytest.approx(wait)


def test_a_drill_deals_at_once_but_leaves_a_right_answer_a_moment():
    tab, animation = Tab(), Animation()
    [frame] = tell(animation, tab.do(StartDrill(CLASSIC)))
    assert frame.says == tab.screen.table.narration
    held, dealt = tell(animation, tab.answer(right=True))
    assert (held.scene, held.wait, dealt.wait) == (frame.scene, 450, 0)
    assert len(tell(animation, tab.answer(right=False))) == 1


@pytest.mark.parametrize("case", ROUNDS + CASINO_ROUNDS, ids=name_of)
def test_every_known_round_ends_on_its_totals(case):
    played = deal_case(case)
    for key in case["keys"]:
        played = played.hit() if key == "h" else played.stand()
    scene = tell(Animation(), Tab().do(StartPractice(played)))[-1].scene
    totals = (str(case["player"]), str(case["dealer"] or "?"))
    assert (scene.player.score, scene.dealer.score) == totals
    assert (None in scene.dealer.cards) == (case["dealer"] is None)
    assert scene.ending.result.value == case["result"]


def test_a_notice_a_verdict_and_a_hint_are_each_spoken_once():
    tab = Tab()
    tab.do(FollowLink("#cards=5-4-6-10-2"))
    heard = []
    for action in (
        Press.HINT,
        Press.READ,
        Press.HIT,
        Press.READ,
        FollowLink("#rules=x"),
        Press.READ,
    ):
        before = tab.screen
        heard.append([line[:14] for line in tab.do(action).news_since(before)])
    assert heard == [["Hit is better."], [], ["Best choice."], [], ["This link cann"], []]


@pytest.mark.parametrize(
    ("pace", "deal"), [("normal", ["card"] * 4), ("instant", ["card"])], ids=["normal", "instant"]
)
def test_a_round_can_be_followed_by_ear(pace, deal):
    tab, animation = Tab(), Animation()
    tab.do(ChangeSetting("pace", pace), ChangeSetting("sound", True))
    heard = [
        [sound for frame in tell(animation, tab.do(action)) for sound in frame.sounds]
        for action in (FollowLink("#cards=10-3-6-10-6-10"), Press.HIT, Press.STAND)
    ]
    assert heard == [deal, ["mistake", "card"], ["turn", "card", "win"]]


def test_there_is_no_sound_unless_it_is_on_nor_for_a_table_that_is_only_taken_up_again():
    tab, animation = Tab(), Animation()
    assert not any(frame.sounds for frame in tell(animation, tab.do(FollowLink("#seed=hello"))))
    animation.start(tab.do(ChangeSetting("sound", True), Press.STAND), skip_animation=True)
    assert animation.next_frame().sounds == ()
