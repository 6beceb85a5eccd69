"""Sends presses and the pointer to a screen's controls, and stops accidental second presses."""

import math
from collections import deque
from collections.abc import Hashable
from dataclasses import replace

from game.ui.audio import Audio
from game.ui.input.actions import DIRECTIONS, Action, Device
from game.ui.input.controls import Control, Key
from game.ui.input.inputs import Press
from game.ui.layout import Point
from game.ui.screen import Drag, Screen

# A second press this soon after the same one, in seconds, is taken for a slip.
GUARD = 0.35
LONG_PRESS = 0.5
"""Seconds. A finger that rests this long asks about a control, and does not press it."""
_SAME_SPOT, _SWIPE = 12, 90
_FLICK_SECONDS = 0.1
_MOVES = (*DIRECTIONS, Action.TAB, Action.BACKTAB)


class Router:
    def __init__(self, audio: Audio) -> None:
        self.now = 0.0
        self.pointer: Point | None = None
        self._audio = audio
        self._last: dict[int, tuple[Hashable, Key, float]] = {}
        self._grip: Point | None = None
        self._spot: Point = (math.inf, math.inf)
        self._dragging = self._by_finger = False
        self._gripped_at = 0.0
        self._trail: deque[tuple[float, Point]] = deque(maxlen=256)

    @property
    def dragging(self) -> bool:
        return self._dragging

    def _slip(self, gesture: Hashable, control: Control | None, player: int) -> bool:
        """Whether this gesture repeats the last one too soon."""
        last_gesture, last_key, when = self._last.get(player, (None, None, -math.inf))
        meant = control is not None and control.rapid and control.key == last_key
        return gesture == last_gesture and self.now - when < GUARD - 1e-6 and not meant

    def _activate(self, control: Control) -> None:
        if not control.enabled:
            self._audio.play("refuse")
        elif control.on_press:
            if control.sound:
                self._audio.play(control.sound)
            control.on_press()

    def press(self, screen: Screen, press: Press) -> None:
        action, player, controls = press.action, press.player, screen.controls
        control = controls.for_hotkey(action, player) if action else None
        if control is None and action is Action.CONFIRM:
            control = controls.get(controls.focus(player))
        if self._slip(action, control, player) or screen.intercept(press) or action is None:
            return
        if control is None and action in _MOVES:
            self._move_focus(screen, action, press)
            return
        self._last[player] = action, control and control.key, self.now
        if control and control.on_press:
            self._activate(control)
        elif screen.on_action(action, press):
            return
        elif action in (Action.CONFIRM, Action.PRIMARY):
            screen.skip()
        elif action is Action.BACK and press.device is Device.KEYBOARD:
            if pause := controls.for_hotkey(Action.PAUSE, player):
                self._activate(pause)
            else:
                screen.on_action(Action.PAUSE, replace(press, action=Action.PAUSE))

    def _move_focus(self, screen: Screen, action: Action, press: Press) -> None:
        focused = screen.controls.get(screen.controls.focus(press.player))
        if focused and focused.on_adjust and action in (Action.LEFT, Action.RIGHT):
            if focused.enabled:
                focused.on_adjust(DIRECTIONS[action][0])
            self._audio.play("click" if focused.enabled else "refuse")
        elif (key := screen.controls.neighbour(action, press.player)) is not None:
            # Having moved, the player means the next press.
            self._last.pop(press.player, None)
            self._audio.play("focus")
            screen.focus(key, press.player)
            screen.on_focus(key)
        else:
            screen.on_action(action, press)

    def _under(self, screen: Screen, point: Point) -> Control | None:
        return screen.controls.near(point) if self._by_finger else screen.controls.at(point)

    def notice_long_press(self, screen: Screen) -> bool:
        """Says whether one has just begun."""
        controls = screen.controls
        if not (self._by_finger and self._grip and self.pointer) or controls.peeking:
            return False
        resting = math.dist(self._grip, self.pointer) <= 2 * _SAME_SPOT
        if resting and self.now - self._gripped_at >= LONG_PRESS:
            controls.peeking, controls.pressed = True, None
        return controls.peeking

    def hover(self, screen: Screen) -> bool:
        """Find the control under the mouse or finger, and say whether it is a different one."""
        control = self._under(screen, self.pointer) if self.pointer else None
        key = control.key if control else None
        if key == screen.controls.hovered:
            return False
        screen.controls.hovered = key
        screen.on_hover(key)
        return True

    def move(self, screen: Screen, point: Point) -> bool:
        """Follow the mouse, and say whether the screen may look different for it."""
        self.pointer = point
        if self._grip:
            self._trail.append((self.now, point))
            self._dragging |= math.dist(self._grip, point) > _SAME_SPOT
            if self._dragging:
                screen.on_drag(Drag(self._grip, point, self._velocity(), released=False))
        return self.hover(screen) or self._dragging

    def use(self, screen: Screen, device: Device) -> None:
        """Say which device the next movement, grip or release is from."""
        self._by_finger = device is Device.TOUCH
        screen.controls.peeking &= self._by_finger

    def grip(self, screen: Screen, point: Point) -> None:
        if self._grip and self._dragging:  # Another finger has taken over, so what was carried goes back.
            screen.on_drag(Drag(self._grip, self._grip, (0, 0), released=True))
        self.let_go(screen)
        screen.controls.peeking = False
        self.move(screen, point)
        if math.dist(point, self._spot) > _SAME_SPOT:
            self._spot = point
        control = self._under(screen, point)
        if not self._slip(self._spot, control, 0):
            self._grip, self._gripped_at = point, self.now
            self._trail.append((self.now, point))
            screen.controls.pressed = control.key if control else None

    def release(self, screen: Screen, point: Point) -> None:
        self._release(screen, point)
        if self._by_finger and not screen.controls.peeking:
            self.lift(screen)

    def lift(self, screen: Screen) -> None:
        """A finger that has gone hovers over nothing."""
        if self._by_finger:
            self.pointer, screen.controls.peeking = None, False
            self.hover(screen)

    def _release(self, screen: Screen, point: Point) -> None:
        self.move(screen, point)
        pressed, control = screen.controls.pressed, self._under(screen, point)
        drag = Drag(self._grip, point, self._velocity(), released=True) if self._grip else None
        dragged = self._dragging
        self.let_go(screen)
        if drag is None or (dragged and screen.on_drag(drag)):
            screen.controls.peeking = False
            return
        if screen.controls.peeking:
            return
        if self._by_finger and math.dist(drag.start, point) > _SWIPE:
            screen.on_scroll(
                1 if max(point[0] - drag.start[0], point[1] - drag.start[1], key=abs) < 0 else -1
            )
            return
        # The guard runs from the release, however long the button was held.
        self._last[0] = self._spot, pressed, self.now
        if control is None or control.on_press is None:
            if not dragged:
                # A note has nothing to press, so a tap is enough to ask about it.
                screen.controls.peeking = self._by_finger and control is not None
                screen.skip()
        elif control.key == pressed:
            if control.focusable and control.hotkey is None:
                screen.focus(control.key, control.player or 0)
                screen.on_focus(control.key)
            self._activate(control)

    def let_go(self, screen: Screen) -> None:
        """Forget a held button, so that its release presses nothing."""
        self._grip, self._dragging, screen.controls.pressed = None, False, None
        self._trail.clear()

    def _velocity(self) -> Point:
        now, end = self._trail[-1]
        earlier = [sample for sample in self._trail if sample[0] < now]
        if not earlier:
            return 0.0, 0.0
        then, start = next((s for s in earlier if now - s[0] <= _FLICK_SECONDS), earlier[-1])
        return (end[0] - start[0]) / (now - then), (end[1] - start[1]) / (now - then)
