"""Voyages stopped where their screens are fullest."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.bots import BOTS
from game.content.cast import Pirate
from game.content.level import in_play
from game.content.library import FULL_VOYAGE, shipped
from game.drivers.gallery import laden, under_way
from game.drivers.poses import changed
from game.effects.stamps import with_stamps
from game.engagement.party import Party, plain_pools
from game.rules.dice import D6, D10, Stamp
from game.vocabulary.fields import STATS, Profile
from game.voyage import engine
from game.voyage.phases import checks, encounters, fights, haggles, showdowns
from game.voyage.start import new_voyage
from game.voyage.state.harbour import Deal
from game.voyage.state.phases import Choosing, Fighting
from game.voyage.state.position import Voyage
from game.voyage.turn import Turn
from game.voyage.view import View

LEVEL = shipped(FULL_VOYAGE)
_RACK = "second_cup", "thump_the_table", "spirit_level", "bench_vice", "precedent"
_CHAIN = (
    *("snap", "odd_socks", "seeing_double", "small_mercies", "gold_tooth", "wooden_spoon"),
    *("sales_patter", "stamp_album", "kitchen_sink", "pass_the_hat"),
)
_STAMPS_OF_SIX = {2: Stamp.PADDED, 4: Stamp.COIN, 5: Stamp.SPARK, 6: Stamp.TWICE}
_STAMPS_OF_TEN = {2: Stamp.PADDED, 4: Stamp.COIN, 7: Stamp.COIN, 8: Stamp.SPARK, 10: Stamp.TWICE}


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


def _leaves_pools_alone(pirate: Pirate) -> bool:
    return not (pirate.effects or any(LEVEL.weapons[weapon].effects for weapon in pirate.weapons))


def combat() -> Voyage:
    """Ten dice a side, with both ships holed and smoking."""

    def begin(turn: Turn) -> None:
        fights.begin(turn, next(filter(_leaves_pools_alone, in_play(LEVEL.pirates))))
        foe = turn.view.during(Fighting).foe
        health = {profile: health.hurt(health.points - 2) for profile, health in foe.health.items()}
        turn.update_phase(foe=Party(plain_pools(dict.fromkeys(Profile, 10)), health, 0))

    return _drilled(under_way(LEVEL, port()), begin, dice=11)  # The foe's own would crowd one out.


def showdown() -> Voyage:
    return _drilled(port(), partial(showdowns.begin, won_parley=True))


def _late() -> Voyage:
    """In the last sector, with a full rack and hold, stamped dice and pieces that set one another off."""

    def build(turn: Turn) -> None:
        six, ten = with_stamps(D6, _STAMPS_OF_SIX), with_stamps(D10, _STAMPS_OF_TEN)
        perks = tuple(f"core:{name}" for name in (*_RACK, *_CHAIN))
        turn.update_ship(perks=perks, pirate_dice=3, stat_dice=dict.fromkeys(STATS, (six, D6, six, D6)))
        for profile in Profile:
            turn.update_member(profile, pool=(ten, D10) * 4)

    return changed(LEVEL, laden(LEVEL, seed=1, sector=LEVEL.manifest.sectors[-1]), build)


def late_showdown() -> Voyage:
    return changed(LEVEL, _late(), partial(showdowns.begin, won_parley=True))


def late_encounter() -> Voyage:
    hardest = max(in_play(LEVEL.encounters), key=lambda card: (card.needs, len(card.prizes)))
    begin = partial(encounters.begin, encounter=hardest.id, safe=False)
    return changed(LEVEL, under_way(LEVEL, _late()), begin)


def dilemma() -> Voyage:
    fullest = max(in_play(LEVEL.dilemmas), key=lambda one: len(one.options))
    return changed(LEVEL, under_way(LEVEL, port()), partial(Turn.update, phase=Choosing(fullest.id)))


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
