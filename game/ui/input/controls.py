"""The controls that a screen registered when it was last drawn, and which of them has the focus."""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import TypedDict

from game.ui.input import navigation
from game.ui.input.actions import Action, Device
from game.ui.layout import Point, Rect

Key = Hashable
OnPress = Callable[[], object]

FINGER = 55
"""The least width and height of what a finger presses, padding included: 44 pixels at 1024×768."""
_MOST_PADDING = 28

# Buttons that are on every screen, and so are never what Enter should mean unasked.
_ASIDES = (Action.PAUSE, Action.RULES, Action.LOG, Action.UNDO)


class Options(TypedDict, total=False):
    """What any widget can be told about its control; see `Control`."""

    hotkey: Action | None
    enabled: bool
    tip: str
    command: object
    rapid: bool
    focusable: bool
    player: int | None
    sound: str | None
    on_adjust: Callable[[int], object] | None


@dataclass(slots=True)
class Control:
    """Something to press or, with no `on_press`, a note that only shows its tip.

    `command` is whatever the press stands for, so that drivers can find it. A `rapid` control may be
    pressed again at once. One that is not `focusable` needs a hotkey or a twin. One with `on_adjust`
    takes left and right as −1 and +1. In a game for two, `player` says whose it is.
    """

    key: Key
    rect: Rect
    on_press: OnPress | None
    radius: float = 10
    hotkey: Action | None = None
    enabled: bool = True
    tip: str = ""
    command: object = None
    rapid: bool = False
    focusable: bool = True
    player: int | None = None
    sound: str | None = "click"
    on_adjust: Callable[[int], object] | None = None

    @property
    def is_note(self) -> bool:
        return self.on_press is None and self.on_adjust is None

    @property
    def has_room_to_spare(self) -> bool:
        return min(self.rect.size) >= FINGER + _MOST_PADDING / 2

    def distance(self, point: Point) -> float:
        (x, y), rect = point, self.rect
        return math.hypot(max(rect.left - x, 0, x - rect.right), max(rect.top - y, 0, y - rect.bottom))

    def padded(self, share: float) -> Rect:
        """Its box, with this share of what it lacks of a finger's size added to each side."""
        across, down = (min(_MOST_PADDING, max(0, FINGER - side) * share) for side in self.rect.size)
        return self.rect.inflate(2 * across, 2 * down)


class Controls:
    """In drawing order, so later ones lie on top."""

    def __init__(self) -> None:
        self.hovered: Key = None
        self.pressed: Key = None
        self.peeking = False
        """Whether a finger has asked about the hovered control, in place of pressing it."""
        self.chosen: dict[int, Key] = {}
        self._focus: dict[int, Key] = {}
        self._by_key: dict[Key, Control] = {}
        self.kept_clear: list[Rect] = []
        self._leads: list[navigation.Lead] = []

    def __iter__(self) -> Iterator[Control]:
        return iter(self._by_key.values())

    def __contains__(self, key: Key) -> bool:
        return key in self._by_key

    def __getitem__(self, key: Key) -> Control:
        return self._by_key[key]

    def get(self, key: Key) -> Control | None:
        return self._by_key.get(key)

    def clear(self) -> None:
        self._by_key, self.kept_clear, self._leads = {}, [], []

    def add(self, control: Control) -> None:
        if control.key in self._by_key:
            raise ValueError(f"Two controls have the key {control.key!r}.")
        self._by_key[control.key] = control

    def lead(self, start: Key, way: Action, end: Key) -> None:
        """Lays an arrow's link, where the nearest control would be the wrong one."""
        self._leads.append((start, way, end))

    def for_command(self, command: object) -> Control | None:
        return next((c for c in self if c.enabled and c.command == command), None)

    def for_hotkey(self, action: Action, player: int = 0) -> Control | None:
        matches = [c for c in self if c.hotkey is action and c.player in (None, player)]
        return max(reversed(matches), key=lambda control: control.enabled, default=None)

    def at(self, point: Point) -> Control | None:
        """The topmost control at a point. Notes give way to anything that can be pressed."""
        under = [control for control in self if control.rect.collidepoint(point)]
        return min(reversed(under), key=lambda control: control.is_note, default=None)

    def near(self, point: Point) -> Control | None:
        """The control that a finger at this point means. Small ones are padded, where there is room."""
        under = self.at(point)
        if under is None:
            share = 1.0  # One that is hemmed in on one side makes up for it on the other.
        elif under.has_room_to_spare:
            share = 1.0 if under.is_note else 0.5
        elif under.is_note:
            share = 0.5
        else:
            return under
        close = [c for c in self if c.rect and c.padded(share).collidepoint(point)]
        if under and not under.is_note:
            above = close[close.index(under) + 1 :]
            small = (c for c in close if c.enabled and c.on_press and not c.has_room_to_spare)
            close = [c for c in small if c in above or not c.rect.colliderect(under.rect)]
        return min(reversed(close), key=lambda c: (c.is_note, c.distance(point)), default=under)

    def focus(self, player: int = 0) -> Key:
        return self._focus.get(player)

    def spotlight(self, device: Device) -> Key:
        """What the player is looking at: under the mouse or finger, or else the focus."""
        return self.hovered if device.points else self.focus()

    def choose(self, key: Key, player: int = 0) -> None:
        self.chosen[player] = self._focus[player] = key

    def has_focus(self, key: Key) -> bool:
        return key in self._focus.values()

    def settle(self, default: Key, players: int) -> bool:
        """After a draw, put each focus on a control that exists. Says whether any moved."""
        before, self._focus = self._focus, {}
        for player in range(players):
            stops = {control.key: control for control in self._stops(player)}
            if self.chosen.get(player) not in stops:
                self.chosen.pop(player, None)
            live = [c for c in stops.values() if c.enabled and not c.is_note and c.hotkey not in _ASIDES]
            likely = min(live, key=lambda c: c.hotkey is not Action.PRIMARY, default=None)
            unasked = default if default in stops else likely and likely.key
            self._focus[player] = self.chosen.get(player, unasked)
        return self._focus != before

    def _stops(self, player: int) -> list[Control]:
        return [control for control in self if control.focusable and control.player in (None, player)]

    def _map(self, player: int) -> tuple[list[Key], navigation.Links]:
        stops = tuple(
            navigation.Stop(c.key, c.rect.center, c.rect.size, c.is_note, c.on_adjust is not None)
            for c in self._stops(player)
        )
        keys = [stop.key for stop in stops]
        leads = tuple(lead for lead in self._leads if lead[0] in keys and lead[2] in keys)
        return keys, navigation.link(stops, leads)

    def neighbour(self, action: Action, player: int = 0) -> Key:
        """Where an arrow or Tab takes the focus, if anywhere."""
        keys, links = self._map(player)
        if self.focus(player) not in keys:
            return keys[0] if keys else None
        here = keys.index(self.focus(player))
        if action in (Action.TAB, Action.BACKTAB):
            return keys[(here + (1 if action is Action.TAB else -1)) % len(keys)]
        return keys[links[here][action]] if action in links[here] else None

    def route(self, key: Key, player: int = 0) -> list[Action]:
        """The arrow presses that take the focus to a control, as the screen stands now."""
        keys, links = self._map(player)
        if key not in keys:
            raise KeyError(f"No control that takes the focus has the key {key!r}.")
        focus = self.focus(player)
        wake, start = ([], keys.index(focus)) if focus in keys else ([Action.DOWN], 0)
        return wake + navigation.paths_from(links, start)[keys.index(key)]
