"""The panel under a conflict's tray: what is happening, the odds, and the places for its buttons."""

from typing import NamedTuple

from game.ui import Canvas, Colour, Rect, theme

CONSOLE = Rect(16, 568, 1248, 142)
UPPER, LOWER = Rect(1024, 580, 228, 54), Rect(1024, 644, 228, 56)
"""For a second button, and for the brass one."""
CHOICES, ODDS = Rect(492, 580, 518, 54), Rect(492, 642, 518, 58)


Line = tuple[str, Colour]


class Readout(NamedTuple):
    heading: str
    lines: tuple[Line, ...] = ()


def draw_readout(canvas: Canvas, readout: Readout, left: float, right: float) -> None:
    """The lines share the room that the heading leaves, and keep the small size if they need it."""
    width, room = right - left, CONSOLE.h - 50
    roomy = sum(canvas.measure(text, theme.BODY, width)[1] + 2 for text, _ in readout.lines) <= room
    heights = [
        canvas.measure(text, theme.BODY if roomy else theme.SMALLEST, width)[1] + 2
        for text, _ in readout.lines
    ]
    y = CONSOLE.centery - (38 + sum(heights)) / 2
    canvas.text(readout.heading, (left, y, width, 36), theme.HEADING)
    y += 37
    for (text, colour), height in zip(readout.lines, heights, strict=True):
        canvas.text(text, (left, y, width, height), theme.BODY if roomy else theme.SMALLEST, colour)
        y += height


def draw_score(canvas: Canvas, ours: int, theirs: int, *, check: bool = False) -> float:
    """Returns where the readout may begin."""
    x, y = CONSOLE.x + 8, CONSOLE.centery - 42
    style = theme.HUGE.sized(64 if max(ours, theirs) < 10 else 48)
    canvas.text(str(ours), (x, y, 54, 80), style, theme.TEAL, "right")
    canvas.text("of" if check else "to", (x + 56, y + 36, 32, 26), theme.SMALL_STRONG, theme.MIST, "centre")
    canvas.text(str(theirs), (x + 90, y, 54, 80), style, theme.CREAM if check else theme.CORAL)
    rule = "against the number needed" if check else "on each side. The margin comes off the loser’s health"
    canvas.explain("score", (x + 8, y, 130, 80), f"Successes\nDice that show 6 or more, {rule}.")
    return x + 150
