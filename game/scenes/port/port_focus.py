"""How the arrows walk the port: between the tabs, the rows of the open counter and the foot."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from game.scenes.port.counters import PANEL, SHELF
from game.ui import Action, Key
from game.ui.input import navigation
from game.ui.input.controls import Control, Controls
from game.ui.input.navigation import Lead

_FOOT_HEIGHT = 64


class PortFocus(Controls):
    """The nearest control is often the wrong one here, since the rows are ragged."""

    open_tab: Key = None

    def _map(self, player: int) -> tuple[list[Key], navigation.Links]:
        controls = self._stops(player)
        stops = tuple(navigation.Stop(c.key, c.rect.center, c.rect.size, c.is_note, False) for c in controls)
        return [stop.key for stop in stops], navigation.link(stops, tuple(self._leads(controls)))

    def _leads(self, controls: list[Control]) -> Iterator[Lead]:
        strip = self[self.open_tab].rect
        tabs = [c for c in controls if c.rect.y == strip.y and not c.is_note]
        foot = [c for c in controls if 0 < c.rect.y - PANEL.bottom < _FOOT_HEIGHT and c.rect.x >= PANEL.x]
        brass = next(c for c in foot if c.hotkey is Action.PRIMARY)
        inside = sorted(
            (c for c in controls if PANEL.contains(c.rect)), key=lambda c: (c.rect.centery, c.rect.x)
        )
        rows = [list(row) for _, row in groupby(inside, key=lambda c: c.rect.centery)]
        for row in (tabs, *rows, sorted(foot, key=lambda c: c.rect.x)):
            for left, right in pairwise(row):
                yield left.key, Action.RIGHT, right.key
                yield right.key, Action.LEFT, left.key
        buttons = [c for c in inside if not c.is_note]
        for control in inside:
            among = inside if control.is_note else buttons
            yield control.key, Action.UP, (_beyond(control, among, -1) or self[self.open_tab]).key
            yield control.key, Action.DOWN, (_beyond(control, among, 1) or brass).key
        first = min(inside, key=lambda c: (c.is_note, not c.enabled, c.rect.y < SHELF.y), default=None)
        yield from ((tab.key, Action.DOWN, (first or brass).key) for tab in tabs)
        yield from ((c.key, Action.UP, first.key if first else self.open_tab) for c in foot)


def _beyond(control: Control, among: list[Control], way: int) -> Control | None:
    """The next one down (1) or up (−1) in its column or, where that ends, in the next row."""
    here = control.rect

    def distance(other: Control) -> tuple[float, ...]:
        aside = abs(other.rect.centerx - here.centerx)
        return other.rect.x != here.x, abs(other.rect.centery - here.centery), aside

    return min((c for c in among if (c.rect.centery - here.centery) * way > 0), key=distance, default=None)
