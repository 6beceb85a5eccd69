"""One screen's side of the toolkit, and the stack that screens stand on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.ui.cue import Cue
from game.ui.input.actions import Action
from game.ui.input.controls import Controls, Key
from game.ui.input.inputs import Press
from game.ui.layout import Point, Rect
from game.ui.motion import Glides, Timeline
from game.ui.render.canvas import Canvas
from game.ui.render.particles import Effects


@dataclass(frozen=True)
class Drag:
    """A finger moving, or the mouse with its button held, in layout units and units a second."""

    start: Point
    position: Point
    velocity: Point
    released: bool


class Screen:
    """Only `draw` is needed. It may run several times a frame or not at all, so it changes nothing."""

    overlay = False
    covers: Rect | None = None
    """A part that an overlay always paints solid, so that what lies below need not be."""
    players = 1
    music: str | None = None

    def __init__(self) -> None:
        self.controls = Controls()
        self.timeline = Timeline()
        self.effects = Effects()
        self.glide = Glides()
        self.turned_page = False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def cue(self) -> Cue | None:
        """None leaves the music to the screen below, or as it is."""
        return Cue(self.music) if self.music else None

    def update(self, dt: float) -> bool:
        """Move by `dt` seconds of animation time, and say whether the picture changed."""
        return False

    @property
    def busy(self) -> bool:
        """Whether something is playing that a driver should wait for or skip."""
        return self.timeline.busy

    @property
    def takes_text(self) -> bool:
        """Whether the system's text input is on: by default, for a screen that has an `on_text`."""
        return type(self).on_text is not Screen.on_text

    def skip(self) -> None:
        """Finish what is playing. A click, confirm or primary that no control takes calls this."""
        self.timeline.skip()

    def turn_page(self) -> None:
        """Most of the picture is new, so its first drawing may take several frames."""
        self.turned_page = True

    def default_focus(self) -> Key:
        """Where the focus rests until the player moves it; None means the brass button, or the first."""
        return None

    def focus(self, key: Key, player: int = 0) -> None:
        """Move the focus. With None it goes back to the default."""
        self.controls.choose(key, player)

    def on_enter(self) -> None:
        """The screen has come to the top, for the first time or by being uncovered."""

    def on_focus(self, key: Key) -> None:
        """The player moved the focus to a control, by arrows, Tab or a click."""

    def on_hover(self, key: Key) -> None:
        """The mouse or a finger moved onto a control, or with None off all of them."""

    def intercept(self, press: Press) -> bool:
        """See a press before any control does. True keeps it from them."""
        return False

    def on_action(self, action: Action, press: Press) -> bool:
        """Take an action that no control took, and say so."""
        return False

    def on_drag(self, drag: Drag) -> bool:
        """Follow a drag. True on its release keeps that from also counting as a click."""
        return False

    def on_scroll(self, steps: int) -> None:
        """The wheel turned or a finger swiped; onward is positive."""

    def on_text(self, text: str) -> None:
        """Something was typed."""


S = TypeVar("S", bound=Screen)


class Stack(Generic[S]):
    """Changes are queued, so a screen always finishes handling its input before it goes."""

    def __init__(self) -> None:
        self.scenes: list[S] = []
        self._queue: list[Callable[[list[S]], list[S]]] = []

    @property
    def top(self) -> S:
        return self.scenes[-1]

    def push(self, scene: S) -> None:
        self._queue.append(lambda scenes: [*scenes, scene])

    def pop(self) -> None:
        self._queue.append(lambda scenes: scenes[:-1])

    def replace(self, scene: S) -> None:
        self._queue.append(lambda scenes: [*scenes[:-1], scene])

    def reset(self, scene: S) -> None:
        """Leave this scene alone on the stack."""
        self._queue.append(lambda _: [scene])

    def apply(self) -> bool:
        """Make the queued changes, and say whether there were any. The last scene cannot be popped."""
        changed = bool(self._queue)
        while self._queue:
            queue, self._queue = self._queue, []
            scenes = self.scenes
            for change in queue:
                scenes = change(scenes)
            self.scenes = scenes or self.scenes[:1]
            self.top.on_enter()
        return changed
