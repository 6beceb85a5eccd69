"""The ship flying a stretch of its lane, between one happening and the next."""

import math
from dataclasses import replace
from functools import partial

from game.scenes.base import Context
from game.scenes.map.postcard import draw_postcard
from game.scenes.map.starmap import SHIP_WIDTH, Starmap
from game.scenes.parts.hull import draw_built_ship
from game.scenes.port.places import FOOT_HEIGHT, QUAY
from game.scenes.port.steady import SteadyScene
from game.scenes.session import Session
from game.scenes.soundtrack import on_the_lane
from game.scenes.table import foot
from game.scenes.table.hold import draw_hold
from game.scenes.table.rack import draw_rack
from game.text.catalogue import tr
from game.ui import Canvas, Rect, theme, widgets
from game.ui.cue import Cue
from game.ui.motion import between, ease_in_out, lerp
from game.voyage.dice import rack
from game.voyage.view import View

_SECONDS = 0.75


class FlightScene(SteadyScene):
    """Shows the voyage as it was `before`, but for the days, so that nothing ahead is given away."""

    def __init__(self, context: Context, session: Session, before: View) -> None:
        super().__init__(context, session)
        was, now = before.position.trip, session.view.position.trip
        trip = was or now
        self._destination = trip.destination if trip else session.view.port
        self._days = before.chart.lanes_from(before.port)[self._destination].days
        self._flown = was.days_flown if was else 0, now.days_flown if now else self._days
        # Whatever happens on the last day happens short of the port.
        self._stretch = self._flown[0] / (self._days + 1), self._flown[1] / (self._days + 1) if now else 1
        self._before = self.view = before
        self._share = 0.0
        self._map = Starmap(before)
        self.timeline.add(_SECONDS, start=partial(context.audio.play, "fly"), during=self._fly)
        if now is None:
            self.timeline.call(partial(context.audio.play, "dock"))
        self.timeline.call(partial(session.host.show, session))

    def cue(self) -> Cue:
        return on_the_lane(self._before)

    def _fly(self, share: float) -> None:
        self._share, position = share, self._before.position
        day = position.day + round(share * (self._flown[1] - self._flown[0]))
        if day != self.view.position.day:
            self.view = View(self.view.level, replace(position, day=day))

    def draw_steady(self, canvas: Canvas) -> None:
        self._map.draw(canvas, (self._destination,))
        self._draw_card(canvas)
        widgets.hud_bar(canvas, "bottom", FOOT_HEIGHT)
        ship = self._before
        draw_hold(canvas, ship)
        draw_rack(canvas, rack.sockets(ship), ship, free=ship.rack_places - len(ship.rack))

    def draw_scene(self, canvas: Canvas) -> None:
        view, centres = self._before, self._map.plot.centres
        start, end = centres[view.port], centres[self._destination]
        along = lerp(*self._stretch, ease_in_out(self._share))
        heading = math.degrees(math.atan2(start[1] - end[1], end[0] - start[0]))
        flame = 1.3 + 0.3 * math.sin(self._share * 40)
        at = between(start, end, along)
        canvas.glow(at, 70, theme.BRASS, 90)
        draw_built_ship(canvas, view, at, SHIP_WIDTH * 1.25, flame=flame, heading=heading)
        foot.draw_hurry(canvas, self.skip)

    def _draw_card(self, canvas: Canvas) -> None:
        port, room = self.view.level.ports[self._destination], QUAY.inflate(-32, 0)
        widgets.card(canvas, QUAY)
        draw_postcard(canvas, self.view, port, Rect(QUAY.x + 10, QUAY.y + 10, QUAY.w - 20, 238))
        canvas.text(port.text, (room.x, 316, room.w, 28), theme.LABEL, theme.DARK_BRASS)
        canvas.text(port.name, (room.x, 344, room.w, 52), theme.TITLE, theme.INK)
        canvas.text(port.motto, (room.x, 402, room.w, 144), theme.FLAVOUR, theme.SLATE, valign="top")
        flown = self._flown[0] + self.view.position.day - self._before.position.day
        canvas.text(tr("Under way"), (room.x, 549, room.w, 28), theme.LABEL, theme.DARK_BRASS)
        widgets.pips(canvas, (room.x, 582, room.w, 18), flown, self._days, theme.DARK_BRASS, theme.SAND)
