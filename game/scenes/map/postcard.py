"""A port's picture, and its planet."""

from game.content.places import Port
from game.ui import Canvas, Point, Rect, theme
from game.ui.layout import around
from game.voyage.view import View

_SHAPE = 304 / 198


def draw_planet(canvas: Canvas, port: Port, centre: Point, radius: float) -> None:
    canvas.planet(centre, radius, theme.rgb(port.colour), port.id, port.ring)


def draw_postcard(canvas: Canvas, view: View, port: Port, box: Rect) -> None:
    """Before its own planet and its sector's sky. A low box crops it."""
    canvas.sky(view.sector.id, [theme.rgb(colour) for colour in view.sector.sky], box)
    whole = around(box.center, box.w, max(box.h, box.w / _SHAPE))
    with canvas.clipped(box):
        canvas.box(box, theme.rgb(port.colour), radius=0, alpha=55)
        draw_planet(canvas, port, (whole.x + whole.w * 0.88, whole.y + whole.h * 0.42), whole.h * 0.25)
        canvas.picture(port.art, whole.inflate(3, 3))
