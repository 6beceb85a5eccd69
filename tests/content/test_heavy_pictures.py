from concurrent.futures import wait
from threading import Event

from game.app import App
from game.saves.store import Store
from game.scenes.base import Scene
from game.ui.render import pictures


def test_a_frame_does_not_wait_for_a_heavy_picture_and_shows_it_once_drawn(tmp_path, monkeypatch):
    path = tmp_path / "heavy.svg"
    path.write_text('<svg viewBox="0 0 9 9">' + '<circle cx="4" cy="4" r="1" fill="red"/>' * 2000 + "</svg>")
    let_go, read = Event(), pictures.read
    monkeypatch.setattr(pictures, "read", lambda *asked: let_go.wait(30) and read(*asked))

    class Poster(Scene):
        def draw(self, canvas):
            canvas.backdrop(self, lambda canvas: canvas.picture(path, (0, 0, 360, 360)))

    app = App(Store(None), Poster)
    assert app.step([], 0)
    assert app.canvas.surface.get_at((160, 160)).r < 100
    let_go.set()
    wait([pictures._begin_heavy(path)])
    assert app.step([], 0)
    assert app.canvas.surface.get_at((160, 160)).r > 240
