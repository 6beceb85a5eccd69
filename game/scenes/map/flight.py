"""The ship flying a stretch of its lane, between one happening and the next."""

import math
from dataclasses import replace
from functools import partial

from game.scenes.base import Context
from game.scenes.map import course_card
from game.scenes.map.starmap import SHIP_WIDTH, Starmap
from game.scenes.parts import hud
from game.scenes.parts.ships import cargo_colours, draw_hawker
from game.scenes.port.quay import draw_postcard
from game.scenes.port.steady import SteadyScene
from game.scenes.session import Session
from game.ui import Action, Canvas, Rect, theme, widgets
from game.ui.motion import between, ease_in_out, lerp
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
        self._map = Starmap(before, context.settings.large_text)
        self.timeline.add(_SECONDS, start=partial(context.audio.play, "fly"), during=self._fly)
        if now is None:
            self.timeline.call(partial(context.audio.play, "dock"))
        self.timeline.call(partial(session.host.show, session))

    def _fly(self, share: float) -> None:
        self._share, position = share, self._before.position
        day = position.day + round(share * (self._flown[1] - self._flown[0]))
        if day != self.view.position.day:
            self.view = View(self.view.level, replace(position, day=day))

    def draw_steady(self, canvas: Canvas) -> None:
        self._map.draw(canvas, (self._destination,))
        self._draw_card(canvas)
        hud.bottom_bar(canvas, self._before)

    def draw_scene(self, canvas: Canvas) -> None:
        view, centres = self._before, self._map.plot.centres
        start, end = centres[view.port], centres[self._destination]
        along = lerp(*self._stretch, ease_in_out(self._share))
        heading = math.degrees(math.atan2(start[1] - end[1], end[0] - start[0]))
        flame = 1.3 + 0.3 * math.sin(self._share * 40)
        at = between(start, end, along)
        canvas.glow(at, 70, theme.BRASS, 90)
        draw_hawker(canvas, at, SHIP_WIDTH * 1.25, cargo_colours(view), flame=flame, heading=heading)
        widgets.button(
            canvas, "skip", course_card.BUTTON, "Hurry", self.skip, hotkey=Action.PRIMARY, sound=None
        )

    def _draw_card(self, canvas: Canvas) -> None:
        port, button = self.view.level.ports[self._destination], course_card.BUTTON
        course_card.draw_heading(canvas, self.view, port.id, port.text)
        draw_postcard(canvas, self.view, port, Rect(button.x, 150, button.w, 196))
        canvas.text(port.motto, (button.x, 356, button.w, 76), theme.FLAVOUR, theme.SLATE, "centre")
        flown = self._flown[0] + self.view.position.day - self._before.position.day
        canvas.text("Under way", (button.x, 462, button.w, 26), theme.LABEL, theme.DARK_BRASS)
        widgets.pips(canvas, (button.x, 494, button.w, 18), flown, self._days, theme.DARK_BRASS, theme.SAND)
