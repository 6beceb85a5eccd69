"""The levels that can be played: ours, and the player's own."""

from functools import cache

from game.content.level import Level
from game.content.loader import load_pack
from game.paths import LEVELS

FULL_VOYAGE = "core"
SHORT_RUN = "short"


@cache
def shipped(level_id: str) -> Level:
    return load_pack(LEVELS / level_id, shipped)
