import os
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest
from pygame import Event

from game.app import App
from game.loop import run
from game.saves.store import Store
from game.scenes.overlays.confirm import ConfirmScene
from game.ui import Device
from game.ui.input import gestures
from game.ui.window import drawn_size
from tests.ui.shop import Shop, start, type_keys, words


def frames(app, count=60):
    return sum(app.step([], 1 / 60) for _ in range(count))


def test_a_screen_left_alone_is_painted_once():
    app = start(painting=True)
    assert frames(app) == 1
    assert app.step(gestures.key("up"), 0)


def test_ambient_motion_is_gentle_and_stops_while_minimised():
    class Bobbing(Shop):
        def draw(self, canvas):
            canvas.circle((100, canvas.ambient()), 5, (255, 255, 255))

    app = start(Bobbing, painting=True)
    assert 12 <= frames(app) <= 21
    app.step([Event(pygame.WINDOWMINIMIZED)], 0)
    assert frames(app) == 0
    assert app.step([Event(pygame.WINDOWRESTORED)], 0)


@pytest.mark.parametrize(("seconds_a_frame", "least", "most"), [(0.001, 14, 21), (0.008, 8, 10), (1, 7, 8)])
def test_ambient_motion_slows_down_where_frames_are_dear(monkeypatch, seconds_a_frame, least, most):
    clock = [0.0]

    class Laboured(Shop):
        def draw(self, canvas):
            canvas.circle((100, canvas.ambient()), 5, (255, 255, 255))
            clock[0] += seconds_a_frame * canvas.painting

    monkeypatch.setattr("game.app.time", SimpleNamespace(perf_counter=lambda: clock[0]))
    app = App(Store(None), Laboured, real_time=True)
    frames(app, 180)
    assert least <= frames(app) <= most


def test_a_screen_with_no_time_to_spare_gets_ready_behind_the_old_one_and_looks_the_same(monkeypatch):
    class Orrery(Shop):
        def draw(self, canvas):
            canvas.sky("orrery")
            for place in range(4):
                canvas.planet((200 + 200 * place, 100), 40, (200, 90, 60), f"orrery {place}")
            super().draw(canvas)

    monkeypatch.setattr("game.app.PATIENCE", -1)
    app = App(Store(None), Shop, real_time=True)
    app.step([], 1 / 60)
    old = sum(pygame.transform.average_color(app.canvas.surface)[:3])
    app.context.stack.reset(Orrery(app.context))
    assert frames(app, 3) == 3
    assert sum(pygame.transform.average_color(app.canvas.surface)[:3]) < old
    frames(app)
    assert not app.fading
    assert not app.context.chores
    plain = App(Store(None), Orrery).paint()
    assert app.canvas.surface.get_buffer().raw == plain.get_buffer().raw


def test_the_stack_changes_only_between_inputs():
    app = start()
    stack, first = app.context.stack, app.scene
    second, third = Shop(app.context), Shop(app.context)
    stack.push(second)
    stack.replace(third)
    assert app.scene is first
    app.step([], 0)
    assert stack.scenes == [first, third]
    stack.reset(second)
    stack.pop()
    app.step([], 0)
    assert len(stack.scenes) == 1


def test_input_during_a_transition_does_nothing():
    app = start()
    app.context.stack.push(Shop(app.context))
    app.step(gestures.key("space") + gestures.click(app.canvas, (200, 120)), 0)
    assert app.busy
    assert [scene.done for scene in app.context.stack.scenes] == [[], []]
    type_keys(app, "space")
    assert app.scene.done == ["roll"]


def test_an_overlay_dims_the_scene_below_and_takes_its_input():
    app = start(painting=True, speed="instant")
    shop, bright = app.scene, app.paint().get_at((110, 120))
    app.context.stack.push(ConfirmScene(app.context, "Sure?", "", print))
    app.step(gestures.click(app.canvas, (200, 120)), 0)
    assert 0 < app.canvas.surface.get_at((110, 120)).r < bright.r / 2
    assert shop.done == []


def test_clicks_land_where_they_point_after_a_resize_on_a_dense_display():
    app = start(painting=True)
    app.draw_on(pygame.Surface((2048, 1536)))
    app.pointer_scale = 2
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    app.step([Event(kind, pos=(880, 596), button=1) for kind in kinds], 0)
    assert app.scene.done == ["roll"]


def test_only_very_large_windows_are_drawn_smaller():
    assert [drawn_size(size) for size in ((3440, 1440), (3840, 2160))] == [(3440, 1440), (1920, 1080)]


def test_the_stores_notices_are_shown_and_then_go():
    app = start()
    app.context.store.tell("The disk is full.")
    app.step([], 0)
    assert "The disk is full." in words(app)
    frames(app, 600)
    assert "The disk is full." not in words(app)


def test_f11_toggles_fullscreen_and_closing_quits():
    app = start()
    type_keys(app, "f11")
    app.step([Event(pygame.QUIT)], 0)
    assert app.context.settings.fullscreen
    assert app.context.quitting


class Keeper:
    def __init__(self, context):
        self.context, self.signals, self.errors = context, [], []

    def see(self, event, signals):
        self.signals += signals
        return event.type == pygame.QUIT

    def update(self, dt):
        return False

    def draw(self, canvas):
        pass

    def rescue(self, error):
        self.errors.append(str(error))
        self.context.stack.reset(Shop(self.context))


class Faulty(Shop):
    def draw(self, canvas):
        super().draw(canvas)
        if self.done:
            raise RuntimeError("broken")


def test_a_minder_sees_input_ignores_close_and_catches_errors():
    app = App(Store(None), Faulty, painting=False, supervisor=Keeper)
    app.step([Event(pygame.QUIT), *gestures.key("space")], 0)
    assert [signal.name for signal in app.supervisor.signals] == ["space"]
    assert (app.context.quitting, app.supervisor.errors, type(app.scene)) == (False, ["broken"], Shop)


def test_without_a_minder_errors_are_raised():
    with pytest.raises(RuntimeError, match="broken"):
        start(Faulty).press("roll", Device.MOUSE)


def test_the_window_loop_takes_events_until_it_is_closed():
    shops = []

    def first(context):
        shops.append(Shop(context))
        for event in [*gestures.key("space"), Event(pygame.QUIT)]:
            pygame.event.post(event)
        return shops[0]

    run(Store(None), first)
    assert shops[0].done == ["roll"]


def test_with_no_display_the_error_says_so():
    command = [sys.executable, "-c", "from game.ui.window import Window; Window()"]
    result = subprocess.run(command, env=os.environ | {"SDL_VIDEODRIVER": "offscreen"}, capture_output=True)
    assert b"NoDisplayError: Starhawker found no display" in result.stderr
