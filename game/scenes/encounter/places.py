"""Where things stand on the screen."""

from game.scenes.table import foot
from game.ui import Rect

STORY = Rect(18, 60, 388, 238)
WIDE_STORY = Rect(18, 58, 590, 242)
"""With the largest text, for which the stage makes way."""
STAGE = Rect(410, 54, 606, 240)
LESSON = Rect(424, 60, 300, 96)
WIDE_LESSON = Rect(616, 58, 398, 110)
PRIZES = Rect(1020, 62, 244, 232)
SIDE = Rect(16, 304, 300, foot.TOP - 304)
TRAY = Rect(328, 304, 936, foot.TOP - 304)
