"""Plays the real screens through real input events, as a person with one device would."""

from collections.abc import Callable

from game.app import App
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.session import Session
from game.scenes.voyage import LONGEST_WAY, VoyageScene
from game.text.catalogue import tr
from game.ui import Device, Key
from game.voyage.commands import Command

_FRAME = 0.1
_LONGEST_PLAYBACK = 600
"""In frames."""


class StuckError(Exception):
    """A screen would not go on."""


class Player:
    def __init__(self, app: App, device: Device, on_rest: Callable[[], object] = lambda: None) -> None:
        """`on_rest` is called whenever the screen has come to rest."""
        self.app = app
        self._device = device
        self._on_rest = on_rest

    def wait(self, each_frame: Callable[[], object] = lambda: None) -> None:
        """Watches whatever is playing to its end."""
        for _ in range(_LONGEST_PLAYBACK):
            self.app.step([], _FRAME)
            if not self.app.busy:
                self._on_rest()
                return
            each_frame()
        raise StuckError(tr("{screen} never came to rest", screen=self._screen))

    def press(self, key: Key) -> None:
        if key not in self.app.scene.controls:
            raise StuckError(tr("{screen} has no control {key}", screen=self._screen, key=repr(key)))
        self.app.press(key, self._device)

    def give(self, session: Session, command: Command) -> None:
        """Presses on until the command has been sent. What follows from it is left playing."""
        before = session.voyage
        for _ in range(LONGEST_WAY):
            scene = self.app.scene
            key = scene.way_to(command) if isinstance(scene, VoyageScene) else None
            if isinstance(scene, ConfirmScene):
                key = "yes"
            if key is None:
                break
            self.press(key)
            if session.voyage is not before:
                return
            self.wait()
        raise StuckError(tr("{screen} offers no way to {command}", screen=self._screen, command=command))

    @property
    def _screen(self) -> str:
        return type(self.app.scene).__name__
