"""The two dice systems and their exact odds. Importing this does not load pygame.

The seven functions named here are the game's public library. The modules behind them are internal.
"""

from game.rules.action import action_odds, mark_roll
from game.rules.conflict import cap_pools, check_odds, escalation_odds, opposed_margin, opposed_odds

__all__ = [
    "action_odds",
    "cap_pools",
    "check_odds",
    "escalation_odds",
    "mark_roll",
    "opposed_margin",
    "opposed_odds",
]
