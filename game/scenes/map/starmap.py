"""The sector's map: planets, what they want, and the lanes between them."""

import math
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from game.scenes.map.plot import FIELD, SHIP, Plot, plot, wants_key
from game.scenes.map.postcard import draw_planet
from game.scenes.map.tips import lane_tip
from game.ui import Canvas, Colour, Point, Rect, theme, widgets
from game.ui.layout import WIDTH, around
from game.ui.motion import between
from game.ui.render.text import fit
from game.voyage.phases.lanes import pirate_risk, times_flown
from game.voyage.state.chart import Lane
from game.voyage.view import View

SHIP_WIDTH = 84

_DOTS = theme.mix(theme.MIST, theme.SLATE, 0.35)
_HALO = theme.mix(theme.BRASS, theme.NIGHT, 0.7)
_FAR_PIRATES = theme.mix(theme.CORAL, theme.SLATE, 0.4)
_ICON_STEP, _TAG = 20, 24
_NAME_ROOM = 1.25
"""The text scale for which a name has room on the map. Its tip has it larger."""
_NAME_HEIGHT = 24
_MOST_NAMED = 5
_BEAD_GAP, _BEAD_SPEED = 30, 22

Icons = list[tuple[str | Path, Colour]]


class Starmap:
    """Only the lanes from the ship's port show their hazards, and only its neighbours their names."""

    def __init__(self, view: View, earlier: "Starmap | None" = None) -> None:
        """The labels stay where an `earlier` map of the same visit had them."""
        self.view = view
        self._tips = {lane.ends: lane_tip(view, lane) for lane in view.chart.lanes}
        self._icons = {lane.ends: self._lane_icons(lane) for lane in view.chart.lanes}
        self.plot: Plot = earlier.plot if earlier else self._clear_plot()

    def _lane_icons(self, lane: Lane) -> Icons:
        view, near = self.view, self.view.port in lane.ends
        icons: Icons = [(view.level.hazards[hazard].art, theme.CREAM) for hazard in lane.hazards if near]
        if lane.beacon:
            icons.append(("beacon", theme.TEAL))
        elif pirate_risk(view, lane) if near or not view.sector.primer else lane.pirate and lane.risk:
            icons.append(("skull", theme.CORAL if near else _FAR_PIRATES))
        return icons

    def _name_size(self, port: str) -> Point:
        name = self.view.level.ports[port].name
        return fit(name, theme.LABEL, WIDTH, _NAME_HEIGHT, 1, _NAME_ROOM).width * 1.05 + 10, _NAME_HEIGHT

    def _clear_plot(self) -> Plot:
        """A crowded map gives up the far lanes' labels, the far ports' wants and then the near ones'."""
        chart, here = self.view.chart, self.view.port
        near = chart.lanes_from(here)
        names = {port: self._name_size(port) for port in near if len(near) <= _MOST_NAMED}
        wants = {
            port: (_TAG * len(s.wants), _TAG) for port, s in chart.stops.items() if s.wants and port != here
        }
        near_wants = {port: size for port, size in wants.items() if port in near}
        # There is room for the beacon that may yet be bought.
        close = {lane.ends: (30 + _ICON_STEP * (len(lane.hazards) + 1), 28) for lane in near.values()}
        far = {ends: (22 + _ICON_STEP * len(icons), 22) for ends, icons in self._icons.items()}
        for named, wanted, lanes in (
            (names, wants, far | close),
            (names, wants, close),
            (names, near_wants, close),
            ({}, {}, close),
        ):
            if (laid := plot(chart, named, wanted, lanes, here)).is_clear:
                return laid
        return plot(chart, {}, {}, {}, here)

    @property
    def berth(self) -> Rect:
        """Where the docked ship is drawn."""
        return self.plot.labels[SHIP]

    def name_box(self, port: str) -> Rect | None:
        return self.plot.labels.get(port) or self.plot.free_place(self.plot.disc(port), self._name_size(port))

    def draw(self, canvas: Canvas, way: Sequence[str]) -> None:
        """`way` is the course to light up, as the ports after the ship's own."""
        view, chosen = self.view, way[-1] if way else None
        hops = [set(hop) for hop in pairwise((view.port, *way))]
        for lane in view.chart.lanes:
            self._draw_lane(canvas, lane, set(lane.ends) in hops[:1], set(lane.ends) in hops)
        for port in view.chart.stops:
            self._draw_port(canvas, port, port == chosen)
        for lane in view.chart.lanes:
            if lane.ends in self.plot.labels:
                self._draw_lane_label(canvas, lane, set(lane.ends) in hops)
        for port in view.chart.stops:
            if box := self.name_box(port) if port == chosen else self.plot.labels.get(port):
                canvas.box(box, theme.INK, radius=8, alpha=190)
                ink = theme.BRASS if port == chosen else theme.CREAM
                canvas.text(view.level.ports[port].name, box, theme.LABEL, ink, "centre")

    def draw_traffic(self, canvas: Canvas, way: Sequence[str]) -> None:
        """Beads that run along the course."""
        laid, run = self.plot, canvas.ambient() * _BEAD_SPEED % _BEAD_GAP
        named = self.name_box(way[-1]) if way else None
        covers = [*laid.labels.values(), *map(laid.disc, laid.centres), *filter(None, [named])]
        for start, end in pairwise(laid.centres[port] for port in (self.view.port, *way)):
            length = math.dist(start, end)
            for bead in range(int(length // _BEAD_GAP)):
                at = between(start, end, (bead * _BEAD_GAP + run) / length)
                if around(at, 8).collidelist(covers) < 0 and FIELD.collidepoint(at):
                    canvas.circle(at, 3.5, theme.CREAM)

    def _draw_lane(self, canvas: Canvas, lane: Lane, next_up: bool, on_course: bool) -> None:
        """Each kind has a stroke of its own, so that none needs its colour."""
        start, end = (self.plot.centres[port] for port in lane.ends)
        if on_course:
            canvas.line(start, end, _HALO, 12 if next_up else 8)
            canvas.line(start, end, theme.BRASS, 5 if next_up else 2)
        elif lane.beacon:
            canvas.line(start, end, theme.TEAL, 6)
            canvas.line(start, end, theme.INK, 2)
        elif times_flown(self.view, lane):
            canvas.line(start, end, _DOTS, 1.5)
        elif self.view.port in lane.ends:
            canvas.dotted(start, end, theme.CREAM, 5, 11)
        else:
            canvas.dotted(start, end, _DOTS, 3.5)

    def _draw_port(self, canvas: Canvas, port: str, chosen: bool) -> None:
        view, (x, y), radius = self.view, self.plot.centres[port], self.plot.radii[port]
        if chosen:
            canvas.glow((x, y), radius * 2.6, theme.BRASS, 120)
            canvas.circle((x, y), radius + 6, theme.BRASS, 3)
        draw_planet(canvas, view.level.ports[port], (x, y), radius)
        if port == (view.port if view.late else view.chart.gate):
            canvas.circle((x, y), radius + 1, theme.CORAL)
            canvas.picture(view.lord.art, around((x, y), 2 * radius - 3))
        if any(contract.port == port for contract in view.ship.contracts):
            badge = x - 0.7 * radius, y - 0.7 * radius
            canvas.circle(badge, 11, theme.CREAM)
            canvas.icon("flag", badge, 15, theme.DARK_TEAL)
        if tags := self.plot.labels.get(wants_key(port)):
            for place, wanted in enumerate(view.chart.stops[port].wants):
                good, tag = view.level.goods[wanted], Rect(tags.x + _TAG * place, tags.y, _TAG, _TAG)
                widgets.crate(canvas, tag.inflate(-2, -2), theme.rgb(good.colour), good.art)
                if view.cargo[wanted]:
                    canvas.box(tag.inflate(2, 2), None, theme.WHITE, radius=6)

    def _draw_lane_label(self, canvas: Canvas, lane: Lane, lit: bool) -> None:
        room, icons, near = self.plot.labels[lane.ends], self._icons[lane.ends], self.view.port in lane.ends
        figure = 26 if near else 20
        icons = icons[: int((room.w - figure) // _ICON_STEP)]
        box = around(room.center, figure + 2 + 2 * near + _ICON_STEP * len(icons), room.h)
        pill = box.inflate(canvas.grown(0, 8), canvas.grown(0, 8))
        canvas.box(pill, theme.INK, theme.BRASS if lit else theme.SLATE, radius=pill.h / 2, line=1 + near)
        days, ink = (
            Rect(box.x + 2 + 2 * near, box.y + 2 * near, figure - 2 - 2 * near, box.h - 4 * near),
            theme.CREAM if near or lit else theme.MIST,
        )
        days.inflate_ip(0, canvas.grown(0, 4))
        canvas.text(str(lane.days), days, theme.NUMBER.sized(19 if near else 17), ink, "centre")
        for place, (icon, tint) in enumerate(icons):
            canvas.icon(icon, (days.right + 8 + _ICON_STEP * place, box.centery), 18 if near else 14, tint)
        canvas.control(("lane", lane.ends), box, None, 14, tip=self._tips[lane.ends], focusable=lit)
