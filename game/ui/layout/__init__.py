"""Where things go on the screen, in layout units."""

from game.ui.layout.boxes import HEIGHT, WIDTH, Box, Point, Rect, around, columns, grid, inset, rows

__all__ = ["HEIGHT", "WIDTH", "Box", "Point", "Rect", "around", "columns", "grid", "inset", "rows"]
