"""Voyages stopped where their screens are fullest."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.bots import BOTS
from game.content.level import in_play
from game.content.library import FULL_VOYAGE, shipped
from game.drivers.gallery import laden, under_way
from game.drivers.poses import changed
from game.engagement.party import Party, plain_pools
from game.rules.dice import D10
from game.vocabulary.fields import Profile
from game.voyage import engine
from game.voyage.phases import checks, encounters, fights, haggles, showdowns
from game.voyage.start import new_voyage
from game.voyage.state.harbour import Deal
from game.voyage.state.phases import Fighting
from game.voyage.state.position import Voyage
from game.voyage.turn import Turn
from game.voyage.view import View

LEVEL = shipped(FULL_VOYAGE)


def port() -> Voyage:
    """With a dealer on the quay."""
    voyage = laden(LEVEL, seed=1)
    deal = Deal(in_play(LEVEL.dealers)[0].id, in_play(LEVEL.goods)[0].id, 3, 28, buying=True)
    return changed(LEVEL, voyage, partial(Turn.update, harbour=replace(voyage.position.harbour, deal=deal)))


def encounter() -> Voyage:
    """With every die that the hold can lend."""
    begin = partial(encounters.begin, encounter=in_play(LEVEL.encounters)[0].id, safe=False)
    return changed(LEVEL, under_way(LEVEL, port()), begin)


def _drilled(voyage: Voyage, begin: Callable[[Turn], object], dice: int = 10) -> Voyage:
    """With a wounded crew of that many dice each."""

    def drill(turn: Turn) -> None:
        for profile in Profile:
            turn.update_member(
                profile, pool=(D10,) * dice, health=turn.view.ship.crew[profile].health.hurt(2)
            )
        begin(turn)

    return changed(LEVEL, voyage, drill)


def combat() -> Voyage:
    """Ten dice a side, with both ships holed and smoking."""

    def begin(turn: Turn) -> None:
        fights.begin(turn, next(pirate for pirate in in_play(LEVEL.pirates) if not pirate.effects))
        foe = turn.view.during(Fighting).foe
        health = {profile: health.hurt(health.points - 2) for profile, health in foe.health.items()}
        turn.update_phase(foe=Party(plain_pools(dict.fromkeys(Profile, 10)), health, 0))

    return _drilled(under_way(LEVEL, port()), begin, dice=11)  # The foe's own would crowd one out.


def showdown() -> Voyage:
    return _drilled(port(), partial(showdowns.begin, won_parley=True))


def haggle() -> Voyage:
    return _drilled(port(), haggles.begin)


def check() -> Voyage:
    return _drilled(under_way(LEVEL, port()), partial(checks.begin, check=in_play(LEVEL.checks)[0]))


def ended() -> Voyage:
    voyage, bot = new_voyage(LEVEL, 1, LEVEL.roster[0].id), BOTS["skilled"](1)
    view = View(LEVEL, voyage.position)
    while engine.legal(view):
        voyage, view, _ = engine.apply(LEVEL, voyage, bot.choose(view))
    return voyage
