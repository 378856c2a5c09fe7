from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import CASINO, CLASSIC, THIRTEEN, Deck, read_cards
from blackjack.errors import LinkError
from blackjack.notation.address import without_link
from blackjack.notation.links import Link

HEX = "0123456789abcdef" * 2
TAILS = [
    *".,!?)]>'\"*_/…。",
    ").",
    "%22",
    "%E2%80%9D.",
    "&fbclid=Iw-1_x",
    ".&amp;utm_source=x&amp;utm_medium=y",
    "?utm_source=x",
    "?new=1&other=%FF",
    "#_=_",
]


def test_a_link_names_rules_and_a_seed():
    assert Link.read("#rules=Thirteen&seed=a%20b") == Link(THIRTEEN, Deck("a b"))
    assert Link.read("#seed=a+b&") == Link(CLASSIC, Deck("a b"))
    assert Link.read("#rules=thirteen") == Link(THIRTEEN, None)


def test_a_link_may_give_cards():
    assert Link.read("#cards=KS-Q%E2%99%A5-9D").deck.cards[:3] == read_cards("KS QH 9D")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#rules=poker&seed=x", "Unknown rules 'poker'"),
        ("#seed=", "seed is empty"),
        ("#cards=KS-KS", "KS is given twice"),
        ("#sed=hello", "Unknown field 'sed'"),
        ("#seed=a&seed=b", "seed twice"),
        ("#seed=%F0%9F", "cut short"),
        ("#&", "empty"),
        ("#daily=1999-01-01", "no daily ten for '1999-01-01': use a year from 2000"),
        ("#daily=3000-01-01", "no daily ten"),
        ("#daily=27-01-09", "write it like 2027-01-31"),
        ("#seed=salt&pepper", "Unknown field 'pepper'"),
        ("#rules=casino&decks=2", "Unknown field 'decks'"),
        ("#rules=casino,decks=2", "Unknown rules 'casino,decks=2'"),
        ("#rules=thirteen?seed=a", "Unknown rules"),
        ("#cards=K-Q-9-9-5&hits=2", "over too soon for hits=2"),
        ("#cards=A-K&hits=1", "over too soon"),
        ("#seed=a&hits=-1", "Unknown hits '-1'"),
        ("#seed=a&hits=999999999999", "Unknown hits"),
        ("#hits=1", "no seed or cards"),
        ("#drill&seed=a", "its own cards"),
        ("#drill=no", "no value"),
    ],
)
def test_a_bad_link_says_what_is_wrong(link, cause):
    with pytest.raises(LinkError, match=cause):
        Link.read(link)


pieces = st.sampled_from(
    ["rules=", "seed=", "cards=", "hits=1", "drill", "thirteen", "KS-", *"&%#?.\ud800"]
)


@given(st.lists(pieces | st.text(max_size=5)).map("".join))
def test_any_text_gives_a_link_that_reads_back_or_a_link_error(text):
    try:
        link = Link.read(text)
    except LinkError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert link is None or Link.read(str(link)) == link


@given(st.text(min_size=1, max_size=50).filter(str.strip))
def test_any_seed_survives_a_link(seed):
    link = Link(THIRTEEN, Deck.shuffled(seed, read_cards("K 2")))
    assert Link.read(str(link)) == link


@pytest.mark.parametrize(
    "tail",
    [
        "?seed=a",
        "?seed=a#",
        "?from=home&Seed=a&x",
        "?utm_source=x#seed=a",
        "?speed=%FF#seed=a",
        "?seed=b#seed=a",
        "#seed=a&fbclid=x",
        "#rules=classic&amp;seed=a",
        "#rules=classic&amp;amp;seed=a",
    ],
)
def test_a_link_is_found_among_other_fields(tail):
    link = Link.read(tail)
    assert (link, link.doubt) == (Link(CLASSIC, Deck("a")), None)


@pytest.mark.parametrize(
    "tail",
    ["", "#", "?", "?from=home", "?host=example.org", "?speed=2&card#", "#utm_source=x", "#_=_"],
)
def test_an_address_may_hold_no_link(tail):
    assert Link.read(tail) is None


def test_a_drill_may_name_its_rules():
    assert Link.read("#drill") == Link(None, None, drill=True)
    assert Link.read("#rules=casino&drill") == Link(CASINO, None, drill=True)


