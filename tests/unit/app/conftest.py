import pytest

from blackjack.app.actions import Press
from tests.helpers import Tab, seed_for


@pytest.fixture
def tab():
    """With 8 against 10 to decide, and nothing in the record."""
    tab = Tab(seeds=[seed_for(8, 10), seed_for(20, 6)])
    tab.do(Press.DEAL)
    return tab
