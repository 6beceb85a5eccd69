"""The real loop and its window, on SDL's dummy display."""

from types import SimpleNamespace

import pygame
import pytest
from pygame import Event

from game import loop
from game.placement import Placement, fitted
from game.saves.store import Store
from game.scenes.overlays.name_entry import NameEntryScene
from game.ui import pacing
from game.ui.input import gestures
from game.ui.window import LEAST_SIZE, Window
from tests.ui.shop import Shop

ONE, TWO = ((1920, 1080),), ((1920, 1080), (2560, 1440))


@pytest.fixture
def play(monkeypatch):
    """Runs the loop. Each frame is a list of events, or a function of the window that may return some."""
    monkeypatch.setattr(pacing.Pacer, "wait", lambda self, rate: 1)
    monkeypatch.setattr("gc.freeze", lambda: None)
    windows, make = [], pygame.Window
    monkeypatch.setattr(pygame, "Window", lambda *a, **k: windows.append(make(*a, **k)) or windows[-1])

    def play(store, *frames, first=Shop, **options):
        script, real_events = iter([[], *frames, [Event(pygame.QUIT)]]), pygame.event.get

        def events():
            frame = next(script)
            return [*((frame(windows[-1]) if callable(frame) else frame) or []), *real_events()]

        with monkeypatch.context() as patch:
            patch.setattr(pygame.event, "get", events)
            loop.run(store, first, **options)

    return play


def put(position, size):
    def put(window):
        window.position, window.size = position, size

    return put


def maximise(window):
    put((0, 0), (1024, 768))(window)
    return [Event(pygame.WINDOWMAXIMIZED)]


def test_the_window_opens_as_it_was_left(play, tmp_path):
    seen = []
    for frame in put((30, 40), (800, 500)), lambda window: seen.append((window.position, window.size)):
        store = Store(tmp_path)
        play(store, frame)
        store.close()
    assert seen == [((30, 40), (800, 500))]


@pytest.mark.parametrize("way", ["maximised", "fullscreen"])
def test_filling_the_screen_does_not_lose_the_ordinary_size(play, way):
    store = Store(None)
    fill = maximise if way == "maximised" else lambda _: gestures.key("f11")
    play(store, put((30, 40), (800, 500)), [], fill, [], [])
    assert store.settings.window[:3] == ((30, 40), (800, 500), way == "maximised")


def test_a_maximised_window_is_still_maximised_after_being_minimised(play):
    store, ordinary = Store(None), put((30, 40), (800, 500))
    told = [[Event(kind)] for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)]
    seen = []
    play(
        store,
        ordinary,
        [],
        maximise,
        [],
        *told,
        *told[1:],
        [],
        lambda _: seen.append(store.settings.window),
        ordinary,
        [],
    )
    assert seen[0][:3] == ((30, 40), (800, 500), True)
    assert not store.settings.window.maximised


@pytest.mark.parametrize(
    ("position", "size", "then", "now", "opens"),
    [
        ((2000, 50), (900, 600), TWO, TWO, ((2000, 50), (900, 600))),
        ((-2000, 50), (900, 600), TWO, TWO, ((-2000, 50), (900, 600))),
        ((2000, 50), (2500, 1400), TWO, ONE, (None, (1920, 1080))),
        ((-32000, -32000), (0, -5), ONE, ONE, (None, LEAST_SIZE)),
        ((10**30, 0), (10**30, 600), ONE, ONE, (None, (1920, 600))),
    ],
)
def test_the_window_never_opens_out_of_reach(position, size, then, now, opens):
    assert fitted(Placement(position, size, False, then), now, LEAST_SIZE)[:2] == opens


def test_the_screen_is_kept_awake_only_at_a_booth_or_while_a_pad_is_in_use(play):
    awake = []

    def look(_):
        awake.append(not pygame.display.get_allow_screensaver())

    pad, minimise = gestures.pad_button("dpup"), [Event(pygame.WINDOWMINIMIZED)]
    play(Store(None), look, pad, look, *[[]] * loop.PAD_WAKES_FOR, look, pad, minimise, look)
    play(Store(None), look, keep_awake=True)
    assert awake == [False, True, False, False, True]


def test_the_cursor_hides_while_a_pad_plays(play):
    shown = []

    def look(_):
        shown.append(pygame.mouse.get_visible())

    move = [Event(pygame.MOUSEMOTION, pos=(99, 9), rel=(90, 0))]
    play(Store(None), look, gestures.pad_button("dpup"), look, move, look)
    assert shown == [True, False, True]


def test_text_input_is_on_only_in_a_text_field(play, monkeypatch):
    class Asking(Shop):
        def on_action(self, action, press):
            self.context.stack.push(NameEntryScene(self.context, "Name", print))
            return True

    told = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: told.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: told.append("off"))
    monkeypatch.setattr("game.app.PATIENCE", 1000)
    play(Store(None), lambda _: gestures.key("f"), [], [], lambda _: gestures.key("escape"), first=Asking)
    assert told == ["off", "on", "off"]


def test_frames_follow_the_display_that_the_window_is_on(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [60, 144, 120, 75, 50, 0])
    window, rates = Window(), []
    for display in range(7):
        window.follow([Event(pygame.WINDOWDISPLAYCHANGED, display_index=display)], 0)
        rates.append(pacing.frame_rate(window.refresh_rate))
    window.close()
    assert rates == [60, 72, 60, 75, 50, 60, 60]


def test_the_rate_is_exact_though_sleep_overshoots_and_a_stall_causes_no_rush(monkeypatch):
    clock = SimpleNamespace(now=0.0, perf_counter=lambda: clock.now)
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds + 0.001)
    monkeypatch.setattr(pacing, "time", clock)
    pacer = pacing.Pacer()
    assert sum(pacer.wait(60) for _ in range(600)) == pytest.approx(10, abs=0.002)
    clock.now += 5
    assert [pacer.wait(60) for _ in range(2)] == pytest.approx([5, 1 / 60], abs=0.002)
