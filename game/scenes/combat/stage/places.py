"""Where each part of a fight stands."""

from game.ui import Rect, theme
from game.ui.layout import around

TRAY = Rect(196, 304, 888, 308)
SCORE = around((TRAY.centerx, TRAY.y), 220, 64)
CREW = Rect(16, TRAY.y, 168, TRAY.h)
FOE = Rect(1096, TRAY.y, 168, TRAY.h)
WEAPONS = Rect(1032, 62, 232, 228)
"""The foe's name, and under it the weapons' cards."""
BRIEF = Rect(16, 62, 190, 232)
"""What the fight is about, and what is at stake."""
BERTHS = around((384, 178), 364, 150), around((820, 156), 424, 175)
"""Ships are drawn 340 by 140."""
LORD_BERTHS = around((358, 190), 306, 126), around((790, 156), 486, 200)
WIDE_BRIEF, WIDE_WEAPONS = Rect(16, 60, 290, 238), Rect(924, 62, 340, 232)
SMALL_BERTHS = around((436, 186), 250, 103), around((744, 166), 340, 140)
"""With the largest text, the ships make way for the cards on either side."""
FOE_INK = theme.rgb("#ffa08c")
"""A coral that reads on any sky."""
