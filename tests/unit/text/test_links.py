import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import CLASSIC, THIRTEEN, Deck, read_cards
from blackjack.errors import LinkError
from blackjack.text.links import Link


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
    ],
)
def test_a_bad_link_says_what_is_wrong(link, cause):
    with pytest.raises(LinkError, match=cause):
        Link.read(link)


pieces = st.sampled_from(["rules=", "seed=", "cards=", "&", "%", "thirteen", "KS-", "#", "\ud800"])


@given(st.lists(pieces | st.text(max_size=5)).map("".join))
def test_any_text_gives_a_link_that_reads_back_or_a_link_error(text):
    try:
        link = Link.read(text)
    except LinkError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert Link.read(str(link)) == link


@given(st.text(min_size=1, max_size=50).filter(str.strip))
def test_any_seed_survives_a_link(seed):
    link = Link(THIRTEEN, Deck.shuffled(seed, read_cards("K 2")))
    assert Link.read(str(link)) == link
