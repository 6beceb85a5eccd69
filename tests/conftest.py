import gc
import os
import threading

import pytest

from game.text import catalogue

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    catalogue.use(catalogue.UNTRANSLATED)


@pytest.fixture(autouse=True)
def silence_afterwards():
    """Music left playing would crash whichever later test closes the mixer."""
    before = set(threading.enumerate())
    yield
    assert "music" not in [thread.name for thread in set(threading.enumerate()) - before]


def pytest_collection_finish():
    """As in the real loop, the collector need not keep looking through the code and the levels."""
    gc.freeze()
    gc.set_threshold(20_000)