def test_a_casino_link_has_six_decks():
    assert Link.read("#rules=casino&cards=KS-KS&seed=a").deck == Deck("a", read_cards("KS") * 2, 6)


def test_a_variant_cannot_be_linked():
    with pytest.raises(LinkError, match="changed rules"):
        Link(replace(CASINO, decks=2), None)


@pytest.mark.parametrize("tail", TAILS, ids=range(len(TAILS)))
def test_our_links_survive_a_tail(tail):
    for link in (
        Link(CASINO, Deck("why? (no idea).", decks=6)),
        Link(CLASSIC, Deck("a?b=c&amp;d", read_cards("10 4 6 9 2")), hits=1),
        Link(THIRTEEN, None),
        Link(None, None, drill=True),
    ):
        assert str(link)[-1].isalpha()  # so that there is nothing for a messenger to trim
        read = Link.read(f"{link}{tail}")
        assert (read, read.doubt) == (link, None)
    assert Link.read(f"#cards=KS-Q♥{tail}").deck.top == read_cards("KS QH")


@pytest.mark.parametrize("tail", TAILS, ids=range(len(TAILS)))
def test_released_links_survive_a_tail(tail):
    for seed in (HEX, "daily-2027-01-01/10"):
        assert Link.read(f"#rules=classic&seed={seed}{tail}") == Link(CLASSIC, Deck(seed))


@pytest.mark.parametrize("tail", [".", ")", "?", "?utm_source=x"])
def test_a_free_seed_keeps_its_tail_but_not_in_silence(tail):
    link = Link.read(f"#seed=hello{tail}&fbclid=x")
    assert link.deck == Deck(f"hello{tail}")
    assert f"ends with '{tail}'" in link.doubt


def test_words_after_one_of_our_seeds_raise_a_doubt():
    link = Link.read(f"#rules=classic&seed={HEX}.Try")
    assert link.deck == Deck(f"{HEX}.Try")
    assert "ends with '.Try'" in link.doubt


@pytest.mark.parametrize(
    ("fragment", "seed"),
    [
        ("seed=hello.&rules=classic", "hello."),
        ("seed=wow%21", "wow!"),
        (f"seed={HEX}00", f"{HEX}00"),
        (f"seed={HEX}%29", f"{HEX})"),
        ("seed=%C5%BC%C3%B3%C5%82w%20%F0%9F%90%A2", "żółw 🐢"),
        ("seed=a=b?c#d", "a=b?c#d"),
        ("seed=100%25+5%x", "100% 5%x"),
    ],
)
def test_a_seed_whose_end_is_clear_raises_no_doubt(fragment, seed):
    link = Link.read(f"#{fragment}")
    assert (link.deck, link.doubt) == (Deck(seed), None)


@pytest.mark.parametrize(
    ("tail", "left"),
    [
        ("", ""),
        ("#seed=a?b", ""),
        ("?seed=a&amp;rules=casino", ""),
        ("?host=a&seed=a&speed=%FF#oops", "?host=a&speed=%FF"),
    ],
)
def test_a_link_can_be_taken_out_of_an_address(tail, left):
    assert without_link(f"/game/{tail}") == f"/game/{left}"
    assert Link.read(left) is None


@pytest.mark.parametrize("seed", ["3fa9" * 8, "daily-2027-01-01/1"])
@pytest.mark.parametrize("tail", ["", "...", "%E2%80%A6"])
def test_a_link_cut_off_inside_one_of_our_seeds_says_so(seed, tail):
    for size in range(7, len(seed)):
        assert "cut short" in Link.read(f"#seed={seed[:size]}{tail}").doubt
        assert Link.read(f"#seed={seed[:size]}&rules=classic").doubt is None


@pytest.mark.parametrize("seed", ["42", "abc123", "deadbeef", "20270101", "daily", "daily-news"])
def test_a_seed_of_one_s_own_does_not_look_cut_off(seed):
    assert Link.read(f"#seed={seed}").doubt is None


def test_a_vast_link_is_refused_unread():
    with pytest.raises(LinkError, match="link is too long"):
        Link.read("?" + "a&" * 240_000)
    assert without_link("/game/?" + "a&" * 240_000) == "/game/"
