"""What is drawn over every screen: the focus ring, the tooltip and toasts."""

from collections import deque
from collections.abc import Callable

from game.ui import theme
from game.ui.input.actions import Action, Device
from game.ui.input.controls import Control, Controls, Key
from game.ui.layout import WIDTH, Rect, around, inset
from game.ui.render.canvas import Canvas

TIP_DELAY = 0.4
_TIP_WIDTH, _TOAST_WIDTH = 340, 720
_TIP_GAP = 10


class Chrome:
    def __init__(self) -> None:
        self.toasts: deque[str] = deque()
        self.toolbar: Callable[[Canvas], None] | None = None
        """Draws controls of the host's own, which join those of the top screen."""
        self._toast_age = 0.0
        self._subject: Key = None
        self._dwell = 0.0
        self._tip = ""
        self._hushed = False
        self._showing: object = None

    def toast(self, message: str) -> None:
        """Messages are shown one at a time, each for long enough to read."""
        if message not in self.toasts:
            self.toasts.append(message)

    def update(self, dt: float, controls: Controls, device: Device) -> bool:
        """Let real time pass, and say whether the picture changed. Call it with no time after input."""
        self._follow(dt, controls, device)
        if self.toasts:
            self._toast_age += min(dt, 0.5)
            if self._toast_age > 2.5 + len(self.toasts[0]) / 15:
                self.toasts.popleft()
                self._toast_age = 0
        tipped = self._tipped(controls)
        before, self._showing = self._showing, (tipped and tipped.key, self.toasts[0] if self.toasts else "")
        return self._showing != before

    def _follow(self, dt: float, controls: Controls, device: Device) -> None:
        """Only the player's own question raises a tooltip: not a default focus, nor a resting mouse."""
        mouse = device is Device.MOUSE
        subject = controls.hovered if device.points else controls.chosen.get(0)
        if device is Device.TOUCH:  # The finger has done its waiting.
            self._subject, self._dwell, self._hushed = subject, TIP_DELAY, not controls.peeking
            return
        control = controls.get(subject)
        tip = control.tip if control else ""
        if subject != self._subject:
            # A change that came with time, and not with input, is the screen moving under the mouse.
            self._dwell, self._hushed = 0, mouse and dt > 0
        else:
            pressed = control is not None and subject == controls.pressed and _pressable(control)
            self._dwell += dt
            self._hushed |= mouse and (pressed or tip != self._tip)
        self._subject, self._tip = subject, tip

    def _tipped(self, controls: Controls) -> Control | None:
        control = None if self._hushed else controls.get(self._subject)
        return control if control and control.tip and (control.is_note or self._dwell >= TIP_DELAY) else None

    def draw(self, canvas: Canvas, players: int) -> None:
        device = canvas.inputs.device
        for player in range(players):
            focused = canvas.controls.get(canvas.controls.focus(player))
            if focused and (not device.points or (players > 1 and device is Device.MOUSE)):
                _ring(canvas, focused, theme.PLAYER_COLOURS[player] if players > 1 else theme.WHITE)
        if self.toasts:
            _toast(canvas, self.toasts[0])
        if control := self._tipped(canvas.controls):
            _tooltip(canvas, control)


def _ring(canvas: Canvas, control: Control, colour: theme.Colour) -> None:
    # Dark inside light, so that it shows on cream as well as on night.
    reach = 8.5 if canvas.high_contrast else 5.5
    outside = control.rect.inflate(2 * reach, 2 * reach)
    canvas.box(outside, None, colour, radius=control.radius + reach, line=reach - 2)
    canvas.box(control.rect.inflate(5, 5), None, theme.INK, radius=control.radius + 2.5, line=3)


def _pressable(control: Control) -> bool:
    return control.enabled and not control.is_note


def _beside(canvas: Canvas, control: Control, width: float, height: float) -> Rect:
    """A box on the side of the control where it hides least: below, if that is as good as any."""
    (x, y), rect, window = control.rect.center, control.rect, inset(canvas.bounds, 8)
    across, down = (rect.w + width) / 2 + _TIP_GAP, (rect.h + height) / 2 + _TIP_GAP

    def harm(box: Rect) -> tuple[bool, float, bool, int, float]:
        hidden = [other for other in canvas.controls if other.rect.colliderect(box)]
        choices = [other for other in hidden if _pressable(other)]
        brass = any(other.hotkey is Action.PRIMARY for other in choices)
        area = sum(part.w * part.h for part in (other.rect.clip(box) for other in hidden))
        barred = sum(part.w * part.h for part in (clear.clip(box) for clear in canvas.controls.kept_clear))
        return box.colliderect(rect), barred, brass, len(choices), area

    flush = (width - rect.w) / 2
    # A hand hides what lies below its finger.
    sides = (-down,) if canvas.inputs.by_finger and y - down > window.top else (down, -down)
    centres = [(x + slide, y + side) for slide in (0, flush, -flush) for side in sides]
    centres += [(x - across, y), (x + across, y)]
    boxes = [around(centre, width, height).clamp(window) for centre in centres]
    if all(harm(box)[1] for box in boxes):
        # Further off, past whatever must stay in sight.
        for clear in canvas.controls.kept_clear:
            beyond = (x, clear.top - height / 2 - _TIP_GAP), (clear.left - width / 2 - _TIP_GAP, y)
            boxes += [around(centre, width, height).clamp(window) for centre in beyond]
        boxes.sort(key=lambda box: abs(box.centerx - x) + abs(box.centery - y))
        return min(boxes, key=lambda box: harm(box)[:2])
    return min(boxes, key=harm)


def _tooltip(canvas: Canvas, control: Control) -> None:
    """The first of several lines is a title."""
    title, _, body = control.tip.partition("\n") if "\n" in control.tip else ("", "", control.tip)
    widest = canvas.grown(_TIP_WIDTH, 1.5 * _TIP_WIDTH)
    title_width, title_height = canvas.measure(title, theme.STRONG, widest) if title else (0, 0)
    width, height = canvas.measure(body, theme.SMALL, widest)
    box = _beside(
        canvas, control, max(width, title_width) + 28, title_height + height + (22 if title else 20)
    )
    canvas.box(box, theme.NIGHT, theme.MIST, line=1.5, shadow=True)
    with canvas.above():
        canvas.text(title, (box.x + 14, box.y + 10, widest, title_height), theme.STRONG, theme.BRASS)
        canvas.text(body, (box.x + 14, box.bottom - 10 - height, widest, height), theme.SMALL)


def _toast(canvas: Canvas, message: str) -> None:
    width, height = canvas.measure(message, theme.STRONG, _TOAST_WIDTH, 400)
    centre = WIDTH / 2, 78 + height / 2
    canvas.box(around(centre, width + 44, height + 24), theme.CREAM, theme.BRASS, line=3, shadow=True)
    with canvas.above():
        canvas.text(message, around(centre, _TOAST_WIDTH, height), theme.STRONG, theme.INK, "centre")
