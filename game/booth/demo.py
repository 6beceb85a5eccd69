"""A bot that plays the real screens for passers-by, at a pace that they can follow."""

from game.booth.captions import caption
from game.bots import Bot
from game.scenes.base import Scene
from game.scenes.map.flight import FlightScene
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.session import Session
from game.scenes.voyage import LONGEST_WAY, VoyageScene
from game.ui import Key, theme
from game.voyage import engine
from game.voyage.commands import Command, Fly, Proceed, Throw
from game.voyage.state.phases import Docked
from game.voyage.view import View

# In seconds. Shopping is hurried so that most of the time is spent on dice.
_SHOPPING, _CHOOSING = 0.25, 0.8
_DWELL: dict[type, float] = {Throw: 1.0, Fly: 0.9, Proceed: 1.8}
_LEAST_CAPTION = 2.0


class NoWayError(Exception):
    """A screen has no control for a legal command."""


class Demo:
    def __init__(self, session: Session, bot: Bot) -> None:
        self.session = session
        self._bot = bot
        self._coming: Command | None = None
        self._chosen_for = session.voyage
        self._presses = 0
        self._dwelt = 0.0
        self._caption_for(session.view, None)

    @property
    def over(self) -> bool:
        return not engine.legal(self.session.view)

    def resume(self) -> None:
        self._caption_for(self.session.view, None)
        self.session.host.show(self.session)

    def update(self, scene: Scene, dt: float) -> bool:
        """Says whether the picture changed."""
        said = self.caption
        self._captioned += dt
        if isinstance(scene, ConfirmScene):
            self._dwelt += dt
            if due := self._dwelt >= _CHOOSING:
                self._push(scene, "yes")
            return due
        if not isinstance(scene, VoyageScene):
            self._caption_for(self.session.view, None)
            return self.caption != said
        if type(scene.view.phase) is not self._phase and not isinstance(scene, FlightScene):
            self._caption_for(scene.view, None)
        self._dwelt = 0.0 if scene.busy else self._dwelt + dt
        return (not scene.busy and self._play(scene)) or self.caption != said

    def _play(self, scene: VoyageScene) -> bool:
        """Says whether it pressed anything."""
        view = self.session.view
        if self._coming is None or self._chosen_for is not self.session.voyage:
            self._coming, self._chosen_for = self._bot.choose(view), self.session.voyage
            self._presses = 0
        if self._captioned >= _LEAST_CAPTION and caption(view, self._coming) != self.caption:
            self._caption_for(view, self._coming)
        usual = _SHOPPING if isinstance(view.phase, Docked) else _CHOOSING
        if due := self._dwelt >= _DWELL.get(type(self._coming), usual):
            self._press(scene, self._coming)
        return due

    def _caption_for(self, view: View, coming: Command | None) -> None:
        self.caption, self._phase, self._captioned = caption(view, coming), type(view.phase), 0.0

    def _press(self, scene: VoyageScene, command: Command) -> None:
        self._presses += 1
        if self._presses > LONGEST_WAY:
            raise NoWayError(f"{type(scene).__name__} offers no way to {command}")
        self._push(scene, scene.way_to(command))

    def _push(self, scene: Scene, key: Key) -> None:
        control, self._dwelt = scene.controls.get(key), 0.0
        if not (control and control.on_press):  # A screen that is fading in may not have all of them yet.
            return
        scene.effects.ring(control.rect.center, theme.CREAM)
        if control.sound:
            scene.context.audio.play(control.sound)
        control.on_press()
