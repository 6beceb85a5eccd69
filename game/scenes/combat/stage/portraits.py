"""Faces that react."""

from enum import StrEnum
from functools import lru_cache
from pathlib import Path

from game.ui import Colour, Rect, theme
from game.ui.layout import around
from game.ui.render.painter import Painter


class Mood(StrEnum):
    """The last two name the folders that hold those faces."""

    CALM = "calm"
    PLEASED = "pleased"
    DISMAYED = "dismayed"


def mood_after(winner: int | None, side: int) -> Mood:
    return Mood.CALM if winner is None else Mood.PLEASED if winner == side else Mood.DISMAYED


@lru_cache(maxsize=256)
def face(art: Path, mood: Mood) -> Path:
    """A pack need not draw its people's moods."""
    moved = art.parent / mood / art.name
    return moved if moved.is_file() else art


def draw_portrait(
    canvas: Painter,
    art: Path,
    box: Rect,
    mood: Mood = Mood.CALM,
    rim: Colour | None = theme.BRASS,
    tint: Colour | None = None,
) -> None:
    side = min(box.size)
    if rim:
        canvas.box(around(box.center, side), rim, radius=side / 2)
    canvas.picture(face(art, mood), around(box.center, side - (6 if rim else 0)), tint)
