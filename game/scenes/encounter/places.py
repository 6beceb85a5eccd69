"""Where things stand on the screen."""

from game.scenes.table import foot
from game.ui import Canvas, Rect

STORY = Rect(18, 60, 388, 238)
WIDE_STORY = Rect(18, 58, 590, 242)
"""With the largest text, for which the stage makes way."""
WIDEST_STORY = Rect(18, 56, 830, 224)
"""With the largest text and a paragraph. It stops short of the tally."""
STAGE = Rect(410, 54, 606, 240)
LESSON = Rect(424, 60, 300, 96)
WIDE_LESSON = Rect(616, 58, 398, 110)
PRIZES = Rect(1020, 62, 244, 232)
SIDE = Rect(16, 304, 300, foot.TOP - 304)
TRAY = Rect(328, 304, 936, foot.TOP - 304)


def story_box(canvas: Canvas, *, paragraph: bool) -> Rect:
    return canvas.grown_box(WIDE_STORY, WIDEST_STORY) if paragraph else canvas.grown_box(STORY, WIDE_STORY)
