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
