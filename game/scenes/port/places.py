"""Where things stand on the port's screen. The map has what is left, `plot.FIELD`."""

from game.scenes.table import foot
from game.ui import Rect

QUAY = Rect(16, 62, 384, 558)
CREW = Rect(1180, 62, 84, 392)
CARDS = Rect(412, 470, 852, 120)
NOTICES = Rect(412, 595, 852, 30)
PIRATE_DIE = Rect(756, 11, 100, 30)
HOLD = Rect(foot.HOLD.x, 636, 486, 78)
BIGGER_HOLD = Rect(506, 636, 52, 74)
RACK = Rect(566, 634, foot.RACK.right - 566, 76)
FOOT_HEIGHT = 92
