"""What the booth shows when nobody plays: the logo, a bot's game, the day's best, and more of the game."""

import gc
from collections.abc import Callable
from itertools import cycle

from game.booth.demo import Demo
from game.booth.posters import BestScene, LogoScene, draw_banner
from game.booth.scores import Score
from game.content.level import Level
from game.scenes.base import Context, Scene
from game.scenes.map.flight import FlightScene
from game.scenes.menus.ending import EndingScene
from game.ui import Canvas, Device

# In seconds. The bot's turn runs over, to end between one happening and the next.
_POSTER, _PLAY, _LONGEST_PLAY, _ENDING = 7, 35, 100, 4


class Attract:
    def __init__(
        self, context: Context, level: Level, new_demo: Callable[[], Demo], ranked: Callable[[], list[Score]]
    ) -> None:
        """The first poster is `logo`, which is left for the caller to put up."""
        self.demo: Demo | None = None
        self._context, self._level, self._new_demo = context, level, new_demo
        self._posters = cycle((lambda: BestScene(context, level, ranked()), self.logo))
        self._playing = False
        self._shown = self._ended = 0.0
        self._scene: Scene | None = None

    def logo(self) -> Scene:
        return LogoScene(self._context, self._level)

    def update(self, dt: float) -> bool:
        """Says whether the picture changed."""
        self._ignore_leftovers()
        scene = self._context.stack.top
        arrived, self._scene = scene is not self._scene, scene
        self._shown += dt
        if not (self._playing and self.demo):
            if arrived:
                # Spent scenes are cycles, which Python seldom sweeps up. Nobody feels a pause here.
                gc.collect()
            if self._shown >= _POSTER:
                self._play()
            return False
        self._ended += dt * (self.demo.over and not scene.busy)
        between = arrived and isinstance(scene, FlightScene)
        if self._ended >= _ENDING or self._shown >= (_PLAY if between else _LONGEST_PLAY):
            self._playing, self._shown = False, 0.0
            self._context.stack.reset(next(self._posters)())
            return True
        return self.demo.update(scene, dt)

    def draw(self, canvas: Canvas) -> None:
        if self._playing and self.demo:
            ending = isinstance(self._context.stack.top, EndingScene)
            draw_banner(canvas, self.demo.caption, "bottom" if ending else "top")

    def _ignore_leftovers(self) -> None:
        """A parked mouse would raise tooltips over the bot's game, and a stuck arrow would roam about it."""
        inputs = self._context.inputs
        inputs.stop_repeating()
        if inputs.device is Device.MOUSE:
            inputs.device = Device.KEYBOARD

    def _play(self) -> None:
        """The same voyage goes on from turn to turn, so that passers-by get to see the lord."""
        if self.demo is None or self.demo.over:
            self.demo = self._new_demo()
        self._playing, self._shown, self._ended = True, 0.0, 0.0
        self.demo.resume()
