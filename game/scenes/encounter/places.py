"""Where things stand on the screen."""

from game.scenes.table import foot
from game.ui import Rect

STORY = Rect(18, 60, 388, 238)
STAGE = Rect(410, 54, 606, 240)
LESSON = Rect(424, 60, 300, 96)
PRIZES = Rect(1020, 62, 244, 232)
SIDE = Rect(16, 304, 300, foot.TOP - 304)
TRAY = Rect(328, 304, 936, foot.TOP - 304)
