"""What a screen draws on: a painter that also collects the screen's controls."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Unpack

import pygame

from game.ui.input.controls import Control, Controls, Key, OnPress, Options
from game.ui.input.inputs import Inputs
from game.ui.layout import Box, Rect
from game.ui.render.painter import Painter

_KEPT_A_FRAME = 50_000.0
"""The area of steady parts after which a frame makes no more of them into sprites."""


class Look(NamedTuple):
    """How a control should be drawn. It is `lit` under the mouse or a finger, or else when focused."""

    lit: bool
    pressed: bool
    enabled: bool


class _Backdrop(NamedTuple):
    facts: object
    painted: bool
    controls: list[Control]
    kept_clear: list[Rect]


@dataclass
class _Part:
    facts: object
    controls: list[Control]
    looks: list[Look]
    kept_clear: list[Rect]
    live: list[Callable[[], None]]
    sprite: pygame.Surface | None = None


class Canvas(Painter):
    def __init__(self, surface: pygame.Surface, inputs: Inputs) -> None:
        super().__init__(surface)
        self.inputs = inputs
        self.controls = Controls()
        self.drift: float | None = None
        self.drifting = False
        self._backdrop: _Backdrop | None = None
        self._spares: dict[str, pygame.Surface] = {}
        self._parts: dict[Key, _Part] = {}
        self._may_keep = _KEPT_A_FRAME
        self._live: list[Callable[[], None]] | None = None

    def begin(self, controls: Controls) -> None:
        """Start a drawing of the screen that owns these controls."""
        self.controls, self._may_keep = controls, _KEPT_A_FRAME
        controls.clear()

    def forget_parts(self) -> None:
        self._parts.clear()

    def spare(self, use: str) -> pygame.Surface:
        """A surface like its own. Each is made once: fresh memory takes longer to get than to fill."""
        if use not in self._spares:
            self._spares[use] = self.surface.copy()
        return self._spares[use]

    def backdrop(self, facts: object, draw: Callable[["Canvas"], object]) -> None:
        """A screen's sky and all that lies steady on it, drawn again only when `facts` change.

        It is painted first. If its looks answer to the mouse or the focus, that must be among the facts.
        """
        facts, kept = (facts, self.text_scale, self.high_contrast), self._backdrop
        if self.audit is None and kept and kept.facts == facts and (kept.painted or not self.painting):
            if self.painting:
                self._put_back(self.spare("backdrop"))
            for control in kept.controls:
                self.controls.add(control)
            self.controls.kept_clear += kept.kept_clear
        else:
            earlier, clear = len(list(self.controls)), len(self.controls.kept_clear)
            with self.onto(self.surface):
                draw(self)
            if self.painting:
                self.spare("backdrop").blit(self.surface)
            own = list(self.controls)[earlier:]
            self._backdrop = _Backdrop(facts, self.painting, own, self.controls.kept_clear[clear:])
            if self.painting and any(self.shift):
                self.surface.scroll(*self.shift)

    def _put_back(self, backdrop: pygame.Surface) -> None:
        """The edges that a shake lays bare are filled unshifted."""
        (across, down), (width, height) = self.shift, backdrop.size
        side = pygame.Rect(0 if across > 0 else width + across, 0, abs(across), height)
        end = pygame.Rect(0, 0 if down > 0 else height + down, width, abs(down))
        for edge in filter(None, (side, end)):
            self.surface.blit(backdrop, edge, edge)
        self.surface.blit(backdrop, self.shift)

    def steady(self, name: Key, box: Box, facts: object, draw: Callable[[], object]) -> None:
        """A part of a screen, with its controls, that is drawn again only when `facts` change.

        It must keep inside `box`. The device and the looks of its own controls need not be among the facts.
        """
        controls, part = self.controls, self._parts.get(name)
        facts = facts, controls, self.text_scale, self.inputs.device
        same = part and part.facts == facts and part.looks == list(map(self._look, part.controls))
        if self.audit is not None or not (part and same):
            earlier, clear = len(list(controls)), len(controls.kept_clear)
            live = self._without_live(draw)
            own = list(controls)[earlier:]
            looks = list(map(self._look, own))
            part = self._parts[name] = _Part(facts, own, looks, controls.kept_clear[clear:], live)
        else:
            self._draw_unchanged(part, box, draw)
        for draw_live in part.live:
            draw_live()

    def live(self, draw: Callable[[], object]) -> None:
        """A bit of a steady part that moves. It has no controls, and is drawn over the rest each frame."""
        scale, squeeze = self.text_scale, self.squeeze

        def later() -> None:
            with self.text_scaled(scale, squeeze):
                draw()

        if self._live is None:
            draw()
        else:
            self._live.append(later)

    def _without_live(self, draw: Callable[[], object]) -> list[Callable[[], None]]:
        before, self._live = self._live, []
        try:
            draw()
            return self._live
        finally:
            self._live = before

    def _draw_unchanged(self, part: _Part, box: Box, draw: Callable[[], object]) -> None:
        area = self.px_rect(box)
        if not self.painting or part.sprite:
            if self.painting and part.sprite:
                self.surface.blit(part.sprite, area)
            for control in part.controls:
                self.controls.add(control)
            self.controls.kept_clear += part.kept_clear
        elif self._may_keep > 0:
            # Only what has held still for a frame is made a sprite, and only so much in each frame.
            self._may_keep -= box[2] * box[3]
            sprite = pygame.Surface(area.size, pygame.SRCALPHA)
            with self.onto(sprite, (area.x - self.shift[0], area.y - self.shift[1])):
                self._without_live(draw)
            sprite.set_alpha(255, pygame.RLEACCEL)
            self.surface.blit(sprite, area)
            part.sprite = sprite
        else:
            self._without_live(draw)

    def control(
        self, key: Key, box: Box, on_press: OnPress | None, radius: float = 10, **options: Unpack[Options]
    ) -> Look:
        """Make a box pressable. Its focus ring and tooltip are drawn for it."""
        control = Control(key, Rect(box), on_press, radius, **options)
        self.controls.add(control)
        return self._look(control)

    def _look(self, control: Control) -> Look:
        controls, key = self.controls, control.key
        lit = key == controls.hovered if self.inputs.device.points else controls.has_focus(key)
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
