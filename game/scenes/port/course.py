"""The map's part in port: which port is picked, the ship at its berth, beacons and the rumour."""

from collections.abc import Callable, Mapping
from functools import partial

from game.scenes.map.starmap import SHIP_WIDTH, Starmap
from game.scenes.map.tips import port_tip
from game.scenes.parts.hull import draw_built_ship
from game.scenes.port.docked import DockedScene
from game.scenes.port.prices import price_button
from game.text.catalogue import tr, tr_n
from game.ui import Canvas, Key, Rect, theme
from game.ui.input.controls import OnPress
from game.ui.motion import pulse
from game.voyage.commands import Purchase, Service
from game.voyage.economy import market
from game.voyage.main_button import default_destination
from game.voyage.map import planner
from game.voyage.phases.port import lord_is_here

_CHIP = 80, 28


class Course:
    def __init__(self, scene: DockedScene, on_pick: Callable[[str], object], open_gate: OnPress) -> None:
        self._scene, self._on_pick, self._open_gate = scene, on_pick, open_gate
        self.map = Starmap(scene.view)
        self._routes = planner.routes(scene.view)
        self.route = self._routes[scene.session.course or default_destination(scene.view)]
        scene.session.course = None

    def refresh(self) -> None:
        view = self._scene.view
        self.map = Starmap(view, self.map)
        self._tips = {port: port_tip(view, route) for port, route in self._routes.items()}
        if not self._can_pick(self.route.port):
            self.route = self._routes[default_destination(view)]

    def _can_pick(self, port: str) -> bool:
        """The ship's own port stands for facing the lord."""
        view = self._scene.view
        return lord_is_here(view) if port == view.port else not view.late

    def choose(self, port: str) -> None:
        self.route = self._routes[port]
        self._scene.effects.ring(self.map.plot.centres[port], theme.BRASS, 56)

    def following(self, step: int) -> str:
        """The port after the picked one, or before it, from the nearest to the farthest."""
        ports = [port for port in self._routes if self._can_pick(port)]
        return ports[(ports.index(self.route.port) + step) % len(ports)]

    def point_out(self, canvas: Canvas, port: str) -> None:
        radius = self.map.plot.radii[port] + 9 + 4 * pulse(canvas.ambient() % 1)
        canvas.circle(self.map.plot.centres[port], radius, theme.TEAL, 4)
        canvas.keep_clear(self.map.plot.disc(port).inflate(30, 30))

    def draw(self, canvas: Canvas, prices: Mapping[Purchase, int], strip: Rect) -> None:
        """A button with no place on the map takes one from the end of `strip`."""
        view, plot, way = self._scene.view, self.map.plot, self.route.way
        self.map.draw_traffic(canvas, way)
        for port, radius in plot.radii.items():
            key: Key = "port", port
            pick: OnPress | None = partial(self._on_pick, port) if self._can_pick(port) else None
            if port == view.port and lord_is_here(view):
                key, pick = "gate", self._open_gate
            if canvas.control(key, plot.disc(port), pick, radius + 5, tip=self._tips[port]).lit:
                canvas.circle(plot.centres[port], radius + 3, theme.CREAM, 2)
            if name := plot.labels.get(port):
                canvas.control(("name", port), name, pick, tip=self._tips[port], focusable=False)
        bob = pulse(canvas.ambient() / 2.4 % 1)
        westward = plot.centres[(*way, view.port)[0]][0] < plot.centres[view.port][0]
        centre, heading = self.map.berth.move(0, 2 - 4 * bob).center, 172 if westward else 8
        draw_built_ship(canvas, view, centre, SHIP_WIDTH, flame=0.7 + 0.3 * bob, heading=heading)
        if (rumour := Purchase(Service.RUMOUR)) in prices:
            tip = tr_n(
                "A rumour\nToday’s prices at {n} port nearby. It makes your trades so far final.",
                "A rumour\nToday’s prices at {n} ports nearby. It makes your trades so far final.",
                len(market.within_earshot(view)),
            )
            self._draw_offer(canvas, rumour, prices[rumour], _from_the_end(strip), tip)
        if way and (beacon := Purchase(Service.BEACON, way[0])) in prices:
            label, name = (
                plot.labels.get(view.chart.lanes_from(view.port)[way[0]].ends),
                self.map.name_box(way[-1]),
            )
            box = (
                plot.free_place(label, _CHIP, [name] if name else [], (view.port, way[0])) if label else None
            )
            tip = tr(
                "A beacon on the lane to {port}\nIts encounters become Safe, and pirates keep off it.",
                port=view.level.ports[way[0]].name,
            )
            if label and box:
                pegged = Rect(box.center, (0, 0)).clamp(label.inflate(-24, 0))
                canvas.line(box.center, pegged.topleft, theme.BRASS, 2)
            self._draw_offer(canvas, beacon, prices[beacon], box or _from_the_end(strip), tip)

    def _draw_offer(self, canvas: Canvas, command: Purchase, price: int, box: Rect, tip: str) -> None:
        press, options = self._scene.does(command, tip)
        price_button(canvas, command, box, price, press, command.service.value, **options)


def _from_the_end(strip: Rect) -> Rect:
    strip.w -= _CHIP[0] + 5
    return Rect(strip.right + 5, strip.y, _CHIP[0], strip.h)
