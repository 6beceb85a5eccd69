"""Poses an encounter or a check with chosen cargo, fittings and faces."""

from dataclasses import replace
from functools import cache
from itertools import chain, repeat
from unittest.mock import patch

from game.content.happenings import Prize
from game.content.library import shipped
from game.effects.kinds import Fitting
from game.rules.dice import D6, D10
from game.scenes.encounter.check import CheckScene
from game.scenes.encounter.scene import EncounterScene
from game.vocabulary.fields import STATS
from game.vocabulary.outcome import make_outcome
from game.voyage.commands import Throw
from game.voyage.phases import checks, encounters
from game.voyage.state.phases import Encountering
from game.voyage.state.ship import Crate
from game.voyage.turn import Stream
from tests.scenes.harness import altered, press, reach, settle, stage, with_ship

CORE = shipped("core")
CARD = "core:sniffer_beast"
FITTINGS = {
    perk.id: effect for perk in CORE.perks.values() for effect in perk.effects if isinstance(effect, Fitting)
}


def fitting(move, takes=None):
    """A perk that is such a fitting."""
    return next(
        perk for perk, one in FITTINGS.items() if one.move == move and one.socket == (takes or one.socket)
    )


@cache
def plain_level():
    """`CARD` needs two, allows two, takes any cargo, and has prizes for a 5+ and a pair."""
    card = CORE.encounters[CARD]
    tags = tuple({tag: None for good in CORE.goods.values() for tag in good.tags})
    prizes = (
        Prize.model_construct(takes="5+", gain=make_outcome(coins=12)),
        Prize.model_construct(takes="pair", gain=make_outcome(renown=1)),
    )
    ways = {stat.value: card.approach(stat).model_copy(update={"tags": tags}) for stat in STATS}
    card = card.model_copy(update={"needs": 2, "allows": 2, "prizes": prizes, "twist": None, **ways})
    return replace(CORE, encounters={**CORE.encounters, CARD: card})


@cache
def _on_a_lane():
    return reach(lambda view: isinstance(view.phase, Encountering) and view.lane)


def _ship(goods, perks, own, **more):
    voyage = _on_a_lane()
    crew = {
        name: replace(one, pool=(D10,) * 4, injured=False) for name, one in voyage.position.ship.crew.items()
    }
    return with_ship(
        voyage,
        **{
            "hold": tuple(Crate(f"core:{good}", 5) for good in goods),
            "perks": tuple(perks),
            "stat_dice": dict.fromkeys(STATS, (D6,) * own),
            "crew": crew,
            "contracts": (),
            "spent": {},
            "coins": 40,
            "pirate_dice": 3,
            **more,
        },
    )


def meeting(card=CARD, goods=(), perks=(), own=5, level=None, ship=None, **settings):
    level = level or plain_level()
    voyage = altered(
        _ship(goods, perks, own, **ship or {}), lambda turn: encounters.begin(turn, card, safe=False), level
    )
    app, session = stage(EncounterScene, voyage, level, **settings)
    settle(app)
    return app, session


def checking(check, goods=(), perks=(), ship=None, **settings):
    voyage = altered(
        _ship(goods, perks, 3, **ship or {}), lambda turn: checks.begin(turn, CORE.checks[check])
    )
    app, session = stage(CheckScene, voyage, **settings)
    settle(app)
    return app, session


def loaded(*faces):
    """Dice thrown inside the block show these faces in turn, and then twos."""
    left = chain(faces, repeat(2))
    return patch.object(Stream, "face", lambda stream, sides: next(left))


def land(app, *faces):
    with loaded(*faces):
        press(app, Throw())
    settle(app)
