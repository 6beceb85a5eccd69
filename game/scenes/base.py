"""What every scene is, and what it is given."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import pygame

from game.saves.settings import Settings
from game.saves.store import Store
from game.ui.audio import Audio
from game.ui.input.inputs import Inputs, Signal
from game.ui.motion import PACE
from game.ui.render.chrome import Chrome
from game.ui.screen import Screen, Stack


@dataclass
class Context:
    store: Store
    stack: "Stack[Scene]" = field(default_factory=Stack)
    audio: Audio = field(default_factory=Audio)
    inputs: Inputs = field(default_factory=Inputs)
    chrome: Chrome = field(default_factory=Chrome)
    quitting: bool = False
    real_time: bool = False
    """Whether slow work is to be spread over frames."""
    chores: deque[Callable[[], object]] = field(default_factory=deque)
    """Work that would stall a later frame, to be done one piece to a quiet frame. It may never be done."""

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def pace(self) -> float:
        """Seconds of animation to a real second."""
        return PACE[self.settings.speed]

    def change_settings(self, **changes: object) -> None:
        """Save some settings, which apply at once."""
        self.store.save_settings(self.settings.model_copy(update=changes))

    def toast(self, message: str) -> None:
        self.chrome.toast(message)

    def quit(self) -> None:
        self.quitting = True


class Scene(Screen):
    """A screen of the game. `Screen` has the hooks to override."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.effects.calm = context.settings.reduced_motion


class Supervisor(Protocol):
    """Stands between the window and the scenes when nobody else is minding the game."""

    def see(self, event: pygame.Event, signals: Sequence[Signal]) -> bool:
        """Watch an event and what it means. True swallows it, even a request to close the window."""

    def update(self, dt: float) -> bool:
        """Let real time pass, and say whether the picture changed."""

    def rescue(self, error: Exception) -> None:
        """A scene raised this. Reset the stack to somewhere safe."""
