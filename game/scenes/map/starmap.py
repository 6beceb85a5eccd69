"""The sector's map: planets, lanes and their labels, and what is flagged on them."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from game.scenes.map.plot import SHIP, Plot, plot
from game.scenes.parts import port_words
from game.scenes.parts.plurals import counted
from game.text.terms import signed
from game.ui import Canvas, Colour, Point, Rect, theme
from game.ui.layout import HEIGHT, WIDTH, around
from game.ui.render.text import fit
from game.voyage.map import sales, timetable
from game.voyage.phases.lanes import is_quiet, pirate_risk, times_flown
from game.voyage.state.chart import Lane
from game.voyage.view import View

SHIP_WIDTH = 92

_DOTS = theme.mix(theme.MIST, theme.SLATE, 0.3)
_HALO = theme.mix(theme.BRASS, theme.NIGHT, 0.7)
_ICON_STEP = 21
_BEST_MARKETS = 3


def draw_planet(canvas: Canvas, view: View, port_id: str, centre: Point, radius: float) -> None:
    port = view.level.ports[port_id]
    canvas.planet(centre, radius, theme.rgb(port.colour), port.id, port.ring)


def lane_icons(view: View, lane: Lane) -> list[tuple[str | Path, Colour]]:
    hazards = [(view.level.hazards[hazard].art, theme.MIST) for hazard in lane.hazards]
    pirates = [("skull", theme.CORAL)] if pirate_risk(view, lane) else []
    return [*hazards, *pirates, *([("beacon", theme.TEAL)] if lane.beacon else [])]


def lane_tip(view: View, lane: Lane) -> str:
    level, risk = view.level, pirate_risk(view, lane)
    hazards = port_words.listed([level.hazards[hazard].name.lower() for hazard in lane.hazards])
    pirates = f"A {risk}% chance of pirates." if risk else "No pirates."
    if not lane.beacon and (pursuit := port_words.pursuit_notice(view)):
        pirates = f"{pursuit[0]}."
    beacon = " Its beacon makes every encounter Safe." if lane.beacon else ""
    quiet = " Flown before, so less will happen on it." if is_quiet(view, lane) else ""
    title = " to ".join(level.ports[end].name for end in lane.ends)
    return f"{title}\n{counted(lane.days, 'day')}, with {hazards}. {pirates}{beacon}{quiet}"


class Starmap:
    def __init__(self, view: View, large_text: bool) -> None:
        self.view = view
        self._icons = {lane.ends: lane_icons(view, lane) for lane in view.chart.lanes}
        self._tips = {lane.ends: lane_tip(view, lane) for lane in view.chart.lanes}
        # A crowded map gives up its words, and then its larger text, before it lets labels touch.
        for terse, large in dict.fromkeys(((False, large_text), (True, large_text), (True, False))):
            self._days = {
                lane.ends: f"{lane.days}d" if terse else counted(lane.days, "day")
                for lane in view.chart.lanes
            }
            self.plot = self._plotted(large)
            if self.plot.is_clear and (terse or all(map(self.plot.is_on_lane, self._days))):
                break
        self.continue_option = self.plot.labels[SHIP]
        self._markets = self._best_markets()

    def _plotted(self, large: bool) -> Plot:
        def width(text: str, style: theme.Style) -> float:
            return fit(text, style, WIDTH, HEIGHT, 1, large).width * 1.05

        ports = self.view.level.ports
        names = {port: (width(ports[port].name, theme.LABEL) + 10, 26.0) for port in self.view.chart.stops}
        lanes = {
            ends: (width(days, theme.SMALL_STRONG) + 21 + _ICON_STEP * len(self._icons[ends]), 28.0)
            for ends, days in self._days.items()
        }
        return plot(self.view.chart, names, lanes, self.view.port)

    def _best_markets(self) -> dict[str, tuple[sales.Sale, Rect]]:
        view, markets = self.view, {}
        taken: list[Rect] = []
        days = timetable.within_reach(view)
        profits = {port: sales.expected_profit(view, port) for port in days}
        for port in sorted(profits, key=lambda port: (-profits[port], days[port]))[:_BEST_MARKETS]:
            if profits[port]:
                taken.append(self.plot.perch(port, (64, 26), taken))
                markets[port] = sales.expected_sales(view, port)[0], taken[-1]
        return markets

    def draw(self, canvas: Canvas, way: Sequence[str]) -> None:
        """`way` is the course to light up, as the ports after the ship's own."""
        view, centres = self.view, self.plot.centres
        hops = [set(hop) for hop in pairwise((view.port, *way))]
        for lane in view.chart.lanes:
            start, end = (centres[port] for port in lane.ends)
            if set(lane.ends) in hops[:1]:
                canvas.line(start, end, _HALO, 11)
                canvas.line(start, end, theme.BRASS, 4)
            elif set(lane.ends) in hops:
                canvas.dotted(start, end, theme.BRASS, 6)
            elif lane.beacon:
                canvas.line(start, end, theme.TEAL, 3)
            elif times_flown(view, lane):
                canvas.line(start, end, _DOTS, 2)
            else:
                canvas.dotted(start, end, _DOTS)
        for port in view.chart.stops:
            self._port(canvas, port, port in way[-1:])
        for lane in view.chart.lanes:
            self._lane_label(canvas, lane, set(lane.ends) in hops)
        for port in view.chart.stops:
            box, chosen = self.plot.labels[port], port in way[-1:]
            canvas.box(box, theme.INK, radius=8, alpha=150)
            name = view.level.ports[port].name
            canvas.text(name, box, theme.LABEL, theme.BRASS if chosen else theme.CREAM, "centre")

    def _port(self, canvas: Canvas, port: str, chosen: bool) -> None:
        view, (x, y), radius = self.view, self.plot.centres[port], self.plot.radii[port]
        if chosen:
            canvas.circle((x, y), radius + 6, theme.BRASS, 2.5)
        draw_planet(canvas, view, port, (x, y), radius)
        if port == view.chart.gate:
            badge = x + radius - 15, y + radius - 15
            canvas.circle(badge, 20, theme.CORAL)
            canvas.picture(view.lord.art, around(badge, 36))
        if any(contract.port == port for contract in view.ship.contracts):
            inward = 0.7 * (radius - 11)  # Inside the focus ring, which is drawn over everything.
            badge = x - inward, y - inward
            canvas.circle(badge, 13, theme.CREAM)
            canvas.icon("flag", badge, 17, theme.DARK_TEAL)

    def _lane_label(self, canvas: Canvas, lane: Lane, lit: bool) -> None:
        box, icons = self.plot.labels[lane.ends], self._icons[lane.ends]
        border = theme.BRASS if lit else theme.TEAL if lane.beacon else theme.SLATE
        canvas.box(box, theme.INK, border, radius=14)
        words = Rect(box.x + 9, box.y, box.w - 19 - _ICON_STEP * len(icons), box.h)
        canvas.text(self._days[lane.ends], words, theme.SMALL_STRONG, align="centre")
        for place, (icon, tint) in enumerate(icons):
            canvas.icon(icon, (words.right + 12 + _ICON_STEP * place, box.centery), 18, tint)
        canvas.control(("lane", lane.ends), box, None, tip=self._tips[lane.ends], focusable=False)

    def draw_markets(self, canvas: Canvas, chosen: str) -> None:
        """A tag on each of the ports where the hold pays best."""
        for port, (sale, box) in self._markets.items():
            if port == chosen and box.colliderect(self.plot.disc(port).inflate(-8, -8)):
                continue  # The focus ring would cross it, and the card says the same.
            good = self.view.level.goods[sale.good]
            canvas.box(box, theme.TEAL, radius=8)
            canvas.icon(good.art, (box.x + 15, box.centery), 18, theme.INK)
            gain = box.x + 26, box.y, box.w - 29, box.h
            canvas.text(signed(sale.gain), gain, theme.SMALL_STRONG, theme.INK, "centre")
            tip = f"{good.name} should gain {sale.gain} a crate here ({port_words.age_words(sale.quote)})."
            canvas.control(("pays", port), box, None, tip=tip, focusable=False)
