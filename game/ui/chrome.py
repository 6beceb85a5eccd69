"""What is drawn over every screen: the focus ring, the tooltip and toasts."""

from collections import deque

from game.ui import theme
from game.ui.actions import Device
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls, Key
from game.ui.layout import WIDTH, Rect, around, inset

TIP_DELAY = 0.4
_TIP_WIDTH, _TOAST_WIDTH = 340, 720


class Chrome:
    def __init__(self) -> None:
        self.toasts: deque[str] = deque()
        self._toast_age = 0.0
        self._subject: Key = None
        self._dwell = 0.0
        self._showing: object = None

    def toast(self, message: str) -> None:
        """Messages are shown one at a time, each for long enough to read."""
        if message not in self.toasts:
            self.toasts.append(message)

    def update(self, dt: float, controls: Controls, device: Device) -> bool:
        """Let real time pass, and say whether the picture changed."""
        # A default focus is not the player's question, so it raises no tooltip.
        subject = controls.hovered if device is Device.MOUSE else controls.chosen.get(0)
        self._dwell = self._dwell + dt if subject == self._subject else 0
        self._subject = subject
        if self.toasts:
            self._toast_age += min(dt, 0.5)
            if self._toast_age > 2.5 + len(self.toasts[0]) / 15:
                self.toasts.popleft()
                self._toast_age = 0
        tipped = self._tipped(controls)
        before, self._showing = self._showing, (tipped and tipped.key, self.toasts[0] if self.toasts else "")
        return self._showing != before

    def _tipped(self, controls: Controls) -> Control | None:
        control = controls.get(self._subject)
        return control if control and control.tip and (control.is_note or self._dwell >= TIP_DELAY) else None

    def draw(self, canvas: Canvas, players: int) -> None:
        for player in range(players):
            focused = canvas.controls.get(canvas.controls.focus(player))
            if focused and (players > 1 or canvas.inputs.device is not Device.MOUSE):
                _ring(canvas, focused, theme.PLAYER_COLOURS[player] if players > 1 else theme.WHITE)
        if self.toasts:
            _toast(canvas, self.toasts[0])
        if control := self._tipped(canvas.controls):
            _tooltip(canvas, control)


def _ring(canvas: Canvas, control: Control, colour: theme.Colour) -> None:
    # Dark inside light, so that it shows on cream as well as on night.
    canvas.box(control.rect.inflate(11, 11), None, colour, radius=control.radius + 5.5, line=3.5)
    canvas.box(control.rect.inflate(5, 5), None, theme.INK, radius=control.radius + 2.5, line=3)


def _tooltip(canvas: Canvas, control: Control) -> None:
    """Below the control if there is room. The first of several lines is a title."""
    title, _, body = control.tip.partition("\n") if "\n" in control.tip else ("", "", control.tip)
    title_width, title_height = canvas.measure(title, theme.STRONG, _TIP_WIDTH) if title else (0, 0)
    width, height = canvas.measure(body, theme.SMALL, _TIP_WIDTH)
    window = inset(canvas.bounds, 8)
    box = Rect(0, 0, max(width, title_width) + 28, title_height + height + (22 if title else 20))
    box.midtop = control.rect.centerx, control.rect.bottom + 10
    if control.tip_above or box.bottom > window.bottom:
        box.bottom = control.rect.top - 10
    box.clamp_ip(window)
    canvas.box(box, theme.NIGHT, theme.MIST, line=1.5, shadow=True)
    with canvas.above():
        canvas.text(title, (box.x + 14, box.y + 10, _TIP_WIDTH, title_height), theme.STRONG, theme.BRASS)
        canvas.text(body, (box.x + 14, box.bottom - 10 - height, _TIP_WIDTH, height), theme.SMALL)


def _toast(canvas: Canvas, message: str) -> None:
    width, height = canvas.measure(message, theme.STRONG, _TOAST_WIDTH, 400)
    centre = WIDTH / 2, 78 + height / 2
    canvas.box(around(centre, width + 44, height + 24), theme.CREAM, theme.BRASS, line=3, shadow=True)
    with canvas.above():
        canvas.text(message, around(centre, _TOAST_WIDTH, height), theme.STRONG, theme.INK, "centre")
