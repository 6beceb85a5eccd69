"""What a screen draws on: a painter that also collects the screen's controls."""

from collections.abc import Callable
from typing import NamedTuple, Unpack

import pygame

from game.ui.input.actions import Device
from game.ui.input.controls import Control, Controls, Key, OnPress, Options
from game.ui.input.inputs import Inputs
from game.ui.layout import Box, Rect
from game.ui.render.painter import Painter


class Look(NamedTuple):
    """How a control should be drawn. It is `lit` under the mouse or, off the mouse, when focused."""

    lit: bool
    pressed: bool
    enabled: bool


class _Backdrop(NamedTuple):
    facts: object
    painted: bool
    controls: list[Control]


class Canvas(Painter):
    def __init__(self, surface: pygame.Surface, inputs: Inputs) -> None:
        super().__init__(surface)
        self.inputs = inputs
        self.controls = Controls()
        self.drift: float | None = None
        self.drifting = False
        self._backdrop: _Backdrop | None = None
        self._spares: dict[str, pygame.Surface] = {}

    def spare(self, use: str) -> pygame.Surface:
        """A surface like its own. Each is made once: fresh memory takes longer to get than to fill."""
        if use not in self._spares:
            self._spares[use] = self.surface.copy()
        return self._spares[use]

    def backdrop(self, facts: object, draw: Callable[["Canvas"], object]) -> None:
        """A screen's sky and all that lies steady on it, drawn again only when `facts` change.

        It is painted first. If its looks answer to the mouse or the focus, that must be among the facts.
        """
        facts, kept = (facts, self.text_scale, self.px((0, 0))), self._backdrop
        if self.audit is None and kept and kept.facts == facts and (kept.painted or not self.painting):
            if self.painting:
                self.surface.blit(self.spare("backdrop"))
            for control in kept.controls:
                self.controls.add(control)
            return
        earlier = len(list(self.controls))
        draw(self)
        if self.painting:
            self.spare("backdrop").blit(self.surface)
        self._backdrop = _Backdrop(facts, self.painting, list(self.controls)[earlier:])

    def control(
        self, key: Key, box: Box, on_press: OnPress | None, radius: float = 10, **options: Unpack[Options]
    ) -> Look:
        """Make a box pressable. Its focus ring and tooltip are drawn for it."""
        control = Control(key, Rect(box), on_press, radius, **options)
        controls = self.controls
        controls.add(control)
        lit = key == controls.hovered if self.inputs.device is Device.MOUSE else controls.has_focus(key)
        return Look(lit, control.enabled and key == controls.pressed, control.enabled)

    def explain(self, key: Key, box: Box, tip: str) -> None:
        """Give a tooltip to something that cannot be pressed. The focus can reach it too."""
        self.controls.add(Control(key, Rect(box), None, tip=tip))

    def keep_clear(self, box: Box) -> None:
        """Tooltips stay off this box."""
        self.controls.kept_clear.append(Rect(box))

    def ambient(self) -> float:
        """Seconds, for idle bobbing and twinkling. Asking keeps the screen redrawing at a gentle rate.

        It stays at zero when motion is reduced.
        """
        self.drifting = self.drift is not None
        return self.drift or 0.0
