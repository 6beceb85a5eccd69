"""Which theme a moment of a voyage has, and how tense it is."""

from functools import lru_cache

from game.content.music import usual_theme
from game.ui.cue import Cue, Tension
from game.voyage.state import phases
from game.voyage.view import View

NEAR_DEADLINE = 2
"""In days."""


def on_the_lane(view: View) -> Cue:
    sector, hurried = view.sector, view.deadline - view.position.day <= NEAR_DEADLINE
    return Cue(sector.music or usual_theme(sector.tier), Tension.PULSE if hurried else Tension.CALM)


def _in_port(view: View) -> Cue:
    """Ports take much of a voyage, so the sector's theme plays on through every other one."""
    lane = on_the_lane(view)
    return lane if len(view.position.route) % 2 else lane._replace(theme="port")


def _low_on_health(view: View) -> bool:
    healths = (member.health for member in view.ship.crew.values())
    return any(health.knocked_out or (health.wounded and health.points <= 1) for health in healths)


@lru_cache(maxsize=1)  # It is asked for at every frame.
def cue_for(view: View) -> Cue:
    lane, rolling = on_the_lane(view), Tension.DRIVE if _low_on_health(view) else Tension.PULSE
    match view.phase:
        case phases.Showdown(verdict=None, contest=contest):
            last_station = min(contest.to_go(0), contest.to_go(1)) <= 1
            return Cue("lords", Tension.DRIVE if last_station else rolling)
        case phases.Showdown():
            return Cue("lords")
        case phases.Encountering(encounter=None):
            return Cue("lords", rolling)
        case phases.Fighting():
            return lane._replace(tension=Tension.DRIVE)
        case phases.Encountering() | phases.Checking():
            return lane._replace(tension=rolling)
        case phases.Haggling():
            return _in_port(view)._replace(tension=Tension.PULSE)
        case phases.Docked() | phases.Promotion(relics=False):
            return _in_port(view)
    return lane
