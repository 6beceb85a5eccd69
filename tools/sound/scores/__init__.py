"""The themes, by the name of their folder in assets/music.

Each is in a key that holds F, G, A, C and D, the notes of the pitched effects. Most quote the hawker's call:
a repeated note that climbs its chord and overshoots to the sixth.
"""

from tools.sound.scores import (
    gilded_dark,
    long_allotments,
    lords,
    low_season,
    port,
    rustwater,
    small_hours,
    tallow_reach,
    title,
)

SCORES = {
    "title": title.SCORE,
    "tallow_reach": tallow_reach.SCORE,
    "long_allotments": long_allotments.SCORE,
    "rustwater": rustwater.SCORE,
    "low_season": low_season.SCORE,
    "gilded_dark": gilded_dark.SCORE,
    "small_hours": small_hours.SCORE,
    "port": port.SCORE,
    "lords": lords.SCORE,
}
