"""What a screen reader hears of the table."""

import pytest

from blackjack import CLASSIC
from blackjack.app.actions import ChangeSetting, FollowLink, Press, StartDrill
from blackjack.app.saving.settings import PACES
from blackjack.app.table.animation import Animation
from blackjack.text.round_words import read_table
from tests.helpers import CASINO_ROUNDS, ROUNDS, Tab, name_of, seed_for

PRESSES = {"h": Press.HIT, "s": Press.STAND}


def heard(link, keys, pace="normal"):
    """For the deal and for each move, what the frames of its animation say."""
    tab, animation, lines = Tab(), Animation(), []
    tab.do(ChangeSetting("pace", pace))
    for action in (FollowLink(link), *(PRESSES[key] for key in keys)):
        animation.start(tab.send(action))
        frames = [animation.next_frame()]
        while frames[-1].wait:
            frames.append(animation.next_frame())
        lines.append([frame.says for frame in frames if frame.says])
    return lines


@pytest.mark.parametrize("case", ROUNDS + CASINO_ROUNDS, ids=name_of)
def test_each_press_is_one_announcement_and_the_same_at_every_pace(case):
    link = f"#rules={case['rules']}&cards={case['cards'].replace(' ', '-')}"
    first, *others = (heard(link, case["keys"], pace) for pace in PACES)
    assert [len(lines) for lines in first] == [1] * (1 + len(case["keys"]))
    assert others == [first, first]


@pytest.mark.parametrize(
    ("cards", "keys", "last"),
    [
        ("5S-4S-9D-4C-2S", "h", "You draw 2 of spades: 11."),
        ("KS-QS-9D-4C-5S", "h", "You draw 5 of spades. You bust with 25: over 21. Dealer wins."),
        ("KS-9S-9D-KC", "s", "Dealer turns over king of clubs. A tie: you both have 19. Push."),
        (
            "KS-9S-AD-5C&rules=casino",
            "",
            "You have king of spades and 9 of spades: 19. Dealer shows ace of diamonds. "
            "Dealer has no Blackjack.",
        ),
    ],
)
def test_only_what_bears_on_the_round_is_told(cards, keys, last):
    assert heard(f"#cards={cards}", keys)[-1] == [last]


def test_reading_the_table_ends_with_the_score():
    tab = Tab(seeds=[seed_for(20, 10)])
    assert tab.ask(Press.READ).says.endswith("Deal to play. Your record. Match: you 0, dealer 0.")
    tab.do(Press.DEAL, Press.STAND)
    score = tab.screen.buttons.tally.text
    assert tab.ask(Press.READ).says == f"{read_table(tab.view)} Your record. {score}."


def test_reading_a_drill_gives_the_cards_that_its_question_leaves_out():
    tab = Tab()
    tab.do(StartDrill(CLASSIC))
    assert tab.ask(Press.READ).says == f"{read_table(tab.view)} Hand 1 of 20."
    tab.answer(right=False)
    assert tab.ask(Press.READ).says == f"{tab.screen.table.narration} Hand 1 of 20."
