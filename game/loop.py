"""Runs the game in a real window."""

import gc
from collections.abc import Callable
from contextlib import closing

import pygame

from game.app import App
from game.saves.store import Store
from game.scenes.base import Context, Scene, Supervisor
from game.ui import Device
from game.ui.pacing import Pacer, frame_rate
from game.ui.window import Window

MINIMISED_RATE = 5
_COLLECT_EVERY = 700, 3, 1500
"""Short collections come often. A full one costs a frame, and the app makes one after each scene anyway."""
PAD_WAKES_FOR = 60
"""Seconds. The system does not count a gamepad as use, and would blank the screen in the middle of play."""


def run(
    store: Store,
    first: Callable[[Context], Scene],
    supervisor: Callable[[Context], Supervisor] | None = None,
    *,
    keep_awake: bool = False,
) -> None:
    """Play until the player quits. Raises `NoDisplayError` if there is no screen."""
    with closing(Window(store.settings.window)) as window:
        app, pacer = start(window, store, first, supervisor), Pacer()
        with closing(app.context.audio):
            while not app.context.quitting:
                dt = pacer.wait(MINIMISED_RATE if app.minimised else frame_rate(window.refresh_rate))
                frame(window, app, dt, keep_awake=keep_awake)


def start(
    window: Window,
    store: Store,
    first: Callable[[Context], Scene],
    supervisor: Callable[[Context], Supervisor] | None = None,
) -> App:
    window.set_fullscreen(store.settings.fullscreen)
    app = App(store, first, window.surface().size, supervisor=supervisor, real_time=True)
    app.context.chores.appendleft(app.context.audio.open)  # A sound device may be slow to answer.
    gc.freeze()  # The sweep after each scene need not look through the code and the levels.
    gc.set_threshold(*_COLLECT_EVERY)
    return app


def frame(window: Window, app: App, dt: float, *, keep_awake: bool = False) -> bool:
    """One turn of the loop. Says whether it showed a new picture."""
    events = pygame.event.get()
    window.follow(events, dt)
    surface = window.surface()
    app.draw_on(surface)
    app.pointer_scale = surface.width / window.width
    if painted := app.step(events, dt):
        window.show(surface)
    _suit_window(window, app, keep_awake)
    return painted


def _suit_window(window: Window, app: App, keep_awake: bool) -> None:
    context, inputs = app.context, app.context.inputs
    leaving = context.quitting or context.settings.fullscreen
    if placement := window.new_placement(at_once=leaving):
        context.change_settings(window=placement)
    window.set_fullscreen(context.settings.fullscreen)
    by_finger = inputs.by_finger
    window.set_typing(app.scene.takes_text and not by_finger)  # The system's keyboard would cover ours.
    by_pad = inputs.device is Device.GAMEPAD
    pygame.mouse.set_visible(not (by_pad or by_finger))
    playing_by_pad = by_pad and inputs.idle < PAD_WAKES_FOR and not app.minimised
    pygame.display.set_allow_screensaver(not (keep_awake or playing_by_pad))
