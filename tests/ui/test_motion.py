import pygame
import pytest

from game.ui import theme
from game.ui.audio import Audio
from game.ui.cue import Cue
from game.ui.input import gestures
from game.ui.motion import Glides, Timeline
from tests.ui.shop import start, type_keys


def test_a_skipped_timeline_still_runs_every_callback_in_order():
    timeline, seen = Timeline(), []
    timeline.add(1, "fly", start=lambda: seen.append("start"), during=seen.append)
    timeline.call(lambda: timeline.add(5, end=lambda: seen.append("end")))
    timeline.update(0.25)
    assert (timeline.progress("fly"), timeline.progress("land")) == (0.25, None)
    timeline.skip()
    assert seen == ["start", 0.25, 1, "end"]
    assert not timeline.busy


def test_a_number_counts_up_to_its_target():
    glide = Glides()
    assert (glide("coins", 10), glide("coins", 50)) == (10, 10)
    glide.update(0.1)
    assert 10 < glide("coins", 50) < 50
    glide.update(1)
    assert (glide("coins", 50), glide.busy) == (50, False)


@pytest.mark.parametrize(("speed", "progress"), [("normal", 0.1), ("fast", 0.2), ("instant", None)])
def test_the_speed_setting_scales_animation(speed, progress):
    app = start(speed=speed)
    app.scene.timeline.add(1, "fly")
    app.step([], 0.1)
    assert app.scene.timeline.progress("fly") == progress


def test_a_click_on_nothing_or_confirm_on_a_note_skips():
    app = start()
    app.scene.timeline.add(9)
    app.step(gestures.click(app.canvas, (640, 500)), 0)
    assert not app.busy
    app.scene.timeline.add(9)
    app.scene.focus("coins")
    type_keys(app, "return")
    assert not app.busy


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_leaves_out_sparks_and_shake_but_not_words(reduced):
    app = start(painting=True, reduced_motion=reduced)
    still, effects = pygame.image.tobytes(app.paint(), "RGB"), app.scene.effects
    effects.burst((640, 400), theme.BRASS)
    effects.ring((640, 400), theme.BRASS)
    effects.shake()
    app.step([], 0.1)
    assert (pygame.image.tobytes(app.canvas.surface, "RGB") == still) == reduced
    effects.float_text("+9", (640, 400), theme.TEAL)
    app.step([], 0.1)
    assert pygame.image.tobytes(app.canvas.surface, "RGB") != still
    app.step([], 10)
    assert pygame.image.tobytes(app.canvas.surface, "RGB") == still


def test_floating_words_give_way_to_the_next_in_their_place_but_not_to_distant_ones():
    def painted(*words):
        app = start(painting=True)
        for text, at in words:
            app.scene.effects.float_text(text, at, theme.TEAL)
        app.step([], 0.1)
        return pygame.image.tobytes(app.paint(), "RGB")

    alone = painted(("3 of 5", (640, 400)))
    assert painted(("2 of 5", (660, 410)), ("3 of 5", (640, 400))) == alone
    assert painted(("2 of 5", (200, 410)), ("3 of 5", (640, 400))) != alone


def test_with_no_audio_device_the_game_plays_silently(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    audio = Audio()
    audio.open()
    audio.set_volumes(3, 3)
    audio.play("click")
    audio.music(Cue("port"))
    assert pygame.mixer.get_init() is None
