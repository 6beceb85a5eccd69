"""The soak has to notice trouble, or its passing would mean nothing."""

from game.booth.books import BoothFiles
from game.booth.host import BoothHost
from game.scenes.menus.captain import CardsScene
from tools import soak

A_VISIT_OR_TWO = 0.002


def test_it_fails_on_a_logged_error_and_on_growth(tmp_path, monkeypatch):
    monkeypatch.setattr(CardsScene, "update", lambda *_: 1 / 0)
    readings = iter([100, 100, 111, 111])
    monkeypatch.setattr(soak, "_megabytes", lambda: next(readings))
    troubles = " ".join(soak.soak(BoothFiles(tmp_path), A_VISIT_OR_TWO, 1))
    assert "errors were logged" in troubles
    assert "Memory grew" in troubles


def test_it_fails_on_a_booth_that_never_wakes(tmp_path, monkeypatch):
    monkeypatch.setattr(BoothHost, "see", lambda *_: True)
    monkeypatch.setattr(BoothHost, "update", lambda *_: False)
    assert any("Stuck" in trouble for trouble in soak.soak(BoothFiles(tmp_path), A_VISIT_OR_TWO, 1))
