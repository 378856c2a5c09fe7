import gc
import os
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

from blackjack import language
from tests import charts

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

gc.set_threshold(50_000)  # the solver keeps most of what it makes, so collecting often is wasted


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # the workers inherit it
        folder = TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        os.environ[charts.FOLDER] = folder.name


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    language.use(language.Language())
