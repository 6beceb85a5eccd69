"""Makes a reported fault happen again, with no display."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from game.app import App
from game.content.languages import speak, spoken
from game.content.level import Level
from game.content.library import Library
from game.drivers.player import Player
from game.saves.reports import Report
from game.saves.settings import Settings
from game.saves.store import Store
from game.saves.voyages import snapshot
from game.scenes.home import Home
from game.scenes.session import Session
from game.scenes.voyage import VoyageScene
from game.ui import Device, Key
from game.ui.input import gestures
from game.voyage import engine
from game.voyage.commands import Command
from game.voyage.state.position import Voyage

_MOST_DETOURS = 150
_DEEPEST = 3

Play = tuple[Level, Voyage]


def replay(report: Report, library: Library, level: Level | None) -> Exception | None:
    """The first error that comes of the report's commands, its screens, or looking around on them.

    Raises `DamagedError` or `NewerError` if the report cannot be used.
    """
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    settings, told_in = report.decode_settings(), spoken()
    settings = settings.model_copy(update={"language": settings.language or told_in})
    start = (level, report.trail.decode_voyage().voyage) if level and report.trail else None
    commands = report.trail.decode_commands() if report.trail else []
    stage = partial(_stage, library, settings)
    try:
        end = _play(stage, start, commands) if start else None
        if end:
            _look_around(partial(stage, end))
        _look_around(partial(_title, library, settings, end))
    except Exception as error:
        return error
    finally:
        speak(told_in)
    return None


def _title(library: Library, settings: Settings, saved: Play | None) -> App:
    speak(settings.language)  # The last detour may have chosen another.
    store = Store(None)
    store.save_settings(settings)
    if saved:
        store.voyage.save(snapshot(*saved))
    return App(store, lambda context: Home(context, library).title(), painting=False)


def _stage(library: Library, settings: Settings, play: Play) -> App:
    app = _title(library, settings, None)
    home = Home(app.context, library)
    home.show(Session(home, *play))
    _settle(app)
    return app


def _play(stage: Callable[[Play], App], start: Play, commands: Sequence[Command]) -> Play:
    """Gives each command to the engine alone, and then on the screen where the player gave it."""
    level, voyage = start
    voyages = [voyage]
    for command in commands:
        voyages.append(engine.apply(level, voyages[-1], command).voyage)
    app = stage(start)
    for number, (voyage, command) in enumerate(zip(voyages, commands, strict=False), 1):
        if not (isinstance(app.scene, VoyageScene) and app.scene.view.position == voyage.position):
            app = stage((level, voyage))
        app.painting = number == len(commands)
        if isinstance(app.scene, VoyageScene):
            app.scene.send(command)
        _settle(app)
    return level, voyages[-1]


def _look_around(stage: Callable[[], App]) -> None:
    """Tabs, tips and overlays leave no command behind, so each is tried, nearest first."""
    detours: deque[tuple[Key, ...]] = deque([()])
    seen: set[tuple[type, Key]] = set()
    for _ in range(_MOST_DETOURS):
        if not detours:
            return
        app, detour = stage(), detours.popleft()
        _settle(app)
        for key in detour:
            if (control := app.scene.controls.get(key)) and control.on_press:
                control.on_press()
                _settle(app)
        for control in list(app.scene.controls):
            if (type(app.scene), control.key) not in seen:
                seen.add((type(app.scene), control.key))
                app.step(gestures.point_at(app.canvas, control.rect.center), 0)
                app.paint()
                if control.enabled and control.on_press and not control.command and len(detour) < _DEEPEST:
                    detours.append((*detour, control.key))


def _settle(app: App) -> None:
    Player(app, Device.MOUSE, app.paint).wait()
