"""Which screen shows each phase of a voyage, and which overlay each aside."""

from collections.abc import Callable, Sequence
from functools import partial

from game.scenes.base import Context, Scene
from game.scenes.choices.crossroads import CrossroadsScene
from game.scenes.choices.dilemma import DilemmaScene
from game.scenes.combat.scene import CombatScene
from game.scenes.encounter.check import CheckScene
from game.scenes.encounter.scene import EncounterScene
from game.scenes.map.briefing import BriefingScene
from game.scenes.map.flight import FlightScene
from game.scenes.menus.ending import EndingScene
from game.scenes.overlays.log import LogScene
from game.scenes.overlays.offers import Offer
from game.scenes.overlays.pause import PauseScene
from game.scenes.overlays.rules import RulesScene
from game.scenes.overlays.ship import ShipScene
from game.scenes.port.scene import PortScene
from game.scenes.rewards.scene import PromotionScene
from game.scenes.session import Aside, Session
from game.voyage.state import phases
from game.voyage.state.position import Position
from game.voyage.view import View

_SCENES: dict[type, Callable[[Context, Session], Scene]] = {
    phases.Briefing: BriefingScene,
    phases.Docked: PortScene,
    phases.Promotion: PromotionScene,
    phases.Encountering: EncounterScene,
    phases.Choosing: DilemmaScene,
    phases.Crossroads: CrossroadsScene,
    phases.Checking: CheckScene,
    phases.Haggling: CombatScene,
    phases.Fighting: CombatScene,
    phases.Showdown: CombatScene,
}


def show(
    context: Context, session: Session, before: View | None = None, offers: Sequence[Offer] = ()
) -> None:
    """Leaves the phase's screen alone on the stack. `offers` replace the ending's usual buttons."""
    view = session.view
    if before and _has_flown(before.position, view.position):
        context.stack.reset(FlightScene(context, session, before))
    elif isinstance(view.phase, phases.Ended):
        context.stack.reset(EndingScene(context, session, offers))
    else:
        context.stack.reset(_SCENES[type(view.phase)](context, session))


def open_aside(
    context: Context, aside: Aside, session: Session, shown: View, offers: Sequence[Offer]
) -> None:
    """`offers` are the pause screen's buttons, after Resume and Rules."""
    overlays: dict[Aside, Callable[[Context, View], Scene]] = {
        Aside.SHIP: ShipScene,
        Aside.LOG: LogScene,
        Aside.RULES: RulesScene,
        Aside.PAUSE: partial(PauseScene, seed=session.voyage.secrets.seed, offers=offers),
    }
    context.stack.push(overlays[aside](context, shown))


def _has_flown(before: Position, now: Position) -> bool:
    same_sector = len(before.passed) == len(now.passed)
    return same_sector and bool(before.trip or now.trip or before.route != now.route)
