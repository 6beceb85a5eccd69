import gc
import os

import pytest

from game.text import catalogue

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    catalogue.use(catalogue.UNTRANSLATED)


def pytest_collection_finish():
    """As in the real loop, the collector need not keep looking through the code and the levels."""
    gc.freeze()
    gc.set_threshold(20_000)
