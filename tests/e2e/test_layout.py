"""Every word and card can be read, at any size of window and text."""

import pytest

from tests.e2e.layout import Ruler, layout_faults


def test_no_text_is_clipped_overlapped_or_shrunk_on_any_screen(new_game):
    faults = layout_faults(new_game, stretched=[(320, 568), (568, 320), (320, 180)])
    assert not faults, "\n".join(faults)


CARD = "<img data-card=2C alt=2 style='position: fixed; width: 70px; height: 98px; left: {}px'>"


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ("<p style='width: 60px; overflow: hidden'>Blackjack</p>", "runs out of p"),
        ("<p style='height: 20px; overflow: hidden'>Hit<br>Stand</p>", "runs out of p"),
        ("<button style='width: 60px; font: inherit'>Stand</button>", "runs out of button"),
        ("<p style='position: fixed; left: -1em'>Stand</p>", "runs out of html"),
        ("<p style='line-height: 18px'>Hit<br>Stand</p>", '"Stand" overlaps "Hit"'),
        ("<p style='font-size: calc(40px - 1rem)'>Stand</p>", '"Stand" shrinks'),
        ("<p style='overflow: auto; width: 90px'>Blackjack</p>", "scrolls sideways"),
        ("<p style='width: 12em'><input style='width: 100%'></p>", "the page scrolls sideways"),
        ("<p class=score style='margin-top: 20em'>16</p>", "is out of view"),
        ("<button style='width: 40px; overflow-wrap: anywhere'>Blackjack</button>", "is broken"),
        (f"<p class=hand>{CARD.format(0)}{CARD.format(14)}</p>", "the corner of"),
        (f"<p class=hand>{CARD.format(-9)}</p>", "the corner of"),
    ],
)
def test_the_check_sees_each_kind_of_fault(new_game, markup, fault):
    game = new_game()
    game.page.set_content(f"<!doctype html>{markup}")
    assert fault in " ".join(Ruler(game).faults("", [(320, 568)]))
